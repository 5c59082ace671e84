// Takes the host's functions out of a .cu file, since NVRTC compiles device code alone.
#pragma once

#include <string>

namespace xrun::cuda {

// Blanks each function that is neither __device__ nor __global__, and that no such function and no
// name in `kernel` leads to. Lines keep their numbers, and preprocessor lines stay.
std::string without_host_functions(const std::string& source, const std::string& kernel);

}  // namespace xrun::cuda

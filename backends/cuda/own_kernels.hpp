// Finds the kernels of its own file that a host function can launch, and gives it their figures.
#pragma once

#include "cuda/compilers.hpp"

namespace xrun::cuda {

// `object` is the compiled file. If there is no such kernel, every figure stays unknown.
void describe_own_kernels(const Toolkit& toolkit, const BuildRequest& request,
                          const fs::path& object, const std::string& ptx, const std::string& cubin,
                          Build& build);

}  // namespace xrun::cuda

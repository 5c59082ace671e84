// Compiles a host function that calls OpenCL, with the machine's C++ compiler.
#pragma once

#include "api/build.hpp"
#include "common/files.hpp"

namespace xrun::opencl {

std::optional<fs::path> find_cxx();
Build compile_host_function(const BuildRequest& request, const fs::path& scratch);

}  // namespace xrun::opencl

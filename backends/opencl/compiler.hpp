// Compiles OpenCL C with a device's own driver.
#pragma once

#include "api/backend.hpp"

namespace xrun::opencl {

std::unique_ptr<Compiler> make_compiler(const Target& target, const std::string& scratch);

}  // namespace xrun::opencl

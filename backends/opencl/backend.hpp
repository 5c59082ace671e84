// The OpenCL backend: every platform that the ICD loader finds.
#pragma once

#include "api/backend.hpp"

namespace xrun::opencl {

std::unique_ptr<Backend> make_backend();

}  // namespace xrun::opencl

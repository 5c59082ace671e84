// The CUDA backend: NVRTC compiles, and the driver API launches.
#pragma once

#include "api/backend.hpp"

namespace xrun::cuda {

std::unique_ptr<Backend> make_backend();

}  // namespace xrun::cuda

// Runs and times kernels on one OpenCL device.
#pragma once

#include "api/device.hpp"

namespace xrun::opencl {

std::unique_ptr<Device> open_device(const Target& target, const std::string& scratch);

}  // namespace xrun::opencl

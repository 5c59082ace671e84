// Runs and times kernels on one GPU through the CUDA driver API.
#pragma once

#include "api/device.hpp"

namespace xrun::cuda {

std::unique_ptr<Device> open_device(const DeviceInfo& info, const std::string& scratch);

}  // namespace xrun::cuda

// Asks an OpenCL device what it is and what its limits are.
#pragma once

#include "opencl/api.hpp"

namespace xrun::opencl {

// `index` is its place in all_devices(). Throws MachineError, with the reason, if it is unusable.
Target describe_device(const cl::Device& device, int index);

}  // namespace xrun::opencl

// Measures the most that a device can do. Each backend writes the kernels in its own language:
//
//   xrun_read(zeros)                 each thread reads 4 times 16 bytes
//   xrun_copy(data, u64 half)        each thread copies 16 bytes to `half` times 16 bytes further
//   on xrun_f32(u32 out[], u32 steps)   does arithmetic, and leaves in out[0] the operations that a
//   xrun_f64(u32 out[], u32 steps)   thread does in a step; 0 if the device lacks the type
#pragma once

#include "measure/support.hpp"
#include "model/device_limits.hpp"

namespace xrun {

// A limit that cannot be measured, as when the device's memory is full, stays unknown.
DeviceLimits measure_limits(Device& device, const Support& support, const Target& target,
                            const Build& kernels);

}  // namespace xrun

// The most that a device was measured to do.
#pragma once

#include <cstdint>
#include <optional>

namespace xrun {

struct DeviceLimits {
  std::optional<double> bytes_per_s;  // to and from its memory, past the caches
  std::optional<double> flops_per_s;  // in f32, without the matrix units
  std::optional<double> f64_flops_per_s;
  std::uint64_t cache_bytes = 0;
  bool disturbed = false;  // other programs used the device, so these may be too low
};

// A share is known to a few percent, so only one above this has passed the limit.
constexpr double highest_plain_share = 1.03;

}  // namespace xrun

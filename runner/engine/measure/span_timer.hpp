// The three ways to time a span of launches.
#pragma once

#include "measure/support.hpp"

namespace xrun {

enum class TimerKind : std::uint8_t {
  kernels,  // the device's timer, around launches that xrun makes itself
  queue,    // the device's timer, around whatever is put in its queue while it is kept busy
  host,     // the host's clock, from an idle device to an idle device
};

class SpanTimer {
 public:
  SpanTimer(Device& device, const Support& support, TimerKind kind)
      : device_(&device), support_(&support), kind_(kind) {}

  void time(std::span<const Launch> launches);
  // Waits for everything, and gives the microseconds of each span since the last call.
  std::vector<double> finish();

 private:
  Device* device_;
  const Support* support_;
  TimerKind kind_;
  std::vector<double> host_times_us_;
};

}  // namespace xrun

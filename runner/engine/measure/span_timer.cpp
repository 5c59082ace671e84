// The three ways to time a span of launches.
#include "measure/span_timer.hpp"

#include <utility>

#include "common/clock.hpp"

namespace xrun {

void SpanTimer::time(std::span<const Launch> launches) {
  if (kind_ == TimerKind::kernels) {
    device_->time(launches);
  } else if (kind_ == TimerKind::queue) {
    device_->time_queue(support_->empty_launch(), launches);
  } else {
    device_->finish_all_queues();
    const Stopwatch clock;
    for (const Launch& launch : launches) device_->launch(launch);
    device_->finish_all_queues();
    host_times_us_.push_back(clock.seconds() * 1e6);
  }
}

std::vector<double> SpanTimer::finish() {
  std::vector<double> times_us = device_->finish();
  return kind_ == TimerKind::host ? std::exchange(host_times_us_, {}) : times_us;
}

}  // namespace xrun

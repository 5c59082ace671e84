// Finds out how a host function behaves, and so how it can be timed without leaving work out.
#include "measure/host_functions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/clock.hpp"
#include "data/output_check.hpp"

namespace xrun {
namespace {

// The device would have to be kept busy for longer than this before every sample.
constexpr double longest_hidden_call_us = 10'000;
// Well above the jitter of a wait on an idle device.
constexpr double least_late_work_us = 10;

// Each figure is the least of several tries, since a disturbance only ever adds to it.
constexpr int tries = 3;

template <typename Work>
double microseconds_of(const Work& work) {
  const Stopwatch clock;
  work();
  return clock.seconds() * 1e6;
}

struct IdleCall {
  double call_us = HUGE_VAL;
  double late_us = HUGE_VAL;  // of work elsewhere, after xrun's own queue had finished
};

IdleCall call_on_idle_device(Device& device, const ReadyCase& ready) {
  const auto finish_all = [&] { device.finish_all_queues(); };
  IdleCall least;
  double idle_us = HUGE_VAL;
  for (int trial = 0; trial < tries; ++trial) {
    reset_buffers(ready, poisons[0]);
    finish_all();
    least.call_us =
        std::min(least.call_us, microseconds_of([&] { device.launch(ready.launches[0]); }));
    device.finish();
    // On Intel's CPU runtime, the wait that follows a long one takes 10 to 20 µs even with no work.
    device.finish();
    least.late_us = std::min(least.late_us, microseconds_of(finish_all));
    idle_us = std::min(idle_us, microseconds_of(finish_all));
  }
  least.late_us -= idle_us;
  return least;
}

struct BusyCall {
  double call_us = HUGE_VAL;
  double span_us = HUGE_VAL;
};

BusyCall call_on_busy_device(Device& device, const Support& support, const ReadyCase& ready,
                             std::span<const Launch> launches, double busy_us) {
  BusyCall least;
  for (int trial = 0; trial < tries; ++trial) {
    reset_buffers(ready, poisons[0]);
    device.finish_all_queues();
    device.launch(support.wait_launch(busy_us));
    least.call_us =
        std::min(least.call_us,
                 microseconds_of([&] { device.time_queue(support.empty_launch(), launches); }));
    least.span_us = std::min(least.span_us, device.finish().at(0));
  }
  device.finish_all_queues();
  return least;
}

}  // namespace

HostBehaviour probe_host_function(Device& device, const Support& support, const ReadyCase& ready) {
  const IdleCall idle = call_on_idle_device(device, ready);
  HostBehaviour found{.call_us = idle.call_us};
  if (idle.late_us > least_late_work_us) {
    found.problem = fmt::format(
        "its work is still running {:.0f} µs after the timer stops, on another stream or queue; "
        "use the one that it is given, or make that one wait for the other",
        idle.late_us);
    return found;
  }
  if (ready.kernels[0]->has_own_queue()) {
    found.needs_host_clock = "uses a stream or queue of its own";
    return found;
  }
  if (idle.call_us > longest_hidden_call_us) {
    found.needs_host_clock = "waits for the device, or works on the host for long";
    return found;
  }
  const double busy_us = 1.5 * idle.call_us + 2000;
  const BusyCall busy = call_on_busy_device(device, support, ready, ready.launches, busy_us);
  const double nothing_us = call_on_busy_device(device, support, ready, {}, 200).span_us;
  const double empty_us =
      call_on_busy_device(device, support, ready, std::array{support.empty_launch()}, 200).span_us;
  if (busy.call_us > 0.9 * busy_us) {
    found.needs_host_clock = "waits for the device";
  } else if (busy.span_us < (nothing_us + empty_us) / 2) {
    found.needs_host_clock = "puts no work on the stream or queue that it is given";
  } else if (idle.call_us > std::max(busy.span_us, 100.0)) {
    found.needs_host_clock = "works on the host for longer than on the device";
  }
  return found;
}

}  // namespace xrun

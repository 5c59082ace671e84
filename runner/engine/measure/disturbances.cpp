// Notices what may have spoilt a batch's times.
#include "measure/disturbances.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <thread>

#include "common/files.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

// This process is idle by now, so any other thread that wants a core is another program's.
bool others_are_running() {
  int seen = 0;
  for (int look = 0; look < 5; ++look) {
    std::this_thread::sleep_for(std::chrono::microseconds(500));
    std::string skipped;
    int running = 0;
    std::ifstream("/proc/loadavg") >> skipped >> skipped >> skipped >> running;
    if (running > 1) ++seen;
  }
  return seen >= 4;
}

std::vector<std::string> sensor_warnings(const Sensors& before, const Sensors& after) {
  std::vector<std::string> warnings;
  if (before.clock_mhz && after.clock_mhz &&
      std::abs(*after.clock_mhz - *before.clock_mhz) * 50 > *before.clock_mhz) {
    warnings.push_back(fmt::format("the GPU's clock moved from {} to {} MHz during timing",
                                   *before.clock_mhz, *after.clock_mhz));
  }
  if (before.temperature_c && after.temperature_c &&
      *after.temperature_c - *before.temperature_c > 15) {
    warnings.push_back(fmt::format("the GPU warmed from {} to {} °C during timing",
                                   *before.temperature_c, *after.temperature_c));
  }
  if (after.throttle_reasons && !after.throttle_reasons->empty()) {
    warnings.push_back("the GPU was throttled: " + join(*after.throttle_reasons, ", "));
  }
  if (before.other_processes > 0 || after.other_processes > 0) {
    warnings.emplace_back("another process was using the GPU, so times may be too high");
  }
  return warnings;
}

}  // namespace

void add_samples(Series series, const Surroundings& surroundings, Measurement& measurement) {
  auto& warnings = measurement.warnings;
  if (surroundings.dead_timer) {
    warnings.emplace_back(
        "this device's timer always reads 0, so its cases are checked but have no times; try "
        "another driver");
    return;
  }
  if (surroundings.damaged_buffers)
    warnings.emplace_back("a kernel changed an input or wrote outside a buffer during timing");
  if (surroundings.assumed_cache_bytes) {
    warnings.push_back(
        "the size of this device's cache is unknown, so it was cold only if it holds at most " +
        format_bytes(*surroundings.assumed_cache_bytes));
  }
  if (surroundings.core_wait) {
    warnings.emplace_back(
        "other programs were using the CPU, so times may be too high, and only large differences "
        "get a verdict");
  }
  if (surroundings.has_competitor) {
    warnings.emplace_back(
        "other work kept interrupting the GPU, so the times of long kernels are too high");
  } else if (surroundings.on_gpu && was_interrupted(series)) {
    warnings.emplace_back(
        "most of its samples were much slower than its fastest, even when taken again: other work "
        "interrupted the GPU, or the kernel's own time varies");
  }
  measurement.floor_us = series.timer.floor_us;
  measurement.samples_us = std::move(series.samples_us);
  measurement.core_wait = surroundings.core_wait;
}

void add_sensors(const Sensors& before, Sensors after, Measurement& measurement) {
  if (measurement.samples_us.empty()) return;
  std::ranges::move(sensor_warnings(before, after), std::back_inserter(measurement.warnings));
  measurement.sensors = std::move(after);
}

bool was_interrupted(const Series& series) {
  if (series.samples_us.empty()) return false;
  const double fastest_us = std::ranges::min(series.samples_us);
  return median(series.samples_us) - fastest_us >
         std::max(shortest_interruption_us, drift_allowance * fastest_us);
}

bool has_competitor(Device& device, const Support& support) {
  for (int span = 0; span < 40; ++span) device.time(std::array{support.wait_launch(100)});
  const std::vector<double> times_us = device.finish();
  const double limit_us = std::ranges::min(times_us) + shortest_interruption_us;
  return std::ranges::count_if(times_us, [&](double time_us) { return time_us > limit_us; }) >= 2;
}

bool timer_is_dead(std::span<const Series> series) {
  return std::ranges::all_of(series, [](const Series& one) {
    return std::ranges::all_of(one.samples_us, [](double time_us) { return time_us < 0.005; });
  });
}

CoreWatch::Totals CoreWatch::read_totals() {
  Totals totals;
  std::error_code ignored;
  for (const auto& thread : fs::directory_iterator("/proc/self/task", ignored)) {
    Totals own;
    std::ifstream(thread.path() / "schedstat") >> own.ran_ns >> own.waited_ns;
    totals.ran_ns += own.ran_ns;
    totals.waited_ns += own.waited_ns;
  }
  return totals;
}

// A driver's threads also wait for each other, so a wait alone proves nothing.
std::optional<double> CoreWatch::wait_share() const {
  const Totals now = read_totals();
  const double share = (now.waited_ns - start_.waited_ns) / (now.ran_ns - start_.ran_ns);
  if (now.ran_ns <= start_.ran_ns || share < 0.1 || !others_are_running()) return std::nullopt;
  return std::round(share * 100) / 100;
}

}  // namespace xrun

// From a device's energy counter to the energy of one launch.
#include "stats/energy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "stats/statistics.hpp"

namespace xrun {

namespace {

// The slope of the line through the steps, and three times its standard error.
Power slope_of(std::span<const CounterStep> steps) {
  const auto count = static_cast<double>(steps.size());
  CounterStep mean;
  for (const CounterStep& step : steps) {
    mean.at_s += step.at_s / count;
    mean.energy_mj += step.energy_mj / count;
  }
  double time_squares = 0;
  double products = 0;
  double energy_squares = 0;
  for (const CounterStep& step : steps) {
    time_squares += std::pow(step.at_s - mean.at_s, 2);
    products += (step.at_s - mean.at_s) * (step.energy_mj - mean.energy_mj);
    energy_squares += std::pow(step.energy_mj - mean.energy_mj, 2);
  }
  const double milliwatts = products / time_squares;
  const double unexplained = std::max(energy_squares - milliwatts * products, 0.0);
  return {milliwatts / 1000, 3 * std::sqrt(unexplained / (count - 2) / time_squares) / milliwatts};
}

}  // namespace

// A step is seen only to within a read, which takes milliseconds. If the steps come ten to the
// second, as on NVIDIA's recent GPUs, then that period is usually the better clock.
Power power_of(std::span<const CounterStep> steps) {
  std::vector<CounterStep> regular;
  for (const CounterStep& step : steps)
    regular.push_back({0.1 * static_cast<double>(regular.size()), step.energy_mj});
  const Power as_seen = slope_of(steps);
  const Power by_period = slope_of(regular);
  const bool has_period = std::abs(by_period.watts / as_seen.watts - 1) < 0.015;
  return has_period && by_period.spread < as_seen.spread ? by_period : as_seen;
}

std::optional<double> doubt_about_median(std::span<const double> times_us) {
  if (const auto interval = median_interval(times_us)) return ((*interval)[1] - (*interval)[0]) / 2;
  if (times_us.size() < 2) return std::nullopt;
  return std::ranges::max(times_us) - std::ranges::min(times_us);
}

// A launch is charged the longer of two times. Under a steady load it can be slower than when it
// was timed, since the device holds its power down. It can also be faster, but only the timed
// launches are known to have done all the work.
void add_energy(const EnergyReading& reading, Row& row) {
  if (!row.time_us) return;
  const Timer timer = timer_of(row);
  if (*row.time_us < resolution_us(timer)) {
    row.warnings.emplace_back("no energy figure, since a launch is too short for the timer");
    return;
  }
  const double steady_us =
      std::min(net_time_us(std::array{reading.launch_us.value_or(0)}, timer), reading.pass_us);
  const double time_us = std::max(*row.time_us, steady_us);
  row.power_w = reading.power.watts;
  row.energy_mj = reading.power.watts * time_us / 1000;
  if (const auto doubt_us = doubt_about_median(row.samples_us)) {
    const double steady_doubt_us = steady_us > *row.time_us ? reading.doubt_us : 0;
    row.energy_spread =
        std::hypot(reading.power.spread, std::max(*doubt_us, steady_doubt_us) / time_us);
  }
  if (time_us < 0.75 * reading.pass_us) {
    row.warnings.emplace_back(
        "its energy is rough: while the power was read, the device spent over a quarter of the "
        "time idle or restoring buffers; a larger problem may help");
  } else if (reading.pass_us < 0.75 * time_us) {
    row.warnings.emplace_back(
        "its energy is rough: the power was read with warm caches, and it then runs much faster "
        "than when timed; use a larger problem, or `timing: {cache: warm}`");
  }
  if (reading.shared)
    row.warnings.emplace_back("its energy may include that of another process on the device");
}

}  // namespace xrun

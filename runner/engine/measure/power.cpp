// Reads the power that a device draws while it runs one case again and again.
//
// NVIDIA's counter moves only about ten times a second. A window that ignores this is off by up to
// a whole step, so a thread notes when each step happens, and the power is read between steps.
#include "measure/power.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <thread>

#include "common/clock.hpp"
#include "stats/statistics.hpp"

namespace xrun {
namespace {

constexpr double settling_s = 0.25;  // the power follows a change of kernel slowly
constexpr double window_s = 0.38;
constexpr std::size_t fewest_steps = 5;
constexpr double longest_step_s = 2;
constexpr double stretch_us = 20'000;

// Empty if the counter fails or stands still.
std::vector<CounterStep> watch_counter(Device& device, double least_s) {
  std::this_thread::sleep_for(std::chrono::duration<double>(settling_s));
  std::vector<CounterStep> steps;
  const Stopwatch clock;
  const auto first = device.energy_counter_mj();
  auto last = first;
  while (steps.size() < fewest_steps || steps.back().at_s - steps[0].at_s < least_s) {
    std::this_thread::sleep_for(std::chrono::microseconds(200));
    // A read takes from 2 to 35 ms, and gives the counter as it was when the read began.
    const double read_s = clock.seconds();
    const auto now = device.energy_counter_mj();
    if (!first || !now || now < last) return {};
    if (now > last) steps.push_back({read_s, static_cast<double>(*now - *first)});
    if (read_s > (steps.empty() ? 0 : steps.back().at_s) + longest_step_s) return {};
    last = now;
  }
  return steps;
}

// Outputs are not poisoned and caches not emptied, since that would draw power too.
void restore_inputs(Device& device, const ReadyCase& ready) {
  for (const auto& kernel : ready.kernels) device.reset_variables(*kernel);
  reset_buffers(ready, std::nullopt);
}

// Gives the time of the last one, unless it is a host function.
std::vector<double> run_passes(Device& device, const ReadyCase& ready, std::size_t passes) {
  for (std::size_t pass = 1; pass <= passes; ++pass) {
    restore_inputs(device, ready);
    if (pass == passes && !is_host_function(ready.subject)) {
      device.time(ready.launches);
    } else {
      for (const Launch& launch : ready.launches) device.launch(launch);
    }
  }
  return device.finish();
}

}  // namespace

EnergyReading read_power(Device& device, const ReadyCase& ready,
                         const std::function<void()>& before_waiting) {
  if (!device.energy_counter_mj()) {
    throw LimitError(
        "the device has no energy counter that xrun can read; it takes an NVIDIA GPU, Volta or "
        "later and not in MIG mode, and the driver's libnvidia-ml.so.1");
  }
  put_inputs(ready);
  reset_buffers(ready, std::byte{0});
  device.finish();
  std::vector<double> passes_us;
  std::vector<double> launches_us;
  const auto run_stretch = [&](std::size_t passes) {
    before_waiting();
    const Stopwatch clock;
    std::ranges::copy(run_passes(device, ready, passes), std::back_inserter(launches_us));
    passes_us.push_back(clock.seconds() * 1e6 / static_cast<double>(passes));
  };
  run_stretch(1);
  // The steps of a long case may draw different power, so the window holds whole launches.
  const double first_s = passes_us[0] * 1e-6;
  auto watching = std::async(std::launch::async, watch_counter, std::ref(device),
                             first_s < 0.02 ? window_s : std::ceil(window_s / first_s) * first_s);
  do {
    run_stretch(static_cast<std::size_t>(std::clamp(stretch_us / passes_us.back(), 1.0, 2000.0)));
  } while (watching.wait_for(std::chrono::seconds(0)) != std::future_status::ready);
  const std::vector<CounterStep> steps = watching.get();
  if (steps.empty()) throw LimitError("the device's energy counter does not move");
  const auto settled = [](std::span<const double> values) {
    return values.subspan(values.size() / 2);
  };
  return {power_of(steps), median(settled(passes_us)),
          launches_us.empty() ? std::nullopt : std::optional(median(settled(launches_us))),
          device.sensors().other_processes > 0,
          doubt_about_median(settled(launches_us)).value_or(0)};
}

}  // namespace xrun

// Measures the most that a device can do.
#include "measure/device_limits.hpp"

#include <algorithm>

#include "measure/disturbances.hpp"

namespace xrun {
namespace {

// The shortest, since whatever else happens on the device only makes a launch longer.
double best_seconds(Device& device, const Launch& launch, int tries) {
  for (int one = 0; one < tries; ++one) device.time(std::array{launch});
  return std::ranges::min(device.finish()) * 1e-6;
}

std::optional<double> per_second(double amount, double seconds) {
  return amount > 0 && seconds > 0 ? std::optional(amount / seconds) : std::nullopt;
}

// Most memory reads faster than it copies, so the higher of the two is the limit.
std::optional<double> measure_bandwidth(Device& device, const DeviceInfo& info, std::uint64_t block,
                                        Kernel& read, Kernel& copy) {
  constexpr std::uint64_t mib = 1U << 20U;
  const std::uint64_t wanted = std::max(4 * info.cache_bytes, (info.gpu ? 1024 : 256) * mib);
  const std::uint64_t bytes =
      std::min({wanted, 2048 * mib, info.max_buffer_bytes, info.memory_bytes / 4}) / mib * mib;
  const auto data = device.allocate(bytes, {0, bytes});
  device.fill(*data, {0, bytes}, std::byte{0});
  const Launch reading{
      &read, {{bytes / 64 / block, 1, 1}, {block, 1, 1}}, {BufferArgument{data.get()}}};
  const Launch copying{&copy,
                       {{bytes / 32 / block, 1, 1}, {block, 1, 1}},
                       {BufferArgument{data.get()}, by_value(bytes / 32)}};
  const int tries = info.gpu ? 10 : 4;
  return per_second(static_cast<double>(bytes), std::min(best_seconds(device, reading, tries),
                                                         best_seconds(device, copying, tries)));
}

std::optional<double> measure_arithmetic(Device& device, const DeviceInfo& info,
                                         std::uint64_t block, Kernel& kernel) {
  constexpr double wanted_s = 0.003;
  const auto out = device.allocate(4096, {0, 4096});
  device.fill(*out, {0, 4096}, std::byte{0});
  const Geometry geometry{{info.compute_units * 32, 1, 1}, {block, 1, 1}};
  const auto seconds_for = [&](std::uint32_t steps, int tries) {
    return best_seconds(device, {&kernel, geometry, {BufferArgument{out.get()}, by_value(steps)}},
                        tries);
  };
  std::uint32_t steps = 32;
  while (steps < 1U << 16U && seconds_for(steps, 2) < wanted_s / 2) steps *= 2;
  const double seconds = seconds_for(2 * steps, 4);
  std::uint32_t step_flops = 0;
  device.read(*out, 0, std::as_writable_bytes(std::span(&step_flops, 1)));
  return per_second(2.0 * steps * step_flops * static_cast<double>(geometry.grid[0] * block),
                    seconds);
}

}  // namespace

DeviceLimits measure_limits(Device& device, const Support& support, const Target& target,
                            const Build& kernels) {
  const DeviceInfo& info = device_of(target);
  const std::uint64_t block = support.block();
  const auto loaded = device.load(
      kernels, std::array<std::string, 4>{"xrun_read", "xrun_copy", "xrun_f32", "xrun_f64"});
  DeviceLimits limits{.cache_bytes = info.cache_bytes};
  const CoreWatch cores;
  try {
    limits.flops_per_s = measure_arithmetic(device, info, block, *loaded[2]);
    limits.f64_flops_per_s = measure_arithmetic(device, info, block, *loaded[3]);
    limits.bytes_per_s = measure_bandwidth(device, info, block, *loaded[0], *loaded[1]);
  } catch (const LimitError&) {
    device.finish();
  }
  limits.disturbed = info.gpu ? has_competitor(device, support) : cores.wait_share().has_value();
  return limits;
}

}  // namespace xrun

// Finds reasons why a case cannot run, before any launch and without a device.
#include "measure/preflight.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"
#include "measure/guarded_buffer.hpp"

namespace xrun {
namespace {

std::optional<std::string> exceeded_launch_limit(const Geometry& geometry, const Target& target) {
  const std::uint64_t limit = target.max_block_threads.value_or(UINT64_MAX);
  if (std::ranges::max(geometry.block) > limit || volume(geometry.block) > limit) {
    return fmt::format("a block of {} threads is above the limit of {}", volume(geometry.block),
                       limit);
  }
  for (std::size_t axis = 0; target.device && axis < 3; ++axis) {
    const char name = static_cast<char>('x' + axis);
    if (geometry.block[axis] > target.device->max_block[axis]) {
      return fmt::format("a block of {} threads along {} is above the limit of {}",
                         geometry.block[axis], name, target.device->max_block[axis]);
    }
    if (geometry.grid[axis] > target.device->max_grid[axis]) {
      return fmt::format("a grid of {} blocks along {} is above the limit of {}",
                         geometry.grid[axis], name, target.device->max_grid[axis]);
    }
  }
  return std::nullopt;
}

std::optional<std::string> lacking_feature(const Case& subject, const Geometry& geometry,
                                           const Target& target) {
  const auto any_argument = [&](const auto& test) {
    return std::ranges::any_of(subject.arguments,
                               [&](const Argument& one) { return one.on_device && test(one); });
  };
  const bool tensor_map =
      any_argument([](const Argument& one) { return one.tensor_map.has_value(); });
  if (target.language == "cuda") {
    if (geometry.offset != Extent{}) return "CUDA has no global `offset`; pass it as an argument";
    const bool before_hopper =
        leading_number(target.arch.value_or("sm_").substr(3)).value_or(90) < 90;
    if (before_hopper && (geometry.cluster || tensor_map))
      return fmt::format("{} need sm_90 or later, and this is {}",
                         tensor_map ? "tensor maps" : "clusters", target.arch.value_or(""));
    return std::nullopt;
  }
  if (geometry.cluster.value_or(Extent{1, 1, 1}) != Extent{1, 1, 1})
    return "OpenCL has no clusters";
  if (geometry.cooperative) return "OpenCL has no cooperative launch";
  if (tensor_map) return "OpenCL has no tensor maps";
  if (!target.device) {
    if (is_host_function(subject))
      return "an OpenCL host function builds its kernels as it runs, so it needs a device";
    return std::nullopt;
  }
  if (any_argument([](const Argument& one) {
        return one.address || !one.pointers.empty() || (one.part && !one.part->points_to.empty());
      }))
    return "OpenCL's buffers have no address, which `points_to` and `address` need";
  return std::nullopt;
}

}  // namespace

std::optional<std::string> exceeded_limit(const Case& subject, const Target& target) {
  for (const Call& call : calls_of(subject)) {
    if (auto problem = exceeded_launch_limit(call.geometry, target)) return problem;
    if (auto problem = lacking_feature(subject, call.geometry, target)) return problem;
  }
  if (!target.device) return std::nullopt;
  std::uint64_t total = 0;
  for (const Argument& argument : subject.arguments) {
    if (!has_own_memory(argument)) continue;
    if (GuardedBuffer::device_bytes(argument) > target.device->max_buffer_bytes) {
      return fmt::format("buffer '{}' of {}, with its guards, is above the device's limit of {}",
                         argument.name, format_bytes(byte_size(argument)),
                         format_bytes(target.device->max_buffer_bytes));
    }
    total += device_footprint(argument);
  }
  if (total <= target.device->memory_bytes) return std::nullopt;
  return fmt::format("the buffers need {}, above the device's limit of {}", format_bytes(total),
                     format_bytes(target.device->memory_bytes));
}

std::optional<std::string> unlaunchable(const Step& step, const Build& build,
                                        const Resources& used) {
  const std::uint64_t threads = volume(step.geometry.block);
  if (threads > build.max_block_threads.value_or(UINT64_MAX)) {
    return fmt::format(
        "a block of {} threads is above this kernel's limit of {}, set by its launch bounds",
        threads, build.max_block_threads.value_or(0));
  }
  if (used.occupancy != 0) return std::nullopt;
  return fmt::format(
      "a block of {} threads, with {} registers each and {} bytes of shared memory, is above the "
      "limit of a compute unit; use a smaller block, less shared memory, or max_registers",
      threads, used.registers.value_or(0), used.shared_bytes.value_or(0));
}

std::uint64_t dynamic_shared_bytes(const Case& subject, const Step& step) {
  std::uint64_t bytes = 0;
  for (const std::size_t index : step.arguments) {
    if (subject.arguments[index].access == Access::shared)
      bytes += byte_size(subject.arguments[index]);
  }
  return bytes;
}

std::uint64_t device_footprint(const Argument& argument) {
  if (argument.part) return 0;
  const bool restored = (argument.fill.kind != Fill::Kind::none || !argument.type) &&
                        (argument.access == Access::inout || argument.access == Access::scratch);
  return GuardedBuffer::device_bytes(argument) +
         ((restored ? 1 : 0) + (argument.image.empty() ? 0 : 1)) * byte_size(argument);
}

}  // namespace xrun

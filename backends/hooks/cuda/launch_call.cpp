// Reads a launch from the arguments of any of the driver's functions that make one.
#include "cuda/launch_call.hpp"

#include <span>

namespace xrun::hooks {
namespace {

using Sizes = std::array<unsigned, 3>;

struct PlainArguments {
  CudaHandle kernel;
  Sizes grid, block;
  unsigned shared_bytes;
  CudaHandle stream;
  void** parameters;
  void** extra;  // a cooperative launch ends before this
};

struct LaunchAttribute {
  int id;
  alignas(8) std::array<unsigned, 16> value;
};

struct LaunchConfig {
  Sizes grid, block;
  unsigned shared_bytes;
  CudaHandle stream;
  const LaunchAttribute* attributes;
  unsigned attribute_count;
};

struct ExtendedArguments {
  const LaunchConfig* config;
  CudaHandle kernel;
  void** parameters;
  void** extra;
};

Extent widen(std::span<const unsigned> sizes) { return {sizes[0], sizes[1], sizes[2]}; }

LaunchCall common_part(const auto& arguments, const auto& config) {
  return {.kernel = arguments.kernel,
          .stream = config.stream,
          .geometry = {.grid = widen(config.grid), .block = widen(config.block)},
          .shared_bytes = config.shared_bytes,
          .parameters = arguments.parameters};
}

// A list of keys and values, which a null key ends.
void read_extra(void** extra, LaunchCall& launch) {
  for (; extra != nullptr && extra[0] != nullptr; extra += 2) {
    const auto key = reinterpret_cast<std::uintptr_t>(extra[0]);
    if (key == 1) launch.packed_parameters = static_cast<const char*>(extra[1]);
    if (key == 2) launch.packed_bytes = *static_cast<const std::size_t*>(extra[1]);
  }
}

LaunchCall read_extended(const ExtendedArguments& arguments) {
  constexpr int cooperative = 2;
  constexpr int cluster = 4;
  const LaunchConfig& config = *arguments.config;
  LaunchCall launch = common_part(arguments, config);
  read_extra(arguments.extra, launch);
  for (const auto& [id, value] : std::span(config.attributes, config.attribute_count)) {
    if (id == cooperative) launch.geometry.cooperative = value[0] != 0;
    if (id == cluster && volume(widen(value)) > 0) launch.geometry.cluster = widen(value);
  }
  return launch;
}

}  // namespace

std::optional<LaunchCall> launch_of(const DriverCall& call) {
  std::string_view name = call.function;
  const bool stream_for_each_thread = name.ends_with("_ptsz");
  if (stream_for_each_thread) name.remove_suffix(5);
  const auto* plain = static_cast<const PlainArguments*>(call.arguments);
  const auto* extended = static_cast<const ExtendedArguments*>(call.arguments);
  LaunchCall launch;
  if (name == "cuLaunchKernel") {
    launch = common_part(*plain, *plain);
    read_extra(plain->extra, launch);
  } else if (name == "cuLaunchCooperativeKernel") {
    launch = common_part(*plain, *plain);
    launch.geometry.cooperative = true;
  } else if (name == "cuLaunchKernelEx" && extended->config != nullptr) {
    launch = read_extended(*extended);
  } else {
    return std::nullopt;
  }
  constexpr std::uintptr_t stream_of_this_thread = 2;
  if (stream_for_each_thread && launch.stream == nullptr)
    launch.stream = reinterpret_cast<CudaHandle>(stream_of_this_thread);
  return launch;
}

}  // namespace xrun::hooks

// The shape of a launch.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <tuple>

namespace xrun {

using Extent = std::array<std::uint64_t, 3>;

constexpr std::uint64_t volume(const Extent& extent) { return extent[0] * extent[1] * extent[2]; }

struct Geometry {
  Extent grid{1, 1, 1};  // in blocks
  Extent block{1, 1, 1};
  std::optional<Extent> cluster;  // in blocks
  Extent offset{};                // added to each thread's global index
  bool cooperative = false;       // all blocks run at once, so that they can wait for each other

  friend bool operator==(const Geometry&, const Geometry&) = default;

  // Messages to workers, fingerprints and `same_code` all read the fields from here. Leaving a new
  // field out does not compile.
  static auto fields(auto& geometry) {
    auto& [in_blocks, in_threads, per_cluster, start, together] = geometry;
    return std::tie(in_blocks, in_threads, per_cluster, start, together);
  }
};

}  // namespace xrun

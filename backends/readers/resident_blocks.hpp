// How many blocks a multiprocessor holds, and what keeps it from holding more.
#pragma once

#include "api/build.hpp"

namespace xrun {

class ResidentBlocks {
 public:
  // `most` is what the block's size alone allows.
  explicit ResidentBlocks(std::uint64_t most) : blocks_(most) {}

  void limit_to(std::uint64_t blocks, OccupancyLimit cause) {
    if (blocks >= blocks_) return;
    blocks_ = blocks;
    cause_ = cause;
  }

  [[nodiscard]] Occupancy occupancy(std::uint64_t block_warps, std::uint64_t most_warps) const {
    const std::uint64_t warps = blocks_ * block_warps;
    return {static_cast<double>(warps) / static_cast<double>(most_warps),
            warps < most_warps ? std::optional(cause_) : std::nullopt};
  }

 private:
  std::uint64_t blocks_;
  OccupancyLimit cause_ = OccupancyLimit::block_size;
};

}  // namespace xrun

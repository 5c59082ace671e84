// The sizes and the launch that a first spec starts from.
#pragma once

#include "draft/block.hpp"

namespace xrun::scaffold {

struct Shape {
  Words sizes;    // the params, all of one value so that any guess at their order is safe
  Words extents;  // one size for each axis of the data
  Words threads;
  Block block;
  std::string row_bytes;  // of a picture that is passed as bytes, if one is
  bool cooperative = false;
  bool needs_cluster = false;  // and the kernel does not fix its size
};

// The choice of the block may change the defines.
Shape shape_of(std::span<const Findings> twins, std::span<const Slot> slots, Defines& defines);

bool is_offset(const Slot& slot);

}  // namespace xrun::scaffold

// The sizes and the launch that a first spec starts from.
#pragma once

#include "draft/examine.hpp"

namespace xrun::scaffold {

struct Shape {
  Words sizes;    // the params, all of one value so that any guess at their order is safe
  Words extents;  // one size for each axis of the data
  Words threads;
  Words block;
  std::string block_origin;  // for the comment
  std::string shared_bytes;  // dynamic, if the file's own launch tells them
  std::string row_bytes;     // of a picture that is passed as bytes, if one is
  bool cooperative = false;
  bool needs_cluster = false;  // and the kernel does not fix its size
};

// May add a define for the block, and fits guessed ones to the block that the source asks for.
Shape shape_of(std::span<const Findings> twins, std::span<const Slot> slots, Defines& defines);

bool is_offset(const Slot& slot);

}  // namespace xrun::scaffold

// Keeps a kernel with a large stack from slowing the others on an NVIDIA GPU.
//
// The driver gives every thread room for the largest stack that it has seen, and at least 1 KiB.
// More room spreads the same accesses over more memory: a kernel that uses its stack can take twice
// as long after one with a larger stack has run. So each kernel is timed with the room that it
// would have alone, and kernels that need different room are timed in parts of their own.
#pragma once

#include <span>

#include "measure/batch.hpp"

namespace xrun {

// The room that the case makes the driver reserve, in bytes. None if it does not use its stack.
std::optional<std::int64_t> stack_room(const BuiltCase& built, const Target& target);

struct BatchPart {
  std::optional<std::int64_t> stack_room;
  std::vector<std::size_t> positions;  // in the batch, rising
};

// The least room comes first, since more can be had at no cost. Cases that do not use their stack
// go with the first of the positions that does, which is often the baseline.
std::vector<BatchPart> parts_by_stack(const Batch& batch, std::span<const std::size_t> positions,
                                      const Target& target);

}  // namespace xrun

// Tells a change in speed from noise, and from drift between two runs.
#pragma once

#include <span>

#include "compare/changes.hpp"

namespace xrun {

struct RowPair {
  const Row* before = nullptr;
  const Row* after = nullptr;
};

// Takes the joined cases of one group. Returns how many were timed but cannot be judged.
std::size_t judge_times(std::span<const RowPair> pairs, Changes& changes);
// Sets the best of a group in the new run against its best in the old, where a search found either.
// `pairs` are the group's joined cases.
void judge_best(const RowPair& best, std::span<const RowPair> pairs, Changes& changes);

}  // namespace xrun

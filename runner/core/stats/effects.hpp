// How much each swept define matters.
#pragma once

#include <functional>

#include "model/manifest.hpp"
#include "stats/groups.hpp"

namespace xrun {

// The best that can be had with one value of a define.
struct ValueEffect {
  expr::Value value;
  const Row* best = nullptr;
  double loss = 1;  // its cost over that of the best case of all: 1.2 is 20% slower
  std::size_t cases = 0;
};

struct DefineEffect {
  std::string name;
  std::vector<ValueEffect> values;  // two or more; numbers rise, and text is in the spec's order
  expr::Value best_value;
  std::optional<ValueEffect> worst;  // of the values that are shown to be behind
};

// For the defines that the best case's variant sweeps, the largest shown loss first. `rows` are
// the cases that may win, of one group, and `best` is among them.
std::vector<DefineEffect> effects_of(const RowList& rows, const Row& best,
                                     const Experiment& experiment,
                                     const std::function<bool(const ValueEffect&)>& is_behind);

// The values of its defines with which every case of the best case's variant failed or was skipped.
Settings values_that_never_worked(Group group, const Row& best, const Experiment& experiment);

}  // namespace xrun

// How far a case is behind the best of its group.
#pragma once

#include <algorithm>

#include "model/row.hpp"

namespace xrun {

// A case's cost over that of the best, and the range that the samples leave open.
struct Loss {
  double factor = 1;
  double low = 1;
  double high = 1;
  bool known = true;  // not where the best is too short for the timer
};

Loss loss_against(const Row& row, const Row& best, double margin);

inline Loss worse_of(const Loss& a, const Loss& b) {
  return {std::max(a.factor, b.factor), std::max(a.low, b.low), std::max(a.high, b.high),
          a.known && b.known};
}

}  // namespace xrun

// Sorts as many numbers as a buffer holds.
#pragma once

#include <optional>

#include "expr/value.hpp"

namespace xrun::expr {

// A stable sort with NaN last, at 4 or 8 bytes an item. None unless the items are all reals, or all
// integers of one 64-bit type. Throws Error past the limit.
std::optional<Value> sorted_numbers(const Sequence& items);

}  // namespace xrun::expr

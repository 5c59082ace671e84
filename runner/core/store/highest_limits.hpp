// One set of limits for each device of a run.
#pragma once

#include <span>

#include "model/row.hpp"

namespace xrun {

// Holds all rows of one device and backend to the highest limits that were measured for it.
void use_highest_limits(std::span<Row> rows);

}  // namespace xrun

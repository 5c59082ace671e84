// The data of the pictures that sum up a group. Each is made from all its cases, listed or not.
#pragma once

#include "join/joint.hpp"

namespace xrun::html {

// For each swept define, the best case with each of its values.
Json effects_json(const joint::Column& column);

// For each two swept defines, the best case with each two values. The defines that matter most come
// first, and pairs are left out once `most_cells` are used. Null without a right case.
Json heat_maps_json(const joint::Column& column, std::size_t most_cells);

// The cases of a search that were the best so far when they were tried.
Json progress_json(const joint::Column& column);

}  // namespace xrun::html

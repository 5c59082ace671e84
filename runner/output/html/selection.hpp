// Chooses what a page holds, so that its size has a bound whatever the run's.
#pragma once

#include "join/joint.hpp"

namespace xrun::html {

struct Allowance {
  std::size_t problem_step = 1;  // every so many problems
  std::size_t cases = 0;         // of each group
  std::size_t quantiles = 0;     // of each case's samples
  std::size_t map_cells = 0;     // of each group's heat maps
};

Allowance allowance_for(std::span<const joint::Study> studies, bool all_rows);

// Its right cases, the best first, and then the unchecked, the wrong and the untimed ones.
RowList rows_by_merit(const joint::Column& column);

// In the order of the problem's lines. Where not all fit: the baseline, some failures, the fastest.
std::vector<std::size_t> chosen_lines(const joint::Problem& problem, std::size_t column,
                                      std::size_t most);

// Evenly spaced order statistics, from the least to the greatest, net of the launch overhead as
// times are.
std::vector<double> quantiles_of(const Row& row, std::size_t most);

}  // namespace xrun::html

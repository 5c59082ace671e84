// Chooses what a page holds, so that its size has a bound whatever the run's.
#include "html/selection.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace xrun::html {

Allowance allowance_for(std::span<const joint::Study> studies, bool all_rows) {
  constexpr std::size_t most_cases = 6000;
  constexpr std::size_t most_map_cells = 100'000;
  constexpr std::size_t fewest_of_group = 4;
  std::vector<std::size_t> sizes;
  std::size_t total = 0;
  for (const joint::Study& study : studies) {
    for (const joint::Problem& problem : study.problems) {
      for (const joint::Column& column : problem.columns) {
        total += sizes.emplace_back(column.group->rows.size());
      }
    }
  }
  Allowance allowance{1, total, total <= 1000 ? 41U : 9U,
                      all_rows ? SIZE_MAX : (most_map_cells / (sizes.size() + 1)) + 1};
  if (all_rows || total <= most_cases) return allowance;
  // Small groups stay whole, and the others share the rest equally.
  std::ranges::sort(sizes);
  std::size_t room = most_cases;
  std::size_t whole = 0;
  while (sizes[whole] * (sizes.size() - whole) <= room) room -= sizes[whole++];
  allowance.cases = std::max(room / (sizes.size() - whole), fewest_of_group);
  std::size_t kept = 0;
  for (const std::size_t size : sizes) kept += std::min(size, allowance.cases);
  allowance.problem_step = (kept + most_cases - 1) / most_cases;
  return allowance;
}

RowList rows_by_merit(const joint::Column& column) {
  RowList order = ranked(right_rows(column.group->rows));
  const auto right = std::ssize(order);
  std::unordered_set<const Row*> placed(order.begin(), order.end());
  const RowList all = rows_of(column.group->rows);
  for (const RowList& rows : {ranked(all), all}) {
    std::ranges::copy_if(rows, std::back_inserter(order),
                         [&](const Row* row) { return placed.insert(row).second; });
  }
  std::stable_sort(order.begin() + right, order.end(), [&](const Row* a, const Row* b) {
    return std::pair(column.standing(*a), a->status == Status::skipped) <
           std::pair(column.standing(*b), b->status == Status::skipped);
  });
  return order;
}

std::vector<std::size_t> chosen_lines(const joint::Problem& problem, std::size_t column,
                                      std::size_t most) {
  const joint::Column& own = problem.columns[column];
  const RowList rows = rows_of(own.group->rows);
  std::unordered_set<const Row*> chosen;
  const auto take = [&](const RowList& from, std::size_t limit, const auto& wanted) {
    for (const Row* row : from) {
      if (chosen.size() < limit && wanted(*row)) chosen.insert(row);
    }
  };
  take(rows, most, [](const Row& row) { return row.baseline; });
  take(rows, most / 2, [](const Row& row) { return !ended_as_expected(row); });
  take(rows_by_merit(own), most, [](const Row& /*row*/) { return true; });
  std::vector<std::size_t> lines;
  for (std::size_t line = 0; line < problem.lines.size(); ++line) {
    if (chosen.contains(problem.lines[line].rows[column])) lines.push_back(line);
  }
  return lines;
}

std::vector<double> quantiles_of(const Row& row, std::size_t most) {
  std::vector<double> sorted = row.samples_us;
  std::ranges::sort(sorted);
  const double floor = is_net_of_floor(row) ? row.floor_us.value_or(0) : 0;
  std::vector<double> quantiles(std::min(sorted.size(), most));
  for (std::size_t index = 0; index < quantiles.size(); ++index) {
    const std::size_t place = index == 0 ? 0 : index * (sorted.size() - 1) / (quantiles.size() - 1);
    quantiles[index] = std::round(std::max(sorted[place] - floor, 0.0) * 1e3) / 1e3;
  }
  return quantiles;
}

}  // namespace xrun::html

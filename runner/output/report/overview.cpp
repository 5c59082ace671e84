// The table that stands in for those of very many groups.
#include "report/overview.hpp"

#include <algorithm>

#include "report/gain.hpp"
#include "report/label_columns.hpp"
#include "report/remarks.hpp"

namespace xrun {
namespace {

std::vector<std::string> overview_figures(const GroupAnalysis& group) {
  const std::string failures = failure_counts(rows_of(group.rows));
  const BestCases& best_cases = group.best_cases;
  const Row* best = best_cases.best;
  if (best == nullptr)
    return {"-", "-", group.rows[0].device ? "none worked" : "not run", failures};
  std::string lead = !best_cases.unclear.empty() ? "unclear"
                     : !best_cases.tied.empty()  ? "tie"
                     : best_cases.slower.empty() ? "only case"
                                                 : "clear";
  if (!is_vouched_for(*best, group.rows)) lead += ", unchecked";
  if (group.search != nullptr) lead += ", of " + tried_text(*group.search);
  const bool by_time = best->objective == Objective::time;
  return {format_figure(by_time ? best->time_us : rate_in_unit(*best, best->objective)),
          gain_cell(*best, group, best->objective).text, lead, failures};
}

}  // namespace

doc::Table overview_table(std::span<const GroupAnalysis> groups, const GroupNames& names,
                          const Sweeps& sweeps) {
  constexpr std::size_t most_lines = 40;
  const Objective objective = groups[0].rows[0].objective;
  doc::Table figures{
      {{figure_header(objective), {}, true}, {gain_header(objective)}, {"lead"}, {"failures"}}};
  doc::Table table{{{.header = "group", .role = doc::Role::label}}};
  RowList winners;
  const std::size_t lines = std::min(groups.size(), most_lines);
  for (std::size_t line = 0; line < lines; ++line) {
    const GroupAnalysis& group = groups[line * (groups.size() - 1) / (lines - 1)];
    doc::add_row(table, {names.group(group.rows[0])});
    doc::add_row(figures, overview_figures(group));
    winners.push_back(group.best_cases.best);
  }
  doc::remove_empty_columns(figures);
  doc::add_columns(table, label_columns(winners, sweeps));
  doc::add_columns(table, std::move(figures.columns));
  return table;
}

}  // namespace xrun

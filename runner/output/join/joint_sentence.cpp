// The sentence on the case that is closest to the best on every device.
#include <fmt/format.h>

#include <algorithm>

#include "join/joint_tables.hpp"
#include "report/gain.hpp"
#include "report/words.hpp"

namespace xrun::joint {
namespace {

bool is_best_everywhere(const Problem& problem, const Line& line) {
  for (std::size_t index = 0; index < problem.columns.size(); ++index) {
    const Column& column = problem.columns[index];
    if (column.timed() && column.standing(*line.rows[index]) != Standing::best) return false;
  }
  return true;
}

// What follows the names of the cases with the lowest worst loss.
std::string standing_clause(const Problem& problem, Objective objective, bool searched) {
  const std::size_t devices = timed_columns(problem);
  const std::string everywhere =
      devices == 2 ? "both devices" : fmt::format("all {} devices", devices);
  const bool several = problem.least_loss.size() > 1;
  double worst = 1;
  for (const std::size_t index : problem.least_loss)
    worst = std::max(worst, problem.lines[index].worst_loss.value_or(1));
  const std::string top = std::string(objective == Objective::time ? "fastest" : "best") +
                          (searched ? " of those tried" : "");
  if (!several && is_best_everywhere(problem, problem.lines[problem.least_loss[0]]))
    return fmt::format("is {} on {}.", top, everywhere);
  if (worst == 1) {
    return fmt::format("{} {}, or too close to tell, on {}.", several ? "are" : "is", top,
                       everywhere);
  }
  return fmt::format("{} closest to the best on {}{}: at worst {} {} than the best{} there.",
                     several ? "are" : "is", everywhere, several ? ", in no clear order" : "",
                     several ? "one" : "it", difference_clause(objective, false, worst),
                     searched ? " tried" : "");
}

}  // namespace

std::string least_loss_sentence(const Problem& problem) {
  if (timed_columns(problem) < 2) return "";
  const auto objective = objective_of(problem);
  if (!objective) return "The objectives differ, so there is no best case across devices.";
  const bool searched = std::ranges::any_of(
      problem.columns, [](const Column& column) { return column.group->search != nullptr; });
  if (problem.least_loss.empty()) {
    return fmt::format("No case {} and measurable on every device, so none is best across them.",
                       searched ? "was tried, right" : "is right");
  }
  RowList rows;
  for (const std::size_t index : problem.least_loss)
    rows.push_back(&problem.lines[index].any_row());
  const std::string names =
      listed_cases(rows, [&](const Row& row) { return short_label(row, problem.sweeps); });
  const auto rivals = static_cast<std::size_t>(std::ranges::count_if(
      problem.lines, [](const Line& line) { return line.worst_loss.has_value(); }));
  const std::string right = searched ? "tried and right" : "right";
  std::string text = "Across devices, ";
  if (rivals > 1 && rivals < problem.lines.size())
    text += fmt::format("of the {} cases that are {} on all, ", rivals, right);
  text += rivals == 1 ? "only " + names + " is " + right + " on all."
                      : names + " " + standing_clause(problem, *objective, searched);
  return text + (outputs_differ(problem) ? " But the outputs differ between devices." : "");
}

}  // namespace xrun::joint

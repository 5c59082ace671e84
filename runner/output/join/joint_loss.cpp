// Finds the case that is closest to the best on every device.
#include <algorithm>

#include "join/joint.hpp"
#include "join/loss.hpp"

namespace xrun::joint {
namespace {

std::optional<Loss> worst_loss_of(const Problem& problem, const Line& line) {
  Loss worst;
  for (std::size_t index = 0; index < problem.columns.size(); ++index) {
    const Column& column = problem.columns[index];
    if (!column.timed()) continue;
    const Row* row = line.rows[index];
    if (row == nullptr || !is_right(column.standing(*row))) return std::nullopt;
    worst = worse_of(worst, loss_against(*row, *column.group->contenders.best,
                                         column.site->analysis->experiment->margin));
  }
  return worst;
}

}  // namespace

void find_least_loss(Problem& problem) {
  if (timed_columns(problem) < 2 || !objective_of(problem)) return;
  std::vector<std::pair<Loss, std::size_t>> losses;
  bool known = true;
  for (std::size_t index = 0; index < problem.lines.size(); ++index) {
    const auto loss = worst_loss_of(problem, problem.lines[index]);
    if (!loss) continue;
    known = known && loss->known;
    if (loss->known) problem.lines[index].worst_loss = loss->factor;
    losses.emplace_back(*loss, index);
  }
  if (!known) return;
  std::ranges::stable_sort(losses, {}, [](const auto& entry) { return entry.first.factor; });
  for (const auto& [loss, index] : losses) {
    if (loss.low <= losses[0].first.high) problem.least_loss.push_back(index);
  }
}

}  // namespace xrun::joint

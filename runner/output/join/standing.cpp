// Where each case stands in its group, so that no report shows a wrong or unchecked one as a
// winner.
#include "join/standing.hpp"

namespace xrun {

std::vector<Standing> standings_of(const GroupAnalysis& group) {
  std::vector<Standing> standings(group.rows.size(), Standing::untimed);
  const auto standing = [&](const Row* row) -> Standing& {
    return standings[static_cast<std::size_t>(row - group.rows.data())];
  };
  for (const Row& row : group.rows) {
    if (row.status == Status::mismatch) standing(&row) = Standing::wrong;
    if (row.status == Status::ok && cost_of(row)) standing(&row) = Standing::unchecked;
  }
  if (right_rows(group.rows).empty()) return standings;

  const BestCases& best_cases = group.contenders;
  for (const Row* row : best_cases.slower) standing(row) = Standing::behind;
  const Standing front = !best_cases.unclear.empty() ? Standing::close
                         : !best_cases.tied.empty()  ? Standing::tie
                         : best_cases.slower.empty() ? Standing::alone
                                                     : Standing::best;
  standing(best_cases.best) = front;
  for (const Row* row : best_cases.tied) standing(row) = front;
  for (const Row* row : best_cases.unclear) standing(row) = front;
  return standings;
}

}  // namespace xrun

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

  const Leaders& leaders = group.contenders;
  for (const Row* row : leaders.slower) standing(row) = Standing::behind;
  const Standing front = !leaders.unclear.empty() ? Standing::close
                         : !leaders.tied.empty()  ? Standing::tie
                         : leaders.slower.empty() ? Standing::alone
                                                  : Standing::best;
  standing(leaders.best) = front;
  for (const Row* row : leaders.tied) standing(row) = front;
  for (const Row* row : leaders.unclear) standing(row) = front;
  return standings;
}

}  // namespace xrun

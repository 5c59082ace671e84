// Which cases --profile and --energy cover.
#pragma once

#include "run/group_plan.hpp"

namespace xrun {

// Those that are neither saved nor tried yet: of every right case of a small group, and of the
// baseline and the finalists of a large one.
std::vector<std::pair<std::uint32_t, LaterFigure>> lacking_figures(const GroupPlan& plan);

}  // namespace xrun

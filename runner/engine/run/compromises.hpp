// The case that is closest to the best in all of an experiment's groups may lead in none of them.
// `xrun best` hands it out, so it must get the last checks too.
#pragma once

#include "run/group_plan.hpp"

namespace xrun {

// Has the groups keep their saved cases wherever the other function will need them.
void expect_compromises(std::span<GroupPlan> plans);
// Gives each of those groups its `compromises`. False if the closest has had its checks everywhere.
bool add_compromises(std::span<GroupPlan> plans);

}  // namespace xrun

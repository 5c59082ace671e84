// Which cases --save-outputs writes the buffers of, and where.
#pragma once

#include "run/group_plan.hpp"

namespace xrun {

fs::path arrays_folder_of(const GroupPlan& plan, const Case& subject);
// Of the baseline, the best and the wrong cases, those that have no folder yet.
std::vector<std::uint32_t> lacking_arrays(const GroupPlan& plan);

}  // namespace xrun

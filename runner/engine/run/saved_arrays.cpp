// Which cases --save-outputs writes the buffers of, and where.
#include "run/saved_arrays.hpp"

namespace xrun {

fs::path arrays_folder_of(const GroupPlan& plan, const Case& subject) {
  return plan.arrays_folder / (folder_name(label_of(subject)) + "-" + subject.id);
}

std::vector<std::uint32_t> lacking_arrays(const GroupPlan& plan) {
  if (!plan.save_outputs) return {};
  const std::vector<std::size_t> order = rank_saved(plan).order;
  std::vector<std::uint32_t> lacking;
  for (const auto& [index, saved] : plan.saved) {
    const bool wanted = saved.rank.baseline || saved.wrong || (!order.empty() && order[0] == index);
    if (wanted && !fs::exists(arrays_folder_of(plan, resolve_case(plan.group, index))))
      lacking.push_back(index);
  }
  return lacking;
}

}  // namespace xrun

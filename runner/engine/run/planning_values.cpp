// The coordinator's own use of data: sizes that planning needs, and a first try of each spec's
// Python.
#include "run/planning_values.hpp"

#include "data/keys.hpp"
#include "measure/group_buffers.hpp"
#include "measure/preflight.hpp"

namespace xrun {

void PlanningValues::serve(Spec& spec) {
  spec.shape_of_last = [this, &spec](const Case& subject) {
    const std::string key = spec.folder.string() + input_keys(subject).back();
    const std::scoped_lock lock(mutex_);
    if (!shapes_.contains(key))
      with_values([&](Values& values) { shapes_.emplace(key, values.shape_of_last(subject)); });
    return shapes_.at(key);
  };
}

void PlanningValues::try_python(std::span<const GroupPlan> plans) {
  std::set<std::pair<const Spec*, std::uint32_t>> variants;
  std::map<const Spec*, std::size_t> first_twin_sets;
  std::set<std::string> tried;
  for (const GroupPlan& plan : plans) {
    const PlannedGroup& group = plan.group;
    if (!group.target->device || plan.own.empty() ||
        first_twin_sets.try_emplace(group.spec, plan.twin_set).first->second != plan.twin_set)
      continue;
    for (const std::uint32_t index : plan.own) {
      if (!variants.emplace(group.spec, group.configs[index].variant).second) continue;
      const Case subject = resolve_case(group, index);
      if (!uses_python(subject) || exceeded_limit(subject, *group.target) ||
          !has_room_for_values(subject) ||
          !tried.insert(group.spec->folder.string() + conditions_key(subject)).second)
        continue;
      try {
        with_values(
            [&](Values& values) { values.prepare_references(subject, values.inputs(subject)); });
      } catch (const expr::Error& error) {
        throw InputError(printable(error.what()));
      }
    }
  }
  values_.reset();  // ends Python
}

void PlanningValues::with_values(const std::function<void(Values&)>& work) {
  Progress progress(0);
  progress_ = &progress;
  if (!values_)
    values_.emplace(folders_, [this](const HostWork& now) { progress_->working(this, now); });
  work(*values_);
}

}  // namespace xrun

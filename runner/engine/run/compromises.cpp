// Finds the cases that are closest to the best in all of an experiment's groups.
#include "run/compromises.hpp"

#include <algorithm>

namespace xrun {
namespace {

using GroupList = std::vector<GroupPlan*>;

// In a small group, every case has had the last checks.
std::vector<GroupList> experiments_with_a_choice(std::span<GroupPlan> plans) {
  std::map<const Spec*, GroupList> by_spec;
  for (GroupPlan& plan : plans) {
    if (plan.group.target->device) by_spec[plan.group.spec].push_back(&plan);
  }
  std::vector<GroupList> found;
  for (const auto& [spec, groups] : by_spec) {
    const auto is_large = [](const GroupPlan* plan) { return !is_small(*plan); };
    if (groups.size() > 1 && std::ranges::any_of(groups, is_large)) found.push_back(groups);
  }
  return found;
}

// A define that only follows from the params and the other defines is no part of the choice.
std::string choice_key(const GroupPlan& plan, std::uint32_t index) {
  const Experiment& experiment = plan.group.spec->experiment;
  Case subject = resolve_case(plan.group, index);
  std::erase_if(subject.defines, [&](const Setting& define) {
    return only_follows_others(experiment, subject.variant, define.name);
  });
  return label_of(subject);
}

struct Compromise {
  double worst_loss = 0;
  std::vector<std::uint32_t> indices;  // in each group
};

std::vector<Compromise> closest_first(const GroupList& groups) {
  std::map<std::string, Compromise> choices;
  for (std::size_t at = 0; at < groups.size(); ++at) {
    const GroupPlan& plan = *groups[at];
    const double lowest = lowest_cost(plan).value_or(0);
    for (const auto& [index, saved] : plan.saved) {
      if (!saved.rank.time_us || !saved.checked || lowest <= 0) continue;
      Compromise& choice = choices[choice_key(plan, index)];
      if (choice.indices.size() != at) continue;
      choice.indices.push_back(index);
      choice.worst_loss = std::max(choice.worst_loss, *saved.rank.time_us / lowest);
    }
  }
  std::vector<Compromise> common;
  for (auto& [key, choice] : choices) {
    if (choice.indices.size() == groups.size()) common.push_back(std::move(choice));
  }
  std::ranges::stable_sort(common, {}, &Compromise::worst_loss);
  return common;
}

}  // namespace

void expect_compromises(std::span<GroupPlan> plans) {
  for (const GroupList& groups : experiments_with_a_choice(plans)) {
    for (GroupPlan* plan : groups) plan->runs_again = true;
  }
}

bool add_compromises(std::span<GroupPlan> plans) {
  constexpr std::size_t most = 4;  // timing them together may change their order
  bool any = false;
  for (const GroupList& groups : experiments_with_a_choice(plans)) {
    std::vector<Compromise> closest = closest_first(groups);
    closest.resize(std::min(closest.size(), most));
    for (std::size_t at = 0; at < groups.size() && !closest.empty(); ++at) {
      GroupPlan& plan = *groups[at];
      plan.compromises.clear();
      if (has_last_checks(plan, closest[0].indices[at])) continue;
      for (const Compromise& one : closest) plan.compromises.push_back(one.indices[at]);
      any = true;
    }
  }
  return any;
}

}  // namespace xrun

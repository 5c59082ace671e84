// The searches of one run, and what they pass on to each other.
#include "run/searches.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/snapshot.hpp"

namespace xrun {
namespace {

constexpr std::size_t most_hints = 8;

}  // namespace

void check_start_from(std::span<const GroupPlan> plans) {
  for (const GroupPlan& plan : plans) {
    const specs::SearchSpec& search = plan.group.spec->search;
    if (!plan.search || search.start_from.empty() ||
        !attempt_files(frozen(search.start_from)).empty())
      continue;
    fail_at(*search.start_from_place, display_path(search.start_from) +
                                          " holds no run; give the folder that has manifest.json");
  }
}

Searches::Searches(std::span<GroupPlan> plans, const fs::path& folder, const Shard& shard,
                   Sources& sources, const std::string& version, unsigned jobs)
    : plans_(plans), run_(folder) {
  for (GroupPlan& plan : plans) {
    if (!plan.search) continue;
    if (all_.empty()) run_.read_new_lines();
    const Spec& spec = *plan.group.spec;
    if (!spec.search.start_from.empty())
      start_from_.try_emplace(&spec, frozen(spec.search.start_from)).first->second.read_new_lines();
    all_.push_back({&plan, std::make_unique<GroupSearch>(
                               plan, Fingerprints(plan.group, plan.needs, sources, version), shard,
                               run_, jobs)});
    plan.source = all_.back().source.get();
  }
  for (const One& one : all_) {
    one.plan->has_second_pass = one.plan->group.target->device &&
                                !one.plan->search.value().finished &&
                                shared_cases(*one.plan->group.spec) > 0;
    one.source->set_pass([this, &one] { return first_pass(one); });
  }
}

void Searches::add_to(Progress& progress) const {
  for (const auto& [plan, source] : all_) {
    const SearchState& state = plan->search.value();
    if (state.finished) continue;
    state.budget.cases ? progress.add(source->cases_left())
                       : progress.add_seconds(std::max(source->seconds_left(), 0.0));
  }
}

std::size_t Searches::groups_on_devices(const Spec& spec) const {
  return std::ranges::count_if(plans_, [&](const GroupPlan& plan) {
    return plan.group.spec == &spec && plan.group.target->device;
  });
}

// The length of the list of finalists: four for each group, within a quarter of the budget.
std::size_t Searches::shared_cases(const Spec& spec) const {
  const std::size_t groups = groups_on_devices(spec);
  const Budget budget = spec.search.budget.value_or(Budget());
  return groups < 2 ? 0 : std::min<std::size_t>(4 * groups, (budget.cases.value_or(128) + 2) / 4);
}

SearchPass Searches::first_pass(const One& one) {
  const PlannedGroup& group = one.plan->group;
  const std::string& name = group.spec->experiment.name;
  const std::string params = to_string(group.params);
  SearchPass pass;
  if (one.plan->has_second_pass) {
    const auto cases = one.plan->search.value().budget.cases;
    pass.share =
        cases ? 1 - static_cast<double>(shared_cases(*group.spec)) / static_cast<double>(*cases)
              : 0.8;
  }
  if (const auto earlier = start_from_.find(group.spec); earlier != start_from_.end()) {
    pass.hints = earlier->second.finalists(name, params, 8 * most_hints);
    std::erase_if(pass.hints, [&](const Candidate& hint) { return !one.source->has(hint); });
    pass.hints.resize(std::min(pass.hints.size(), most_hints));
    if (pass.hints.empty()) {
      spdlog::warn("{}: none of the best cases of {} is in this search's space", printable(name),
                   printable(display_path(group.spec->search.start_from)));
    }
  }
  // What led in the groups before, or before an edit of the kernel.
  if (group.spec->search.strategy == Strategy::model)
    std::ranges::move(run_.finalists(name, params, most_hints / 2), std::back_inserter(pass.hints));
  return pass;
}

bool Searches::start_second_pass() {
  std::map<const Spec*, std::vector<Candidate>> lists;
  for (const auto& [plan, source] : all_) {
    if (!std::exchange(plan->has_second_pass, false)) continue;
    const Spec& spec = *plan->group.spec;
    const auto [list, is_new] = lists.try_emplace(&spec);
    if (is_new) {
      run_.read_new_lines();
      list->second = run_.finalists(spec.experiment.name, "", 16 * shared_cases(spec));
    }
    std::erase_if(list->second,
                  [&, &search = *source](const Candidate& one) { return !search.has(one); });
  }
  for (const auto& [plan, source] : all_) {
    std::vector<Candidate>& list = lists[plan->group.spec];
    list.resize(std::min(list.size(), shared_cases(*plan->group.spec)));
    source->set_pass([list] { return SearchPass{.required = list}; });
  }
  return std::ranges::any_of(all_,
                             [](const One& one) { return !one.plan->search.value().finished; });
}

}  // namespace xrun

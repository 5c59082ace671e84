// Plans a group that has a budget: its space, and a sample of its cases.
#include <algorithm>
#include <numeric>

#include "plan/planner.hpp"

namespace xrun::planning {
namespace {

// The values that the baseline must have; none if no case has them.
Settings baseline_pins(Planner& planner, const std::vector<VariantPart>& parts,
                       const Settings& params) {
  if (!planner.has_baseline_defines(parts)) return {};
  const bool is_met =
      planner.space_of(parts[0].variant, params, planner.baseline_defines())->count() != 0;
  planner.note_baseline(is_met);
  return is_met ? planner.baseline_defines() : Settings();
}

// Configurations that differ only in defines that a host function does not use are one case, so
// those get one value each. `where` may tie them to the others, so the values that leave the most
// are taken.
Settings host_pins(Planner& planner, std::uint32_t index, const Settings& params,
                   const Settings& other_pins) {
  const specs::Variant& variant = planner.spec().variants[index];
  Settings best;
  double most = 0;
  search::Random random;  // every shard must draw the same
  for (int draw = 0; draw < 16 && variant.steps[0].host; ++draw) {
    const VariantPart part{index, planner.space_of(index, params, other_pins)};
    Settings pins;
    planner.try_case(case_of(part, draw == 0 ? part.space->first() : part.space->draw(random)),
                     [&](const Case& item) {
                       for (const specs::AxisPtr& axis : variant.defines) {
                         if (find_setting(item.defines, axis->name) == nullptr)
                           pins.push_back({axis->name, planner.names().find(axis->name)->value});
                       }
                     });
    const double left = planner.space_of(index, params, pins)->estimate();
    if (left > most) std::tie(best, most) = std::pair(pins, left);
  }
  return best;
}

// Some cases stand in for the space where a sweep has all: to show mistakes, and the files read.
void sample_cases(Planner& planner, const VariantPart& baseline,
                  const std::vector<VariantPart>& parts, PlannedGroup& group) {
  constexpr int baseline_draws = 256;
  constexpr int other_draws = 32;
  search::Random random;  // every shard must draw the same
  const auto add = [&](const CaseConfig& config) {
    if (std::ranges::count(group.configs, config) > 0) return;
    planner.try_case(config, [&](const Case& /*item*/) { group.configs.push_back(config); });
  };
  add(case_of(baseline, baseline.space->first()));
  for (int draw = 0; draw < baseline_draws; ++draw)
    add(case_of(baseline, baseline.space->draw(random)));
  group.baselines.resize(group.configs.size());
  std::iota(group.baselines.begin(), group.baselines.end(), 0);
  for (const VariantPart& part : parts) {
    group.ends.push_back(part.variant == baseline.variant ? group.configs[0]
                                                          : case_of(part, part.space->first()));
    add(group.ends.back());
    for (int draw = 0; draw < other_draws; ++draw) add(case_of(part, part.space->draw(random)));
  }
}

}  // namespace

void plan_search(Planner& planner, std::vector<VariantPart> parts, const Budget& budget,
                 PlannedGroup& group) {
  const Settings& params = group.params;
  Settings of_baseline = baseline_pins(planner, parts, params);
  for (VariantPart& part : parts) {
    const bool is_baseline = &part == parts.data();
    const Settings pins =
        host_pins(planner, part.variant, params, is_baseline ? of_baseline : Settings());
    part.space = planner.space_of(part.variant, params, pins);
    if (is_baseline) of_baseline.insert(of_baseline.end(), pins.begin(), pins.end());
  }
  auto space = std::make_shared<CaseSpace>(planner.spec(), parts);
  if (space->count().value_or(UINT64_MAX) <= budget.cases.value_or(1)) {
    list_cases(planner, parts, group);
  } else {
    sample_cases(planner,
                 {parts[0].variant, planner.space_of(parts[0].variant, params, of_baseline)}, parts,
                 group);
    group.space = std::move(space);
  }
}

}  // namespace xrun::planning

// Turns a spec into the groups and cases that it asks of one target.
#include "plan/plan.hpp"

#include <algorithm>

#include "common/hash.hpp"
#include "plan/planner.hpp"
#include "spec/fields.hpp"
#include "spec/limits.hpp"

namespace xrun {
namespace planning {
namespace {

const Place& place_of_widest(const specs::Axes& axes) {
  const auto breadth = [](const specs::AxisPtr& axis) {
    return std::pair(!axis->ranges.empty(), axis->items.size());
  };
  return *std::ranges::max(axes, {}, breadth)->place;
}

// Whether the sweep is within its limit even before `where`.
bool is_surely_small(const Spec& spec, const Target& target) {
  std::uint64_t total = 0;
  for (const specs::Variant& variant : spec.variants) {
    if (std::ranges::count(variant.backends, target.language) == 0) continue;
    specs::Axes axes = spec.params;
    axes.insert(axes.end(), variant.defines.begin(), variant.defines.end());
    Names names(target);
    total += count_configs(axes, names);
  }
  return total <= specs::most_configs;
}

Timing resolve_timing(const Spec& spec, const Target& target, const Names& names) {
  const specs::TimingSpec& written = spec.timing;
  Timing timing{.cache = target.device && target.device->gpu ? CacheMode::cold : CacheMode::warm,
                .margin = spec.experiment.margin};
  if (written.samples) timing.samples = names.whole(*written.samples, "samples", 1);
  if (written.cache) {
    timing.cache =
        specs::choose_word<CacheMode>(names.render(*written.cache), "cache", *written.cache->place);
  }
  timing.timeout_s = names.amount(written.timeout, "timeout").value_or(timing.timeout_s);
  constexpr double longest_timeout_s = 1e6;
  if (timing.timeout_s <= 0 || timing.timeout_s > longest_timeout_s) {
    names.fail(*written.timeout, "'timeout' is in seconds; give one above 0 and up to 1e6");
  }
  return timing;
}

}  // namespace

Planner::Planner(const Spec& spec, const Target& target, std::span<const std::string> only_variants)
    : spec_(&spec),
      target_(&target),
      only_(only_variants),
      names_(target),
      must_count_(!spec.search.budget && is_surely_small(spec, target)) {}

std::vector<PlannedGroup> Planner::plan() {
  if (count_configs(spec_->params, names_) > specs::most_configs)
    refuse_large_sweep(place_of_widest(spec_->params), "give the params fewer values");
  if (!spec_->search.budget && !must_count_) check_sweep_size();
  std::vector<PlannedGroup> groups;
  for_each_params([&](Settings params) {
    PlannedGroup group{.spec = spec_, .target = target_, .params = std::move(params)};
    fill_group(group);
    if (!group.configs.empty()) groups.push_back(std::move(group));
  });
  if (baseline_missed_ && !baseline_matched_ && !spec_->baseline_may_be_absent) {
    fail_at(*spec_->baseline_defines.front()->place,
            "no case of variant '" + spec_->baseline_variant +
                "' has the baseline's defines; choose values that it takes and 'where' keeps");
  }
  return groups;
}

void Planner::for_each_params(const std::function<void(Settings)>& visit) {
  const std::size_t first_param = names_.size();
  walk(spec_->params, names_, {}, [&](Choice /*choice*/) {
    Settings params;
    for (const Binding& param : names_.from(first_param))
      params.push_back({std::string(param.name), param.value});
    visit(std::move(params));
  });
}

void Planner::check_sweep_size() {
  const std::string remedy = "search it with --budget, as in --budget 200 or --budget 5m";
  double total = 0;
  for_each_params([&](const Settings& params) {
    for (const auto& [variant, space] : variants_at(params)) {
      total += space->estimate();
      if (total <= specs::most_configs && space->count()) continue;
      specs::Axes axes = spec_->variants[variant].defines;
      const Place& place = place_of_widest(axes.empty() ? spec_->params : axes);
      if (total > specs::most_configs) refuse_large_sweep(place, remedy);
      fail_at(place,
              "`where` rules out configurations too late for xrun to list this space; " + remedy);
    }
  });
}

// Those that have cases, the baseline's first.
std::vector<VariantPart> Planner::variants_at(const Settings& params) {
  std::vector<VariantPart> parts;
  const auto add = [&](std::uint32_t index) {
    if (std::ranges::count(spec_->variants[index].backends, target_->language) == 0) return;
    if (auto space = space_of(index, params); space->count() != 0)
      parts.push_back({index, std::move(space)});
  };
  const auto& names = spec_->experiment.variants;
  const auto named =
      static_cast<std::uint32_t>(std::ranges::find(names, spec_->baseline_variant) - names.begin());
  add(named);
  for (std::uint32_t index = 0; index < names.size(); ++index) {
    const bool wanted = only_.empty() || std::ranges::count(only_, names[index]) > 0;
    if (index != named && (parts.empty() || wanted)) add(index);
  }
  return parts;
}

// Counting can take a second, so groups share a space unless it reads a param that differs.
std::shared_ptr<VariantSpace> Planner::space_of(std::uint32_t index, const Settings& params,
                                                const Settings& pins) {
  const specs::Variant& variant = spec_->variants[index];
  Key key;
  key.add(index, to_string(pins));
  for (const auto& [name, value] : params) {
    if (shapes_space(name, *spec_, variant)) key.add(value.kind(), value.to_string());
  }
  if (spaces_.size() > specs::most_variants) spaces_.clear();
  std::shared_ptr<VariantSpace>& space = spaces_[key.digest()];
  if (!space) {
    space = std::make_shared<VariantSpace>(
        std::make_unique<Cursor>(*spec_, variant, *target_, params, pins), must_count_,
        !spec_->search.budget);
  }
  return space;
}

void Planner::try_case(const CaseConfig& config, const std::function<void(const Case&)>& use) {
  const specs::Variant& variant = spec_->variants[config.variant];
  const std::size_t outer = names_.size();
  bind_config(variant.defines, names_, config.choice);
  use(build_case({*spec_, variant, target_->language, names_, &checked_}));
  names_.cut_to(outer);
}

bool Planner::has_baseline_defines(const std::vector<VariantPart>& parts) const {
  return !spec_->baseline_defines.empty() &&
         spec_->variants[parts[0].variant].name == spec_->baseline_variant;
}

Settings Planner::baseline_defines() {
  const std::size_t outer = names_.size();
  bind_single(spec_->baseline_defines, names_);
  Settings wanted;
  for (const Binding& one : names_.from(outer))
    wanted.push_back({std::string(one.name), one.value});
  names_.cut_to(outer);
  return wanted;
}

void Planner::fill_group(PlannedGroup& group) {
  const std::vector<VariantPart> parts = variants_at(group.params);
  if (parts.empty()) return;
  const std::optional<Budget>& budget = spec_->search.budget;
  budget ? plan_search(*this, parts, *budget, group) : list_cases(*this, parts, group);
  group.timing = resolve_timing(*spec_, *target_, names_);
  if (spec_->seed) std::ignore = names_.whole(*spec_->seed, "seed", 0);
}

}  // namespace planning

std::vector<PlannedGroup> plan_groups(const Spec& spec, const Target& target,
                                      std::span<const std::string> only_variants) {
  if (!has_kernel_for(spec, target.language)) return {};
  return planning::Planner(spec, target, only_variants).plan();
}

}  // namespace xrun

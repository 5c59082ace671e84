// Turns a spec into the groups and cases that it asks of one target.
#include "plan/plan.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "common/hash.hpp"
#include "plan/case_space.hpp"
#include "plan/context.hpp"
#include "plan/sweep.hpp"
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
    total += count_points(axes, names);
  }
  return total <= specs::most_points;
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

// Finds the family for the points of a variant that overrides some of the spec's defines: the one
// with equal values if there is one, else the first that agrees on the rest.
class FamilyFinder {
 public:
  FamilyFinder(const Spec& spec, const specs::Variant& variant, Names& names)
      : spec_(&spec), variant_(&variant) {
    if (count_points(spec.families, names) > specs::most_points) return;
    walk(spec.families, names, {}, [&](Choice choice) {
      families_.emplace(key(names, true), choice.order);
      families_.emplace(key(names, false), choice.order);
    });
  }

  [[nodiscard]] std::uint64_t find(const Names& names) const {
    auto found = families_.find(key(names, true));
    if (found == families_.end()) found = families_.find(key(names, false));
    return found == families_.end() ? 0 : found->second;
  }

 private:
  [[nodiscard]] std::string key(const Names& names, bool whole) const {
    std::string text = whole ? "all" : "some";
    for (const specs::AxisPtr& axis : spec_->families) {
      if (!whole && std::ranges::count(variant_->displaced, axis->name) > 0) continue;
      text += '\n' + names.find(axis->name)->value.to_string();
    }
    return text;
  }

  const Spec* spec_;
  const specs::Variant* variant_;
  std::unordered_map<std::string, std::uint64_t> families_;
};

class Planner {
 public:
  Planner(const Spec& spec, const Target& target, std::span<const std::string> only)
      : spec_(&spec), target_(&target), only_(only), names_(target) {}

  std::vector<PlannedGroup> plan() {
    if (count_points(spec_->params, names_) > specs::most_points)
      refuse_large_sweep(place_of_widest(spec_->params), "give the params fewer values");
    if (!spec_->search.budget && !must_count_) check_sweep_size();
    std::vector<PlannedGroup> groups;
    for_each_params([&](Settings params) {
      PlannedGroup group{.spec = spec_, .target = target_, .params = std::move(params)};
      fill_group(group);
      if (!group.points.empty()) groups.push_back(std::move(group));
    });
    if (baseline_missed_ && !baseline_matched_ && !spec_->baseline_may_be_absent) {
      fail_at(*spec_->baseline_defines.front()->place,
              "no case of variant '" + spec_->baseline_variant +
                  "' has the baseline's defines; choose values that it takes and 'where' keeps");
    }
    return groups;
  }

 private:
  void for_each_params(const std::function<void(Settings)>& visit) {
    const std::size_t first_param = names_.size();
    walk(spec_->params, names_, {}, [&](Choice /*choice*/) {
      Settings params;
      for (const Binding& param : names_.from(first_param))
        params.push_back({std::string(param.name), param.value});
      visit(std::move(params));
    });
  }

  void check_sweep_size() {
    const std::string remedy = "search it with --budget, as in --budget 200 or --budget 5m";
    double total = 0;
    for_each_params([&](const Settings& params) {
      for (const auto& [variant, space] : variants_at(params)) {
        total += space->estimate();
        if (total <= specs::most_points && space->count()) continue;
        specs::Axes axes = spec_->variants[variant].defines;
        const Place& place = place_of_widest(axes.empty() ? spec_->params : axes);
        if (total > specs::most_points) refuse_large_sweep(place, remedy);
        fail_at(place, "`where` prunes too late for this space to be listed; " + remedy);
      }
    });
  }

  // Counting can take a second, so groups share a space unless it reads a param that differs.
  std::shared_ptr<VariantSpace> space_of(std::uint32_t index, const Settings& params,
                                         const Settings& pins = {}) {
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

  // Those that have cases, the baseline's first.
  std::vector<VariantPart> variants_at(const Settings& params) {
    std::vector<VariantPart> parts;
    const auto add = [&](std::uint32_t index) {
      if (std::ranges::count(spec_->variants[index].backends, target_->language) == 0) return;
      if (auto space = space_of(index, params); space->count() != 0)
        parts.push_back({index, std::move(space)});
    };
    const auto& names = spec_->experiment.variants;
    const auto named = static_cast<std::uint32_t>(
        std::ranges::find(names, spec_->baseline_variant) - names.begin());
    add(named);
    for (std::uint32_t index = 0; index < names.size(); ++index) {
      const bool wanted = only_.empty() || std::ranges::count(only_, names[index]) > 0;
      if (index != named && (parts.empty() || wanted)) add(index);
    }
    return parts;
  }

  // Calls `use` with the case, while its defines are bound.
  void try_case(const CasePoint& point, const std::function<void(const Case&)>& use) {
    const specs::Variant& variant = spec_->variants[point.variant];
    const std::size_t outer = names_.size();
    bind_point(variant.defines, names_, point.choice);
    use(build_case({*spec_, variant, target_->language, names_, &checked_}));
    names_.cut_to(outer);
  }

  void list_cases(const std::vector<VariantPart>& parts, PlannedGroup& group) {
    std::vector<std::pair<std::uint64_t, CasePoint>> listed;  // each after its family's order
    for (const auto& [index, space] : parts) {
      const specs::Variant& variant = spec_->variants[index];
      std::optional<FamilyFinder> finder;
      if (!variant.displaced.empty()) finder.emplace(*spec_, variant, names_);
      std::set<std::string> seen;
      const std::size_t first = listed.size();
      for (const auto& [choice, order] : space->list(finder ? 0 : spec_->families.size())) {
        const CasePoint point{.variant = index, .choice = choice};
        try_case(point, [&, order = order](const Case& item) {
          // Points that differ only in defines that a host function does not use are one case.
          if (is_host_function(item) && !seen.insert(to_string(item.defines)).second) return;
          listed.emplace_back(finder ? finder->find(names_) : order, point);
        });
      }
      group.ends.insert(group.ends.end(), {listed[first].second, listed.back().second});
    }
    std::ranges::stable_sort(
        listed, {}, [](const auto& one) { return std::pair(one.first, one.second.variant); });
    for (std::size_t index = 0; index < listed.size(); ++index) {
      CasePoint& point = listed[index].second;
      if (index > 0)
        point.family =
            group.points.back().family + (listed[index].first != listed[index - 1].first ? 1 : 0);
      if (point.variant == parts[0].variant) group.baselines.push_back(index);
      group.points.push_back(point);
    }
    if (has_baseline_defines(parts))
      group.baselines = narrow_baselines(group, std::move(group.baselines));
  }

  [[nodiscard]] bool has_baseline_defines(const std::vector<VariantPart>& parts) const {
    return !spec_->baseline_defines.empty() &&
           spec_->variants[parts[0].variant].name == spec_->baseline_variant;
  }

  Settings baseline_defines() {
    const std::size_t outer = names_.size();
    bind_single(spec_->baseline_defines, names_);
    Settings wanted;
    for (const Binding& one : names_.from(outer))
      wanted.push_back({std::string(one.name), one.value});
    names_.cut_to(outer);
    return wanted;
  }

  // Of `candidates`, those that have the baseline's defines; all of them if none has.
  std::vector<std::size_t> narrow_baselines(const PlannedGroup& group,
                                            std::vector<std::size_t> candidates) {
    const std::size_t outer = names_.size();
    const Settings wanted = baseline_defines();
    std::vector<std::size_t> matching;
    for (const std::size_t index : candidates) {
      const CasePoint& point = group.points[index];
      bind_point(spec_->variants[point.variant].defines, names_, point.choice);
      const auto agrees = [&](const Setting& one) {
        return names_.find(one.name)->value == one.value;
      };
      if (std::ranges::all_of(wanted, agrees)) matching.push_back(index);
      names_.cut_to(outer);
    }
    (matching.empty() ? baseline_missed_ : baseline_matched_) = true;
    return matching.empty() ? std::move(candidates) : std::move(matching);
  }

  // The same for a space that is not listed: the values that the baseline must have.
  Settings baseline_pins(const std::vector<VariantPart>& parts, const Settings& params) {
    if (!has_baseline_defines(parts)) return {};
    const bool is_met = space_of(parts[0].variant, params, baseline_defines())->count() != 0;
    (is_met ? baseline_matched_ : baseline_missed_) = true;
    return is_met ? baseline_defines() : Settings();
  }

  // Points that differ only in defines that a host function does not use are one case, so those get
  // one value each. `where` may tie them to the others, so the values that leave the most are
  // taken.
  Settings host_pins(std::uint32_t index, const Settings& params, const Settings& other_pins) {
    const specs::Variant& variant = spec_->variants[index];
    Settings best;
    double most = 0;
    search::Random random;  // NOLINT(cert-msc*): every shard must draw the same
    for (int draw = 0; draw < 16 && variant.steps[0].host; ++draw) {
      const VariantPart part{index, space_of(index, params, other_pins)};
      Settings pins;
      try_case(case_of(part, draw == 0 ? part.space->first() : part.space->draw(random)),
               [&](const Case& item) {
                 for (const specs::AxisPtr& axis : variant.defines) {
                   if (find_setting(item.defines, axis->name) == nullptr)
                     pins.push_back({axis->name, names_.find(axis->name)->value});
                 }
               });
      const double left = space_of(index, params, pins)->estimate();
      if (left > most) std::tie(best, most) = std::pair(pins, left);
    }
    return best;
  }

  // Some cases stand in for the space where a sweep has all: to show mistakes, and the files read.
  void sample_cases(const VariantPart& baseline, const std::vector<VariantPart>& parts,
                    PlannedGroup& group) {
    constexpr int baseline_draws = 256;
    constexpr int other_draws = 32;
    search::Random random;  // NOLINT(cert-msc*): every shard must draw the same
    const auto add = [&](const CasePoint& point) {
      if (std::ranges::count(group.points, point) > 0) return;
      try_case(point, [&](const Case& /*item*/) { group.points.push_back(point); });
    };
    add(case_of(baseline, baseline.space->first()));
    for (int draw = 0; draw < baseline_draws; ++draw)
      add(case_of(baseline, baseline.space->draw(random)));
    group.baselines.resize(group.points.size());
    std::iota(group.baselines.begin(), group.baselines.end(), 0);
    for (const VariantPart& part : parts) {
      group.ends.push_back(part.variant == baseline.variant ? group.points[0]
                                                            : case_of(part, part.space->first()));
      add(group.ends.back());
      for (int draw = 0; draw < other_draws; ++draw) add(case_of(part, part.space->draw(random)));
    }
  }

  void plan_search(std::vector<VariantPart> parts, const Budget& budget, PlannedGroup& group) {
    const Settings& params = group.params;
    Settings of_baseline = baseline_pins(parts, params);
    for (VariantPart& part : parts) {
      const bool is_baseline = &part == parts.data();
      const Settings pins = host_pins(part.variant, params, is_baseline ? of_baseline : Settings());
      part.space = space_of(part.variant, params, pins);
      if (is_baseline) of_baseline.insert(of_baseline.end(), pins.begin(), pins.end());
    }
    auto space = std::make_shared<CaseSpace>(*spec_, parts);
    if (space->count().value_or(UINT64_MAX) <= budget.cases.value_or(1)) {
      list_cases(parts, group);
    } else {
      sample_cases({parts[0].variant, space_of(parts[0].variant, params, of_baseline)}, parts,
                   group);
      group.space = std::move(space);
    }
  }

  void fill_group(PlannedGroup& group) {
    const std::vector<VariantPart> parts = variants_at(group.params);
    if (parts.empty()) return;
    const std::optional<Budget>& budget = spec_->search.budget;
    budget ? plan_search(parts, *budget, group) : list_cases(parts, group);
    group.timing = resolve_timing(*spec_, *target_, names_);
    if (spec_->seed) std::ignore = names_.whole(*spec_->seed, "seed", 0);
  }

  const Spec* spec_;
  const Target* target_;
  std::span<const std::string> only_;
  Names names_;
  // A sweep that is small even before `where` is listed, however slow its conditions are.
  bool must_count_ = !spec_->search.budget && is_surely_small(*spec_, *target_);
  std::map<std::string, std::shared_ptr<VariantSpace>> spaces_;
  Checked checked_;
  bool baseline_matched_ = false;
  bool baseline_missed_ = false;
};

}  // namespace
}  // namespace planning

std::vector<PlannedGroup> plan_groups(const Spec& spec, const Target& target,
                                      std::span<const std::string> only_variants) {
  if (!has_kernel_for(spec, target.language)) return {};
  return planning::Planner(spec, target, only_variants).plan();
}

}  // namespace xrun

// Turns a spec into the groups and cases that it asks of one target.
#include "plan/plan.hpp"

#include <algorithm>
#include <unordered_map>

#include "plan/context.hpp"
#include "plan/sweep.hpp"
#include "spec/fields.hpp"
#include "spec/limits.hpp"

namespace xrun {
namespace planning {
namespace {

void check_sweep_size(const Spec& spec, const Target& target) {
  std::uint64_t total = 0;
  for (const specs::Variant& variant : spec.variants) {
    if (std::ranges::count(variant.backends, target.language) == 0) continue;
    specs::Axes axes = spec.params;
    axes.insert(axes.end(), variant.defines.begin(), variant.defines.end());
    Names names(target);
    total += count_points(axes, names);
    if (total <= specs::most_points) continue;
    const auto breadth = [](const specs::AxisPtr& axis) {
      return std::pair(!axis->ranges.empty(), axis->items.size());
    };
    refuse_large_sweep(*std::ranges::max(axes, {}, breadth)->place);
  }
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
    std::uint32_t family = 0;
    walk(spec.families, names, {}, [&](Choice /*choice*/) {
      families_.emplace(key(names, true), family);
      families_.emplace(key(names, false), family++);
    });
  }

  [[nodiscard]] std::uint32_t find(const Names& names) const {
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
  std::unordered_map<std::string, std::uint32_t> families_;
};

class Planner {
 public:
  Planner(const Spec& spec, const Target& target, std::span<const std::string> only)
      : spec_(&spec), target_(&target), only_(only), names_(target) {}

  std::vector<PlannedGroup> plan() {
    std::vector<PlannedGroup> groups;
    const std::size_t first_param = names_.size();
    walk(spec_->params, names_, {}, [&](Choice /*choice*/) {
      PlannedGroup group{.spec = spec_, .target = target_};
      for (const Binding& param : names_.from(first_param)) {
        group.params.push_back({std::string(param.name), param.value});
      }
      fill_group(group);
      if (!group.points.empty()) groups.push_back(std::move(group));
    });
    if (baseline_missed_ && !baseline_matched_) {
      fail_at(*spec_->baseline_defines.front()->place,
              "no case of variant '" + spec_->baseline_variant +
                  "' has the baseline's defines; choose values that it takes and 'where' keeps");
    }
    return groups;
  }

 private:
  [[nodiscard]] bool holds(const std::vector<specs::TermPtr>& conditions) const {
    return std::ranges::all_of(conditions,
                               [&](const specs::TermPtr& term) { return names_.truth(*term); });
  }

  void add_points(std::uint32_t index, std::vector<CasePoint>& points) {
    const specs::Variant& variant = spec_->variants[index];
    if (std::ranges::count(variant.backends, target_->language) == 0) return;
    std::set<std::string> seen;
    const auto add = [&](std::uint32_t family, Choice choice) {
      if (!holds(spec_->where) || !holds(variant.where)) return;
      const Case item = build_case({*spec_, variant, target_->language, names_, &checked_});
      // Points that differ only in defines that a host function does not use are one case.
      if (is_host_function(item) && !seen.insert(to_string(item.defines)).second) return;
      points.push_back({index, family, choice.number});
    };
    if (!variant.displaced.empty()) {
      const FamilyFinder finder(*spec_, variant, names_);
      walk(variant.defines, names_, {}, [&](Choice choice) { add(finder.find(names_), choice); });
      return;
    }
    std::uint32_t family = 0;
    const AxisSpan own = AxisSpan(variant.defines).subspan(spec_->families.size());
    walk(spec_->families, names_, {}, [&](Choice outer) {
      walk(own, names_, outer, [&](Choice choice) { add(family, choice); });
      ++family;
    });
  }

  [[nodiscard]] bool is_wanted(std::uint32_t variant) const {
    return only_.empty() || std::ranges::count(only_, spec_->variants[variant].name) > 0;
  }

  // Of `candidates`, those that have the baseline's defines; all of them if none has.
  std::vector<std::size_t> narrow_baselines(const PlannedGroup& group,
                                            std::vector<std::size_t> candidates) {
    const std::size_t outer = names_.size();
    bind_single(spec_->baseline_defines, names_);
    const std::vector<Binding> wanted(names_.from(outer).begin(), names_.from(outer).end());
    names_.cut_to(outer);
    std::vector<std::size_t> matching;
    for (const std::size_t index : candidates) {
      const CasePoint& point = group.points[index];
      bind_point(spec_->variants[point.variant].defines, names_, point.choice);
      const auto agrees = [&](const Binding& one) {
        return names_.find(one.name)->value == one.value;
      };
      if (std::ranges::all_of(wanted, agrees)) matching.push_back(index);
      names_.cut_to(outer);
    }
    (matching.empty() ? baseline_missed_ : baseline_matched_) = true;
    return matching.empty() ? std::move(candidates) : std::move(matching);
  }

  void fill_group(PlannedGroup& group) {
    std::vector<CasePoint>& points = group.points;
    const auto& variants = spec_->experiment.variants;
    const auto named = static_cast<std::uint32_t>(
        std::ranges::find(variants, spec_->baseline_variant) - variants.begin());
    std::uint32_t baseline = named;
    add_points(named, points);
    for (std::uint32_t index = 0; index < variants.size(); ++index) {
      if (index == named) continue;
      if (points.empty()) baseline = index;
      if (points.empty() || is_wanted(index)) add_points(index, points);
    }
    if (points.empty()) return;
    std::ranges::stable_sort(
        points, {}, [](const CasePoint& point) { return std::pair(point.family, point.variant); });
    for (std::size_t index = 0; index < points.size(); ++index) {
      if (points[index].variant == baseline) group.baselines.push_back(index);
    }
    if (baseline == named && !spec_->baseline_defines.empty()) {
      group.baselines = narrow_baselines(group, std::move(group.baselines));
    }
    group.timing = resolve_timing(*spec_, *target_, names_);
    if (spec_->seed) std::ignore = names_.whole(*spec_->seed, "seed", 0);
  }

  const Spec* spec_;
  const Target* target_;
  std::span<const std::string> only_;
  Names names_;
  Checked checked_;
  bool baseline_matched_ = false;
  bool baseline_missed_ = false;
};

}  // namespace
}  // namespace planning

std::vector<PlannedGroup> plan_groups(const Spec& spec, const Target& target,
                                      std::span<const std::string> only_variants) {
  if (!has_kernel_for(spec, target.language)) return {};
  planning::check_sweep_size(spec, target);
  return planning::Planner(spec, target, only_variants).plan();
}

}  // namespace xrun

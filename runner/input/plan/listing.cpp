// Lists all the cases of a group that is swept.
#include <algorithm>

#include "common/host.hpp"
#include "plan/planner.hpp"

namespace xrun::planning {
namespace {

// Finds the family for the configurations of a variant that overrides some of the spec's defines:
// the one with equal values if there is one, else the first that agrees on the rest.
class FamilyFinder {
 public:
  FamilyFinder(const Spec& spec, const specs::Variant& variant, Names& names)
      : spec_(&spec), variant_(&variant) {
    if (count_configs(spec.families, names) > specs::most_configs) return;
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

// Of `candidates`, those that have the baseline's defines; all of them if none has.
std::vector<std::size_t> narrow_baselines(Planner& planner, const PlannedGroup& group,
                                          std::vector<std::size_t> candidates) {
  const std::size_t outer = planner.names().size();
  const Settings wanted = planner.baseline_defines();
  std::vector<std::size_t> matching;
  for (const std::size_t index : candidates) {
    const CaseConfig& config = group.configs[index];
    bind_config(planner.spec().variants[config.variant].defines, planner.names(), config.choice);
    const auto agrees = [&](const Setting& one) {
      return planner.names().find(one.name)->value == one.value;
    };
    if (std::ranges::all_of(wanted, agrees)) matching.push_back(index);
    planner.names().cut_to(outer);
  }
  planner.note_baseline(!matching.empty());
  return matching.empty() ? std::move(candidates) : std::move(matching);
}

struct Listed {
  std::uint64_t family_order = 0;
  CaseConfig config;
};

void list_variant(Planner& planner, const VariantPart& part, const PlannedGroup& group,
                  std::vector<Listed>& listed) {
  const Spec& spec = planner.spec();
  const specs::Variant& variant = spec.variants[part.variant];
  std::optional<FamilyFinder> finder;
  if (!variant.displaced.empty()) finder.emplace(spec, variant, planner.names());
  auto configs = part.space->list(finder ? 0 : spec.families.size());
  // Configurations that differ only in defines that a host function does not use are one case.
  std::vector<std::string> host_defines(variant.steps[0].host ? configs.size() : 0);
  constexpr std::uint64_t piece = 8192;
  for_each_piece(configs.size(), piece, [&](std::uint64_t begin, std::uint64_t end) {
    Names names(spec, *group.target, group.params);
    const std::size_t outer = names.size();
    Checked own;
    for (std::uint64_t at = begin; at < end; ++at) {
      auto& [choice, family_order] = configs[at];
      bind_config(variant.defines, names, choice);
      const Case item = build_case(
          {spec, variant, group.target->language, names, begin == 0 ? &planner.checked() : &own});
      if (!host_defines.empty()) host_defines[at] = to_string(item.defines);
      if (finder) family_order = finder->find(names);
      names.cut_to(outer);
    }
  });
  std::set<std::string_view> seen;
  for (std::size_t at = 0; at < configs.size(); ++at) {
    if (host_defines.empty() || seen.insert(host_defines[at]).second)
      listed.push_back(
          {configs[at].second, {.variant = part.variant, .choice = configs[at].first}});
  }
}

}  // namespace

void list_cases(Planner& planner, const std::vector<VariantPart>& parts, PlannedGroup& group) {
  std::vector<Listed> listed;
  for (const VariantPart& part : parts) {
    const std::size_t first = listed.size();
    list_variant(planner, part, group, listed);
    group.ends.insert(group.ends.end(), {listed[first].config, listed.back().config});
  }
  std::ranges::stable_sort(listed, {}, [](const Listed& one) {
    return std::pair(one.family_order, one.config.variant);
  });
  std::uint32_t family = 0;
  for (std::size_t index = 0; index < listed.size(); ++index) {
    if (index > 0 && listed[index].family_order != listed[index - 1].family_order) ++family;
    group.configs.emplace_back(listed[index].config).family = family;
    if (listed[index].config.variant == parts[0].variant) group.baselines.push_back(index);
  }
  if (planner.has_baseline_defines(parts))
    group.baselines = narrow_baselines(planner, group, std::move(group.baselines));
}

}  // namespace xrun::planning

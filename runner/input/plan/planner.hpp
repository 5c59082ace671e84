// Plans the groups of one spec on one target, one problem after another.
#pragma once

#include "plan/case_space.hpp"
#include "plan/context.hpp"

namespace xrun::planning {

class Planner {
 public:
  Planner(const Spec& spec, const Target& target, std::span<const std::string> only_variants);

  std::vector<PlannedGroup> plan();

  // These serve the two functions below, while a group's params are bound.
  [[nodiscard]] const Spec& spec() const { return *spec_; }
  Names& names() { return names_; }
  Checked& checked() { return checked_; }
  std::shared_ptr<VariantSpace> space_of(std::uint32_t index, const Settings& params,
                                         const Settings& pins = {});
  // Calls `use` with the case, while its defines are bound.
  void try_case(const CaseConfig& config, const std::function<void(const Case&)>& use);
  [[nodiscard]] bool has_baseline_defines(const std::vector<VariantPart>& parts) const;
  Settings baseline_defines();
  // Whether a case of this group has them. Some group must.
  void note_baseline(bool is_met) { (is_met ? baseline_matched_ : baseline_missed_) = true; }

 private:
  void for_each_params(const std::function<void(Settings)>& visit);
  void check_sweep_size();
  std::vector<VariantPart> variants_at(const Settings& params);
  void fill_group(PlannedGroup& group);

  const Spec* spec_;
  const Target* target_;
  std::span<const std::string> only_;
  Names names_;
  bool must_count_;  // a sweep that is small even before `where` is listed, however slow that is
  std::map<std::string, std::shared_ptr<VariantSpace>> spaces_;
  Checked checked_;
  bool baseline_matched_ = false;
  bool baseline_missed_ = false;
};

// Both set the group's configurations, baselines and ends. The first part is the baseline's
// variant.
void list_cases(Planner& planner, const std::vector<VariantPart>& parts, PlannedGroup& group);
void plan_search(Planner& planner, std::vector<VariantPart> parts, const Budget& budget,
                 PlannedGroup& group);

}  // namespace xrun::planning

// Turns a spec into the groups and cases that it asks of one target.
#pragma once

#include <span>

#include "api/target.hpp"
#include "model/case.hpp"
#include "spec/spec.hpp"

namespace xrun {

// A case, small enough to keep a million of: resolve_case makes the rest when it is needed.
struct CaseConfig {
  std::uint32_t variant = 0;  // index into Experiment::variants
  // In a sweep, counts the configurations of the spec's own defines. Cases that share it are next
  // to each other, and are the ones that claims pair.
  std::uint32_t family = 0;
  std::uint64_t choice = 0;  // which value each define takes

  friend bool operator==(const CaseConfig&, const CaseConfig&) = default;
};

class CaseSpace;

// The cases at one problem on one target.
struct PlannedGroup {
  const Spec* spec = nullptr;
  const Target* target = nullptr;
  Settings params;
  Timing timing;
  // Never empty. A searched group starts with a sample of its space, and the search adds more.
  std::vector<CaseConfig> configs;
  std::vector<std::size_t> baselines;  // indices into configurations, in the order to try them
  std::vector<CaseConfig> ends;        // of each variant: its first case and, in a sweep, its last
  std::shared_ptr<CaseSpace> space;    // null unless the group is searched
};

// Resolves every configuration once, so that each mistake in the spec throws InputError here. Empty
// if the spec has no kernel for the target. With `only_variants`, keeps those and the baseline's.
std::vector<PlannedGroup> plan_groups(const Spec& spec, const Target& target,
                                      std::span<const std::string> only_variants = {});

// Safe to call from several threads.
Case resolve_case(const PlannedGroup& group, const CaseConfig& config);
inline Case resolve_case(const PlannedGroup& group, std::size_t index) {
  return resolve_case(group, group.configs.at(index));
}

}  // namespace xrun

// A case with its builds, and all that can be known of it without a device.
#pragma once

#include "run/context.hpp"
#include "run/group_plan.hpp"

namespace xrun {

struct PreparedCase {
  std::uint32_t index = 0;  // into the group's configurations
  BuiltCase built;
  std::string fingerprint;
  std::string source_digest;
  std::optional<std::string> input_digest;
  std::vector<std::string> warnings;
  std::vector<std::string> build_keys;  // one for each step
  Resources resources;
  std::optional<std::string> code_kind;
  std::optional<std::string> code_digest;
  // Set if the case goes to no device: it cannot run, or the target is compile-only.
  std::optional<Measurement> outcome;
};

PreparedCase prepare_case(RunContext& context, const GroupPlan& plan,
                          const Fingerprints& fingerprints, std::uint32_t index,
                          const CaseConfig& config);

}  // namespace xrun

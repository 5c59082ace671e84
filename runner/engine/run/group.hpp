// Runs one group on one device. group.cpp tells how.
#pragma once

#include "run/batch_runner.hpp"
#include "run/case_queue.hpp"

namespace xrun {

// Twins are the same group on other devices. Their baselines are checked against the first one's.
struct TwinLink {
  fs::path folder;                    // holds the first baseline's outputs; empty with no twins
  std::optional<std::string> digest;  // names that baseline, if it ran before this group
  // Gets the digest of this group's baseline, or none, as soon as the next twin can start. Gets
  // another if that baseline is replaced.
  std::function<void(const std::optional<std::string>&)> on_baseline;
};

struct GroupOnDevice {
  GroupPlan& plan;
  CaseQueue& cases;
  BatchRunner* device;  // null for a compile-only target
  RunWriter& writer;
  Progress& progress;
  TwinLink twins;
};

// Throws Interrupted, or MachineError, for example if the baseline of saved rows no longer runs.
void run_group(const GroupOnDevice& group);

}  // namespace xrun

// Cases of one group that are checked and timed together, and what comes of that.
#pragma once

#include <functional>

#include "stats/energy.hpp"

namespace xrun {

struct BuiltCase {
  Case subject;
  std::vector<Build> builds;  // one for each step
  std::string arrays_folder;  // gets its buffers if it is wrong; empty without --save-outputs
  double work = 1;            // see work_of()
};

using CasePair = std::pair<std::size_t, std::size_t>;

struct Batch {
  std::string group;  // batches of one group share inputs, buffers and the reference
  Timing timing;
  std::vector<BuiltCase> cases;
  bool has_baseline = false;   // it is the first case
  bool has_rivals = true;      // the group has other cases than the baseline
  bool try_unseen = false;     // afterwards, run each right case on inputs that it has not seen
  bool beside_builds = false;  // builds may interrupt the GPU now and then
  bool timed = true;  // if not, a timed batch of the same cases may follow, and skips their checks
  std::vector<CasePair> pairs;  // compared by claims, so sampled until they too have a verdict
  // Where the first device leaves its baseline's outputs for the later ones. Empty with one device.
  std::string twin_file;
  // These hold for the whole group, so that all its batches get one timer.
  bool beside_host_function = false;
  std::optional<std::string> host_clock_reason;
  bool only_save = false;  // each case is launched once, and its buffers are saved
  // A search only needs to know which cases may lead, since those are timed again at its end.
  bool explores = false;
  std::optional<double> cost_to_beat;  // the lowest time over work in its earlier batches
  bool spares_baseline = false;        // it is too slow to time again, and is only the reference
  // The power of each right case is read last. If the batch is not timed, that is all it is for.
  bool reads_power = false;
};

// What became of one case on a device.
struct Measurement {
  Status status = Status::ok;
  std::optional<std::string> message;
  std::vector<std::string> warnings;
  std::optional<CheckResult> check;
  std::vector<OutputSample> outputs;  // of a baseline
  std::optional<double> occupancy;    // the driver's own figure
  std::vector<double> samples_us;
  std::optional<double> floor_us;
  Sensors sensors;
  std::optional<double> core_wait;
  std::size_t part = 0;  // only cases in the same part of a batch share their rounds
  std::optional<bool> unseen_inputs;
  std::optional<bool> sanitized;
  std::optional<bool> host_time;
  std::optional<std::string> host_clock_reason;  // why only the host's clock can time this case
  std::optional<std::string> input_digest;       // of a baseline's values, if Python made any
  std::optional<EnergyReading> energy;
  std::optional<DeviceLimits> limits;
};

struct BatchResult {
  std::vector<Measurement> measurements;  // one for each case
  bool needs_quiet = false;  // it could not be timed beside builds, and awaits another try
  double busy_us = 0;        // the sum over every launch of the cases' kernels
};

// What the worker is about to wait for, so that a crash or a hang can be blamed on the right case.
struct Activity {
  std::optional<std::size_t> suspect;  // none: several cases
  std::optional<double> limit_s;       // none: work on the host, which has no limit
  std::string
      occasion;  // starts the message of a failure, if it needs more than the case to happen
};

using Announce = std::function<void(const Activity&)>;

}  // namespace xrun

// The result of one case: what is stored, and what every report is made from.
#pragma once

#include "api/counters.hpp"
#include "api/sensors.hpp"
#include "model/case.hpp"
#include "model/device_limits.hpp"

namespace xrun {

struct CheckResult {
  // "expected", "python", "baseline", or "twin" for a baseline held to the first device's. None for
  // a case with nothing to compare with; it was still checked for stray, missing and unsteady
  // writes.
  std::optional<std::string> against;
  std::optional<std::uint64_t> mismatches;
  std::optional<double> max_abs;
  std::optional<double> max_rel;
  std::optional<double> max_ulp;
  // Of a baseline: the "backend device" whose baseline it was compared with, and the outcome.
  std::optional<std::string> twin;
  std::optional<bool> twin_agrees;
  std::optional<bool> weak;  // a wrong kernel might pass too; a warning says why
};

// Enough of a baseline's output to tell whether another machine computed the same.
struct OutputSample {
  std::string name;
  std::uint64_t count = 0;  // of judged values
  std::string digest;
  std::vector<std::optional<double>> values;  // at fixed places; none if unwritten or not finite
  std::vector<double> tolerances;             // the error that the check allows for each
  // Of the finite values in each of as many stretches, to show a change between those places.
  std::vector<double> sums;
  std::vector<double> sum_tolerances;
  // Beside the sums: how many values are NaN, infinity, minus infinity, and unwritten.
  std::vector<std::uint64_t> not_finite;
  bool expected = false;    // it was checked against `expected`
  std::uint64_t allow = 0;  // so many values may be wrong
};

using Interval = std::array<double, 2>;

struct Row {
  std::string id;
  std::string fingerprint;
  std::string experiment;
  std::string variant;
  bool baseline = false;
  Settings params;
  Settings defines;
  // The text that the compiler got, where the value does not spell it: `0.5f`, `0x1F`.
  std::optional<Settings> define_texts;
  std::string backend;
  std::string vendor;
  std::optional<std::string> device;  // none: compile only
  std::optional<std::string> target;

  Status status = Status::ok;
  Status expect = Status::ok;
  std::optional<std::string> message;
  std::vector<std::string> warnings;
  std::optional<CheckResult> check;  // none: did not run, or `check: false`
  std::vector<OutputSample> outputs;
  // The last checks, which only a group's finalists get. False if one was asked for and not
  // possible.
  std::optional<bool> unseen_inputs;
  std::optional<bool> sanitized;

  std::optional<double> time_us;
  std::optional<double> floor_us;
  // Raw, one for each round. Rows of one batch share their rounds for as long as both lists last.
  std::vector<double> samples_us;
  std::optional<std::string> batch;
  // For a finalist that was timed again beside the other finalists: how many cases they were picked
  // from, and which time this was that the group's finalists were timed again, from 1.
  std::optional<std::uint64_t> retimed_among;
  std::optional<std::uint64_t> retiming;
  std::optional<double> timeout_s;  // the limit that the case, or its sanitizer, passed
  std::optional<double> ratio;      // none also where the baseline is below the timer's resolution
  std::optional<Interval> ratio_ci;
  std::optional<Verdict> verdict;
  Objective objective = Objective::time;
  // These two are set for an objective other than time. The ratio is the case's figure over the
  // baseline's, so higher is better for a rate, and lower for energy. `faster` means better.
  std::optional<double> objective_ratio;
  std::optional<Verdict> objective_verdict;
  // True if a search gave it too few samples for a verdict, since it was wrong or far behind.
  std::optional<bool> stopped_early;
  std::optional<CacheMode> cache;
  // Whether the time holds the host's work too, since a host function waited for the device.
  std::optional<bool> host_time;
  Sensors sensors;  // after the batch's last round
  // Set if other programs competed for a CPU device: the seconds that its threads waited for a
  // core, for each second that they ran.
  std::optional<double> core_wait;
  Metrics metrics;
  // These are set for a timed case with `bytes` or `flops` in its metrics. 1 is the limit.
  std::optional<DeviceLimits> limits;
  std::optional<double> bandwidth_share;
  std::optional<double> flops_share;
  std::optional<std::string> flops_type;  // "f32" or "f64": whose limit that is a share of
  std::optional<bool> matrix_units;       // whether its code has instructions for them
  // Where these were asked for and are none, a warning says why.
  std::optional<Counters> counters;
  std::optional<double> energy_mj;  // of one launch
  std::optional<double> power_w;
  std::optional<double> energy_spread;  // how far off both may be: 0.01 is 1% either way

  std::optional<bool> same_code;
  std::optional<std::string> code_kind;    // "machine", "ptx" or "source"
  std::optional<std::string> code_digest;  // of the code, its constants, the launch and arguments
  Resources resources;
  std::optional<std::string> compiler;  // name and version
  std::optional<double> build_s;        // of all its steps, when they were first built
  Precision precision = Precision::ieee;
  std::string source_digest;                // the kernel files with their includes
  std::optional<std::string> input_digest;  // the values of the buffers and the scalars
  std::vector<std::string> builds;          // one for each step: names its files in the run folder
  // Name the baseline that it was measured against and, for a baseline, the twin that it was
  // compared with.
  std::optional<std::string> baseline_digest;
  std::optional<std::string> twin_digest;
};

inline double work_of(const Row& row) { return work_of(row.metrics, row.objective).value_or(1); }

// What cases rank by, lowest first: the time for a unit of work, or the energy.
inline std::optional<double> cost_of(const Row& row) {
  if (row.objective == Objective::energy) return row.energy_mj;
  return row.time_us ? std::optional(*row.time_us / work_of(row)) : std::nullopt;
}
// The same over the baseline's: 0.25 is four times better, whatever the objective.
inline std::optional<double> cost_ratio_of(const Row& row) {
  if (row.objective == Objective::time) return row.ratio;
  if (!row.objective_ratio || !is_rate(row.objective)) return row.objective_ratio;
  return 1 / *row.objective_ratio;
}

// On a CPU the empty kernel's cost is no constant, so it is not subtracted.
inline bool subtracts_floor(const std::string& vendor) { return vendor != "cpu"; }
inline bool is_net_of_floor(const Row& row) { return subtracts_floor(row.vendor); }

// Whether the case got as far as a baseline must.
inline bool could_run(Status status) {
  return status == Status::ok || status == Status::mismatch || status == Status::compiled;
}
inline bool could_run(const Row& row) { return could_run(row.status); }

// Whether the case ended as the spec expects, or was skipped.
inline bool ended_as_expected(const Row& row) {
  if (row.status == row.expect || row.status == Status::skipped) return true;
  // A failure that needs a launch cannot show where there is no device.
  return row.status == Status::compiled && row.expect != Status::build_failed;
}

}  // namespace xrun

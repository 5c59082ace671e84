// The fields of the model's records, as stored and printed. The names are public: never change one.
#pragma once

#include "stats/energy.hpp"
#include "store/fields.hpp"

namespace xrun {

XRUN_FIELDS(Resources, registers, stack_bytes, spills, spill_bytes, shared_bytes, constant_bytes,
            barriers, code_bytes, occupancy, occupancy_limit, vendor);
XRUN_FIELDS(Metrics, bytes, flops, items);
XRUN_FIELDS(DeviceLimits, bytes_per_s, flops_per_s, f64_flops_per_s, cache_bytes, disturbed);
XRUN_FIELDS(Counters, memory_throughput, l2_throughput, l1_throughput, compute_throughput,
            matrix_throughput, bytes_read, bytes_written, l2_hit_rate, l1_hit_rate,
            achieved_occupancy, local_bytes, shared_passes, bank_conflicts, global_sectors,
            wasted_sectors, instructions, stalls, kernels, report);
XRUN_FIELDS(Power, watts, spread);
XRUN_FIELDS(EnergyReading, power, pass_us, launch_us, shared, doubt_us);
XRUN_FIELDS(Sensors, clock_mhz, temperature_c, throttle_reasons, other_processes);
XRUN_FIELDS(CheckResult, against, mismatches, max_abs, max_rel, max_ulp, twin, twin_agrees, weak);
XRUN_FIELDS(OutputSample, name, count, digest, values, tolerances, sums, sum_tolerances, not_finite,
            expected, allow);
// One list takes no more than 63 names.
template <>
struct Fields<Row> {
  static void each(auto& record, const auto& field) {
    XRUN_EACH_FIELD(
        id, experiment, variant, baseline, params, defines, backend, vendor, device, target, status,
        expect, message, warnings, check, unseen_inputs, sanitized, time_us, floor_us, samples_us,
        ratio, ratio_ci, verdict, same_code, code_kind, resources, metrics, precision, cache,
        sensors, core_wait, outputs, batch, retimed_among, retiming, timeout_s, builds, code_digest,
        source_digest, input_digest, baseline_digest, twin_digest, fingerprint, compiler, host_time,
        objective, objective_ratio, objective_verdict, stopped_early, build_s, define_texts)
    XRUN_EACH_FIELD(limits, bandwidth_share, flops_share, flops_type, matrix_units, counters,
                    energy_mj, power_w, energy_spread)
  }
};

XRUN_FIELDS(DeviceInfo, index, name, identity, driver, gpu, compute_units, memory_bytes,
            max_buffer_bytes, max_shared_bytes, cache_bytes, cache_assumed, max_block, max_grid,
            exclusive);
template <>
struct Fields<Target> {
  static void each(auto& record, const auto& field) {
    field("provider", record.provider);
    field("backend", record.language);
    XRUN_EACH_FIELD(vendor, arch, compiler, max_block_threads, device)
  }
};
XRUN_FIELDS(Place, file, line, text);
XRUN_FIELDS(Test, says, test, when, place);
XRUN_FIELDS(Experiment, name, question, spec_file, spec_text, variants, settings, claims,
            requirements, margin, files, swept_defines, computed_defines);
XRUN_FIELDS(Shard, index, count);
XRUN_FIELDS(CaseOptions, set, variants, samples);
XRUN_FIELDS(Manifest, format, version, started, host, command, options, shard, experiments, targets,
            sources);

}  // namespace xrun

// The one place where a row is made.
#include "run/make_row.hpp"

#include <algorithm>
#include <cmath>

#include "claims/fields.hpp"
#include "common/text.hpp"
#include "spec/literal.hpp"
#include "stats/ranking.hpp"

namespace xrun {
namespace {

void compare_with_baseline(Row& row, const Row& baseline, double margin) {
  row.same_code = same_code(row, baseline);
  if (row.samples_us.empty() || baseline.samples_us.empty()) return;
  const auto compare_in_any_batch = row.batch == baseline.batch ? compare_paired : compare_unpaired;
  const Comparison comparison = compare_in_any_batch(row, baseline, margin);
  row.ratio = row.baseline && comparison.ratio ? 1 : comparison.ratio;
  row.verdict = row.baseline ? Verdict::baseline : comparison.verdict;
  if (!row.baseline) row.ratio_ci = comparison.interval;
  if (row.objective == Objective::time) return;
  if (row.objective == Objective::energy) {
    const Comparison energies = compare_costs(row, baseline, margin);
    row.objective_ratio = energies.ratio;
    if (row.energy_mj) row.objective_verdict = row.baseline ? Verdict::baseline : energies.verdict;
    return;
  }
  if (row.ratio > 0) row.objective_ratio = work_of(row) / work_of(baseline) / *row.ratio;
  row.objective_verdict =
      row.baseline
          ? Verdict::baseline
          : compare_in_any_batch(scaled_to(row, work_of(baseline)), baseline, margin).verdict;
}

std::optional<bool> uses_matrix_units(const PreparedCase& prepared) {
  bool all_known = !prepared.built.builds.empty();
  for (const Build& build : prepared.built.builds) {
    const auto found = build.resources.vendor.find("matrix_units");
    const bool known = found != build.resources.vendor.end();
    if (known && found->second != 0) return true;
    all_known = all_known && known && !build.host;
  }
  return all_known ? std::optional(false) : std::nullopt;
}

bool has_only_f64_buffers(const Case& subject) {
  std::set<Scalar> floats;
  for (const Argument& argument : subject.arguments) {
    if (argument.access != Access::value && argument.on_device && argument.type &&
        is_float(argument.type->scalar))
      floats.insert(argument.type->scalar);
  }
  return floats == std::set{Scalar::f64};
}

void add_shares(const DeviceLimits& limits, const Case& subject, Row& row) {
  const auto share_of = [&](std::optional<double> work, std::optional<double> limit) {
    const auto rate = rate_of(row, work);
    return rate && limit ? std::optional(*rate / *limit) : std::nullopt;
  };
  const bool doubles = has_only_f64_buffers(subject);
  row.limits = limits;
  row.bandwidth_share = share_of(row.metrics.bytes, limits.bytes_per_s);
  row.flops_share =
      share_of(row.metrics.flops, doubles ? limits.f64_flops_per_s : limits.flops_per_s);
  row.flops_type = doubles ? "f64" : "f32";
}

std::optional<double> build_seconds(const PreparedCase& prepared) {
  std::optional<double> total;
  for (const Build& build : prepared.built.builds) {
    if (!build.seconds) return std::nullopt;
    total = total.value_or(0) + *build.seconds;
  }
  return total;
}

Settings define_texts_of(const Case& subject) {
  Settings texts;
  if (subject.steps.empty()) return texts;
  for (const Macro& macro : subject.steps[0].macros) {
    const expr::Value* value = find_setting(subject.defines, macro.name);
    // A step or a backend may give the name a value of its own.
    if (value != nullptr && value->to_string() != macro.text &&
        specs::define_value(macro.text).value == *value)
      texts.push_back({macro.name, expr::Value::text(macro.text)});
  }
  return texts;
}

std::optional<std::string> compiler_of(const PreparedCase& prepared, const Target& target) {
  std::vector<std::string> names;
  for (const Build& build : prepared.built.builds) {
    const std::string& name = build.compiler.empty() ? target.compiler : build.compiler;
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names.empty() ? std::nullopt : std::optional(join(names, " and "));
}

}  // namespace

Row make_row(const PlannedGroup& group, const PreparedCase& prepared,
             const Measurement& measurement, const Circumstances& circumstances) {
  const Target& target = *group.target;
  const Case& subject = prepared.built.subject;
  const bool is_baseline = could_run(measurement.status) &&
                           circumstances.baseline_digest == digest_as_baseline(prepared);
  Row row{
      .id = subject.id,
      .fingerprint = prepared.fingerprint,
      .experiment = group.spec->experiment.name,
      .variant = subject.variant,
      .baseline = is_baseline,
      .params = group.params,
      .defines = subject.defines,
      .define_texts = define_texts_of(subject),
      .backend = target.language,
      .vendor = target.vendor,
      .device = target.device ? std::optional(target.device->name) : std::nullopt,
      .target = target.arch,
      .status = measurement.status,
      .expect = subject.expect,
      .message = measurement.message,
      .warnings = prepared.warnings,
      .check = measurement.check,
      .outputs = measurement.outputs,
      .unseen_inputs = measurement.unseen_inputs,
      .sanitized = measurement.sanitized,
      .floor_us = measurement.floor_us,
      .samples_us = measurement.samples_us,
      .retimed_among = circumstances.retimed_among,
      .retiming = circumstances.retiming,
      .objective = group.spec->objective,
      .sensors = measurement.sensors,
      .core_wait = measurement.core_wait,
      .metrics = subject.metrics,
      .matrix_units = uses_matrix_units(prepared),
      .code_kind = prepared.code_kind,
      .code_digest = prepared.code_digest,
      .resources = prepared.resources,
      .compiler = compiler_of(prepared, target),
      .build_s = build_seconds(prepared),
      .precision = subject.precision,
      .source_digest = prepared.source_digest,
      .input_digest = measurement.input_digest ? measurement.input_digest : prepared.input_digest,
      .builds = prepared.build_keys,
      .baseline_digest = circumstances.baseline_digest,
      .twin_digest = is_baseline ? circumstances.twin_digest : std::nullopt};
  row.warnings.insert(row.warnings.end(), measurement.warnings.begin(), measurement.warnings.end());
  row.resources.vendor.erase("matrix_units");  // it has a field of its own
  if (measurement.occupancy && measurement.occupancy != row.resources.occupancy) {
    row.resources.occupancy = measurement.occupancy;
    row.resources.occupancy_limit.reset();  // the driver knows of a limit that xrun does not
  }
  if (row.status == Status::timeout || row.sanitized == false)
    row.timeout_s = group.timing.timeout_s;
  if (!row.samples_us.empty()) {
    row.time_us = std::round(net_time_us(row.samples_us, timer_of(row)) * 1e4) / 1e4;
    row.batch = circumstances.batch.value_or("") +
                (measurement.part > 0 ? "+" + std::to_string(measurement.part) : "");
    row.cache = group.timing.cache;
    row.host_time = measurement.host_time;
    if (!group.timing.samples && row.samples_us.size() < fewest_samples_for_verdict)
      row.stopped_early = true;
  }
  if (measurement.limits) add_shares(*measurement.limits, subject, row);
  if (measurement.energy) add_energy(*measurement.energy, row);
  // A baseline that has just failed is not compared with itself.
  const Row* baseline = is_baseline ? &row : circumstances.baseline;
  if (baseline != nullptr && (is_baseline || baseline->id != row.id))
    compare_with_baseline(row, *baseline, group.timing.margin);
  return row;
}

}  // namespace xrun

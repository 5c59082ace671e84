// All that could change a case's result, in parts, so that a change can be named.
#include "run/fingerprint.hpp"

#include "common/hash.hpp"
#include "compile/builder.hpp"
#include "data/keys.hpp"

namespace xrun {
namespace {

constexpr std::size_t part_digits = 8;
constexpr std::size_t own_part_count = 4;  // the rest are the group's
constexpr std::array part_names{"the source or an include",
                                "the build options or defines",
                                "the inputs or the launch",
                                "the checks or metrics",
                                "the timing settings",
                                "the baseline",
                                "the need for assembly",
                                "the device's compute units",
                                "xrun, the driver, the compiler or its environment variables"};

}  // namespace

Fingerprints::Fingerprints(const PlannedGroup& group, const TestNeeds& needs, Sources& sources,
                           const std::string& version)
    : sources_(&sources) {
  const Timing& timing = group.timing;
  const auto& device = group.target->device;
  const auto add_part = [&](const auto&... fields) {
    group_parts_ += Key().add(fields...).digest(part_digits);
  };
  Key settings;
  settings.add(timing.samples, timing.cache, timing.margin);
  if (group.spec->objective != Objective::time) settings.add(group.spec->objective);
  group_parts_ += settings.digest(part_digits);
  const Case baseline = resolve_case(group, group.baselines.front());
  add_part(digest_as_baseline(baseline.id, own_parts(baseline)));
  add_part(needs.assembly);
  add_part(device ? device->compute_units : 0);
  add_part(version, toolchain_of(*group.target));
}

Case Fingerprints::by_content(const Case& subject) const {
  Case data{.arguments = subject.arguments, .seed = subject.seed};
  const auto name_files_by_content = [&](Formula& formula) {
    if (!formula.python) return;
    for (std::string& file : formula.python->files) file = sources_->data_digest(file);
  };
  for (Argument& argument : data.arguments) {
    if (argument.check.python) name_files_by_content(*argument.check.python);
    for (Fill* fill : {&argument.fill, &argument.expected}) {
      if (fill->kind == Fill::Kind::file) fill->file = sources_->data_digest(fill->file);
      name_files_by_content(fill->formula);
    }
  }
  return data;
}

std::string Fingerprints::of(const Case& subject) const {
  return own_parts(subject) + group_parts_;
}

std::string Fingerprints::source_digest(const Case& subject) const {
  Key key;
  for (const Step& step : subject.steps) key.add(sources_->of(step).digest);
  return key.digest(16);
}

std::string Fingerprints::own_parts(const Case& subject) const {
  Key options;
  Key inputs;
  options.add(subject.precision, subject.max_registers);
  for (const Step& step : subject.steps) {
    options.add(step.kernel, step.options);
    for (const Macro& macro : step.macros) options.add(macro.name, macro.text);
    if (step.host || step.compiler != CompilerChoice::automatic)
      options.add(step.host, step.compiler);
    for (const std::string& entry : step.link)
      options.add(entry.starts_with('/') ? sources_->data_digest(entry) : entry);
  }
  for (const Call& call : calls_of(subject)) {
    add_geometry(inputs, call.geometry);
    inputs.add(call.arguments);
    if (!subject.repeated_calls.empty()) inputs.add(call.step);
  }
  for (const auto& [name, final_name] : subject.final_names) inputs.add(name, final_name);
  const Case data = by_content(subject);
  inputs.add(input_keys(data));
  const Metrics& metrics = subject.metrics;
  return source_digest(subject).substr(0, part_digits) + options.digest(part_digits) +
         inputs.digest(part_digits) +
         Key()
             .add(checks_key(data), subject.expect, metrics.bytes, metrics.flops, metrics.items)
             .digest(part_digits);
}

std::string digest_as_baseline(const std::string& id, const std::string& fingerprint) {
  return Key().add(id, fingerprint.substr(0, own_part_count * part_digits)).digest(12);
}

std::string what_changed(const std::string& earlier, const std::string& now) {
  // Another version of xrun may work out the other parts differently.
  if (!earlier.ends_with(now.substr(now.size() - part_digits))) return part_names.back();
  const auto difference = std::ranges::mismatch(earlier, now).in2 - now.begin();
  return part_names.at(
      std::min(static_cast<std::size_t>(difference) / part_digits, part_names.size() - 1));
}

}  // namespace xrun

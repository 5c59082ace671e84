// All that could change a case's result, in parts, so that a change can be named.
#include "coordinator/fingerprint.hpp"

#include "coordinator/builder.hpp"
#include "data/keys.hpp"
#include "os/hash.hpp"

namespace xrun {
namespace {

constexpr std::size_t part_digits = 8;
constexpr std::array part_names{"the source or an include",
                                "the build options or defines",
                                "the inputs or the launch",
                                "the checks or metrics",
                                "the timing settings",
                                "the baseline",
                                "the version of xrun, the compiler or the driver"};

}  // namespace

Fingerprints::Fingerprints(const PlannedGroup& group, Sources& sources, const std::string& version)
    : sources_(&sources) {
  const Timing& timing = group.timing;
  const Case baseline = resolve_case(group, group.baselines.front());
  group_parts_ =
      Key().add(timing.samples, timing.cache, timing.timeout_s, timing.margin).digest(part_digits) +
      Key().add(baseline.id, own_parts(baseline)).digest(part_digits) +
      Key().add(version, toolchain_of(*group.target)).digest(part_digits);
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
    inputs.add(step.grid, step.block, step.arguments);
  }
  // A data file counts by what it holds, not by where it lies.
  Case data{.arguments = subject.arguments, .seed = subject.seed};
  for (Argument& argument : data.arguments) {
    for (Fill* fill : {&argument.fill, &argument.expected}) {
      if (fill->kind == Fill::Kind::file) fill->file = sources_->data_digest(fill->file);
    }
  }
  inputs.add(input_keys(data));
  const Metrics& metrics = subject.metrics;
  return source_digest(subject).substr(0, part_digits) + options.digest(part_digits) +
         inputs.digest(part_digits) +
         Key()
             .add(checks_key(data), subject.expect, metrics.bytes, metrics.flops, metrics.items)
             .digest(part_digits);
}

std::string what_changed(const std::string& earlier, const std::string& now) {
  const auto difference = std::ranges::mismatch(earlier, now).in2 - now.begin();
  return part_names.at(
      std::min(static_cast<std::size_t>(difference) / part_digits, part_names.size() - 1));
}

}  // namespace xrun

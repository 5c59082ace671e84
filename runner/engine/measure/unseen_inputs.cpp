// Runs cases on inputs that they have not seen.
#include "measure/unseen_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "data/keys.hpp"
#include "data/random_values.hpp"
#include "stats/statistics.hpp"

namespace xrun {
namespace {

bool reads_any(const Formula& formula, const std::set<std::string>& buffers) {
  return std::ranges::any_of(names_read(formula),
                             [&](const std::string& name) { return buffers.contains(name); });
}

// In a check, the bare name of an output is not its input.
bool check_reads_any(const Case& subject, const Formula& check,
                     const std::set<std::string>& inputs) {
  return std::ranges::any_of(inputs, [&](const std::string& name) {
    return reads_buffer(check, before_launch + name) ||
           (reads_buffer(check, name) && !is_output(argument_named(subject, name)));
  });
}

// One that reads none of the inputs that change may hold only for the usual values.
bool references_follow(const Case& subject, const std::set<std::string>& changing) {
  return std::ranges::all_of(subject.arguments, [&](const Argument& argument) {
    const auto& python = argument.check.python;
    if (has_only_python_check(argument)) return check_reads_any(subject, *python, changing);
    return !argument.check.enabled || argument.expected.kind == Fill::Kind::none ||
           reads_any(argument.expected.formula, changing);
  });
}

bool has_expected(const Case& subject) {
  return std::ranges::any_of(subject.arguments, [](const Argument& argument) {
    return argument.expected.kind != Fill::Kind::none || argument.check.python;
  });
}

bool is_much_slower(double time_us, double than_us) { return time_us > 3 * than_us + 20; }

}  // namespace

std::string on_unseen_inputs(const Case& subject) {
  return fmt::format("on other inputs (those of `seed: {}`), ", subject.seed + 1);
}

UnseenInputs::UnseenInputs(Values& values, std::span<const BuiltCase> cases) : values_(&values) {
  for (const BuiltCase& built : cases) {
    for (const Argument& argument : built.subject.arguments) {
      // A __constant__ is filled only once, so it keeps its values.
      const Fill::Kind kind = argument.fill.kind;
      if (argument.access == Access::constant || kind == Fill::Kind::file ||
          kind == Fill::Kind::repeat)
        fixed_.insert(argument.name);
    }
  }
}

std::optional<Arrays> UnseenInputs::of(const Case& subject, const Arrays& usual,
                                       std::uint64_t seed) {
  std::set<std::string> all;
  for (const Argument& argument : subject.arguments) all.insert(argument.name);
  if (!references_follow(subject, all) || !has_room_for_values(subject)) return std::nullopt;
  try {
    return make(with_seed(subject, seed), usual);
  } catch (const expr::Error&) {
    return std::nullopt;  // a fill holds only for the usual values
  }
}

std::optional<Arrays> UnseenInputs::make(const Case& subject, const Arrays& usual) {
  const std::vector<std::string> keys = input_keys(subject);
  std::set<std::string> changing;
  Arrays inputs = usual;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Argument& argument = subject.arguments[index];
    const Fill& fill = argument.fill;
    const bool fixed = fixed_.contains(argument.name);
    const bool is_python = fill.kind == Fill::Kind::python;
    const std::string owner = argument.part ? argument.part->owner : "";
    const bool follows = fill.kind == Fill::Kind::owner ? changing.contains(owner)
                                                        : reads_any(fill.formula, changing);
    if (!follows && !is_python && (!is_random(fill) || fixed)) continue;
    auto& values = made_[keys[index]];
    if (!values) values = values_->input(subject, argument, inputs);
    // Only its values tell whether Python's code draws any at random.
    if (is_python && same_bytes(values->bytes(), usual.at(argument.name)->bytes())) {
      values = usual.at(argument.name);
      continue;
    }
    if (fixed) return std::nullopt;
    inputs[argument.name] = values;
    changing.insert(argument.name);
    if (argument.part) changing.insert(owner);  // formulas read a field under that name
  }
  if (changing.empty() || !references_follow(subject, changing)) return std::nullopt;
  return inputs;
}

void UnseenTrial::run(ReadyCase& ready, bool is_baseline, const OnDevice& on_device,
                      Measurement& measurement) {
  const std::uint64_t seed = ready.subject.seed + 1;
  const bool has_reference = is_baseline || baseline_outputs_ || has_expected(ready.subject);
  const auto unseen = measurement.check && has_reference
                          ? inputs_.of(ready.subject, ready.inputs, seed)
                          : std::nullopt;
  measurement.unseen_inputs = unseen.has_value();
  if (!unseen && measurement.check && is_host_function(ready.subject) && !ready.inputs.empty()) {
    measurement.check->weak = true;
    measurement.warnings.emplace_back(
        "the check is weak: a host function can keep its answer between calls, and no other inputs "
        "could be tried; give an input a random fill");
  }
  if (!unseen) return;

  const OtherInputs other(ready, *unseen);
  std::optional<std::string> problem;
  try {
    const Launched launched = checker_.launch(ready, poisons[0], on_device);
    problem = launched.damage ? launched.damage : check(ready, is_baseline, launched, on_device);
    if (problem) {
      problem = on_unseen_inputs(ready.subject) + *problem;
    } else if (!measurement.samples_us.empty() &&
               is_much_slower(launched.time_us, median(measurement.samples_us)) &&
               remembers_answers(ready, other.usual(), on_device)) {
      problem =
          "it is fast only on inputs that it has seen before, so it keeps answers between launches";
    }
  } catch (const expr::Error&) {
    measurement.unseen_inputs = false;  // `expected` holds only for the usual values
  }
  if (!problem) return;
  measurement.status = Status::mismatch;
  measurement.message = problem;
}

std::optional<std::string> UnseenTrial::check(ReadyCase& ready, bool is_baseline,
                                              const Launched& launched, const OnDevice& on_device) {
  if (is_baseline) {
    baseline_outputs_ = launched.outputs;
    if (has_expected(ready.subject)) return checker_.check(ready, true, on_device).result.problem;
    make_reference_ = [this, &ready, unseen = ready.inputs, on_device] {
      const OtherInputs other(ready, unseen);
      checker_.check(ready, true, on_device);
    };
    return std::nullopt;
  }
  if (!has_expected(ready.subject) && launched.outputs == baseline_outputs_) return std::nullopt;
  if (make_reference_) std::exchange(make_reference_, {})();
  return checker_.check(ready, false, on_device).result.problem;
}

// Each pair of launches differs only in whether the kernel has seen the values before: both follow
// a fresh upload. One slow launch may be the machine's doing, so it must happen every time.
bool UnseenTrial::remembers_answers(ReadyCase& ready, const Arrays& usual,
                                    const OnDevice& on_device) {
  for (std::uint64_t trial = 0; trial < 5; ++trial) {
    std::array<double, 2> times_us{};
    for (double& time_us : times_us) {
      inputs_.forget();
      const auto inputs = inputs_.of(ready.subject, usual, ready.subject.seed + 2 + trial);
      if (!inputs) return false;
      ready.inputs = *inputs;
      time_us = checker_.launch(ready, poisons[0], on_device).time_us;
    }
    if (!is_much_slower(times_us[0], times_us[1])) return false;
  }
  return true;
}

}  // namespace xrun

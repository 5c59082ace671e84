// Runs cases on inputs that they have not seen.
#include "measure/unseen_inputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "common/host.hpp"
#include "data/keys.hpp"
#include "expr/expression.hpp"
#include "stats/statistics.hpp"

namespace xrun {
namespace {

bool is_random(const Fill& fill) {
  return fill.kind >= Fill::Kind::bits && fill.kind <= Fill::Kind::normal;
}

bool reads_any(const Fill& fill, const std::set<std::string>& buffers) {
  return fill.kind == Fill::Kind::formula &&
         std::ranges::any_of(expr::Expression::parse(fill.formula.text).names(),
                             [&](const std::string& name) { return buffers.contains(name); });
}

// The buffers whose values depend on the seed. Empty if they cannot be changed.
std::set<std::string> changing_buffers(const Case& subject,
                                       const std::set<std::string>& fixed_names) {
  std::set<std::string> changing;
  for (const Argument& argument : subject.arguments) {
    const bool fixed = fixed_names.contains(argument.name);
    const bool is_view = argument.fill.kind == Fill::Kind::owner;
    const std::string owner = argument.part ? argument.part->owner : "";
    const bool follows = is_view ? changing.contains(owner) : reads_any(argument.fill, changing);
    if (fixed && follows) return {};
    if (!follows && (!is_random(argument.fill) || fixed)) continue;
    changing.insert(argument.name);
    if (argument.part) changing.insert(owner);  // formulas read a field under that name
  }
  for (const Argument& argument : subject.arguments) {
    const bool compared = argument.check.enabled && argument.expected.kind != Fill::Kind::none;
    if (compared && !reads_any(argument.expected, changing)) return {};
  }
  return changing;
}

bool has_room_for_a_copy(const Case& subject) {
  double needed = 0;
  for (const Argument& argument : subject.arguments) needed += host_bytes_for(argument);
  return needed < 1e8 || needed < static_cast<double>(available_memory().value_or(UINT64_MAX));
}

bool has_expected(const Case& subject) {
  return std::ranges::any_of(subject.arguments, [](const Argument& argument) {
    return argument.expected.kind != Fill::Kind::none;
  });
}

bool is_much_slower(double time_us, double than_us) { return time_us > 3 * than_us + 20; }

}  // namespace

std::string on_unseen_inputs(const Case& subject) {
  return fmt::format("on other inputs (those of `seed: {}`), ", subject.seed + 1);
}

UnseenInputs::UnseenInputs(std::span<const BuiltCase> cases) {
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
  const std::set<std::string> changing = changing_buffers(subject, fixed_);
  if (changing.empty() || !has_room_for_a_copy(subject)) return std::nullopt;
  const std::vector<std::string> keys = input_keys(subject);
  Arrays inputs = usual;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const Argument& argument = subject.arguments[index];
    if (!changing.contains(argument.name) || argument.fill.kind == Fill::Kind::none) continue;
    auto& values = made_[keys[index] + std::to_string(seed)];
    try {
      if (!values) values = std::make_shared<const Array>(make_input(argument, seed, inputs));
    } catch (const expr::Error&) {
      return std::nullopt;  // its formula holds only for the usual values
    }
    inputs[argument.name] = values;
  }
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

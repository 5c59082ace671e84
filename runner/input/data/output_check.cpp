// Decides from what two launches left in the buffers whether a case computed the right thing.
#include "data/output_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstring>

#include "common/hash.hpp"
#include "common/host.hpp"
#include "common/text.hpp"
#include "data/bounds.hpp"
#include "data/keys.hpp"
#include "data/python_check.hpp"

namespace xrun {
namespace {

const Output* find_output(const Outputs& outputs, const std::string& name) {
  const auto found = std::ranges::find(outputs, name, &Output::name);
  return found == outputs.end() ? nullptr : &*found;
}

std::vector<bool> find_unwritten(const Array& first, const Array& second, std::uint64_t count) {
  const auto keeps = [](const Array& array, std::uint64_t i, std::byte poison) {
    return std::all_of(array.place(i), array.place(i) + array.width(),
                       [poison](std::byte byte) { return byte == poison; });
  };
  if (&first == &second) return {};
  // Each piece has whole words of the vector to itself.
  std::vector<bool> unwritten(count);
  std::atomic<bool> any = false;
  for_each_piece(count, values_per_piece, [&](std::uint64_t begin, std::uint64_t end) {
    for (std::uint64_t i = begin; i < end; ++i) {
      if (!keeps(first, i, poisons[0]) || !keeps(second, i, poisons[1])) continue;
      unwritten[i] = true;
      if (!any) any = true;
    }
  });
  if (!any) return {};
  return unwritten;
}

std::string unsteady_message(const Argument& argument, const Difference& difference,
                             const std::optional<std::string>& rounding) {
  const std::string values =
      replace_all(difference.first, ", and the reference is", " in one launch and");
  if (rounding)
    return values + " in another" + *rounding +
           ". A race can look the same; --sanitize looks for those";
  if (argument.access == Access::inout) {
    return values + " in another: the kernel has a race, or reads memory that nothing wrote";
  }
  return values +
         " in another: if the kernel reads this buffer, declare it `access: inout` with `fill: 0`; "
         "if not, it has a race or reads memory that nothing wrote";
}

// A reference must show that the kernel did something.
std::optional<std::string> emptiness_of(const Case& subject, const Outputs& outputs,
                                        const Arrays& inputs, const Arrays& after,
                                        bool has_rivals) {
  bool wrote = outputs.empty();
  for (const Output& output : outputs) {
    const Argument& argument = argument_named(subject, output.name);
    const bool trusted = argument.expected.kind != Fill::Kind::none || argument.check.python;
    bool any = false;
    bool any_number = false;
    bool any_finite = false;
    for (std::uint64_t i = 0; i < output.count && !any_finite; ++i) {
      if (!is_written(output, i)) continue;
      any = true;
      any_number = any_number || !std::isnan(output.values->real(i));
      any_finite = std::isfinite(output.values->real(i));
    }
    if (any && !any_number) return fmt::format("it wrote only NaN to '{}'", output.name);
    if (any && !any_finite && !trusted && has_rivals) {
      return fmt::format(
          "it wrote only infinities to '{}', so it cannot be the reference; choose smaller inputs, "
          "or add `expected`",
          output.name);
    }
    if (argument.access == Access::inout) {
      any = !same_bytes(inputs.at(output.name)->bytes(), after.at(output.name)->bytes());
    }
    wrote = wrote || any || trusted;
  }
  if (wrote) return std::nullopt;
  return fmt::format("it wrote nothing to '{}', so it cannot be the reference", outputs[0].name);
}

void record(const Difference& total, CheckResult& check) {
  check.mismatches = total.mismatches;
  if (!total.measurable) return;
  check.max_abs = total.max_abs;
  check.max_rel = total.max_rel;
  check.max_ulp = total.max_ulp;
}

// One buffer after each of the two launches.
std::array<Output, 2> observed(const Argument& argument, const Arrays& inputs,
                               const std::array<Arrays, 2>& launches) {
  std::array<Output, 2> outputs;
  for (std::size_t launch = 0; launch < 2; ++launch) {
    Arrays buffers = launches[launch];
    buffers.insert(inputs.begin(), inputs.end());
    outputs[launch] = {argument.name, buffers.at(argument.name), judged_count(argument, buffers)};
  }
  const bool alike = outputs[0].values == outputs[1].values && outputs[0].count == outputs[1].count;
  for (Output& output : outputs) {
    if (argument.access != Access::out) break;
    output.unwritten = find_unwritten(*outputs[0].values, *outputs[1].values, output.count);
  }
  if (!argument.check.any_order || has_only_python_check(argument)) return outputs;
  const Output first = sorted(outputs[0]);
  return {first, alike ? first : sorted(outputs[1])};
}

OutputFinding worse_of(const Argument& argument, const std::array<Output, 2>& seen,
                       const Output& reference, RoundingProbe& probe, bool lenient) {
  const auto check = [&](const Output& output) {
    return lenient ? check_output_leniently(argument, output, reference, probe)
                   : check_output(argument, output, reference, probe);
  };
  OutputFinding first = check(seen[0]);
  if (seen[1].values == seen[0].values) return first;
  OutputFinding second = check(seen[1]);
  return second.difference.mismatches > first.difference.mismatches ? second : first;
}

std::optional<std::string> unwritten_warning(const Output& output) {
  const auto unwritten = static_cast<std::uint64_t>(std::ranges::count(output.unwritten, true));
  if (2 * unwritten <= output.count) return std::nullopt;
  return fmt::format(
      "it leaves {} of the {} values of '{}' unwritten; if it should write them all, correct the "
      "launch or the `count`",
      unwritten, output.count, output.name);
}

// An output that the check's count reads, and that has no reference of its own.
const Argument* unchecked_length_of(const Case& subject, const Argument& argument) {
  for (const Argument* other : outputs_in_count(subject, argument)) {
    if (other->type && other->expected.kind == Fill::Kind::none && !other->check.python)
      return other;
  }
  return nullptr;
}

void note_missing_outputs(const Case& subject, const Outputs& reference, const Arrays& written,
                          std::vector<std::string>& problems) {
  for (const Output& wanted : reference) {
    const auto own = std::ranges::find(subject.arguments, wanted.name, &Argument::name);
    const bool waived = own != subject.arguments.end() && !own->check.enabled;
    if (!written.contains(wanted.name) && !waived) {
      problems.push_back(fmt::format("it has no output '{}', which the baseline has", wanted.name));
    }
  }
}

}  // namespace

struct OutputChecker::Findings {
  RoundingProbe probe;
  std::vector<std::string> problems;
  std::vector<std::string> weaknesses;
  std::vector<std::string> warnings;
  CheckResult check;
  Difference total;
  Outputs outputs;
  bool all_compared = true;
  bool all_counted = true;
};

void OutputChecker::examine_with_python(const Case& subject, const Argument& argument,
                                        const Arrays& inputs, const std::array<Arrays, 2>& launches,
                                        const std::array<Output, 2>& seen, Findings& findings) {
  const std::uint64_t slack = rules_.lenient ? 8 : 1;
  const auto check = [&](std::size_t launch) {
    return check_with_python(*values_, subject, argument, inputs, launches[launch],
                             seen[launch].count, slack);
  };
  PythonFinding finding = check(0);
  if (!finding.problem && launches[1] != launches[0]) finding = check(1);
  if (findings.check.against != "expected") findings.check.against = "python";
  findings.all_counted = findings.all_counted && finding.mismatches;
  if (has_only_python_check(argument))
    merge(findings.total, {.mismatches = finding.mismatches.value_or(0), .measurable = false});
  if (finding.problem) {
    findings.problems.push_back(*finding.problem);
  } else if (has_only_python_check(argument) && !rules_.lenient) {
    if (auto weakness = weakness_of_python_check(*values_, subject, argument, inputs, launches[0],
                                                 seen[0].count))
      findings.weaknesses.push_back(std::move(*weakness));
  }
}

void OutputChecker::examine(const Case& subject, const Argument& argument, const Arrays& inputs,
                            const std::array<Arrays, 2>& launches, Findings& findings) {
  auto& [probe, problems, weaknesses, warnings, check, total, outputs, all_compared, all_counted] =
      findings;
  std::array<Output, 2> seen;
  try {
    seen = observed(argument, inputs, launches);
  } catch (const expr::Error& error) {
    problems.emplace_back(error.what());  // a count read from a wrong output
    return;
  }
  outputs.push_back(seen[0]);
  const bool has_expected = argument.expected.kind != Fill::Kind::none;
  if (const auto warning = has_expected ? std::nullopt : unwritten_warning(seen[0]))
    warnings.push_back(*warning);
  if (argument.check.python)
    examine_with_python(subject, argument, inputs, launches, seen, findings);
  if (has_only_python_check(argument)) return;

  // Two launches that each meet a bound may be twice that apart.
  const Difference unsteady = compare(seen[1], seen[0], argument.check, 2);
  std::optional<std::string> rounding;
  if (!rules_.lenient && unsteady.mismatches > 2 * argument.check.allow) {
    rounding = rounding_remark(argument, seen[1], seen[0], unsteady, probe);
    problems.push_back(unsteady_message(argument, unsteady, rounding));
  }

  const std::uint64_t count = argument.check.count ? seen[0].count : value_count(argument);
  const std::optional<Output> reference =
      has_expected ? expected_of(subject, argument, count, inputs, weaknesses)
                   : baseline_output_for(argument);
  if (auto weakness = weakness_of(argument, reference.value_or(seen[0]), inputs))
    weaknesses.push_back(std::move(*weakness));
  all_compared = all_compared && reference;
  if (!reference) return;
  if (has_expected || !check.against) check.against = has_expected ? "expected" : "baseline";
  const OutputFinding finding = worse_of(argument, seen, *reference, probe, rules_.lenient);
  merge(total, finding.difference);
  // The error against the reference is the one that a new bound has to allow for.
  if (finding.problem && rounding) problems.pop_back();
  if (finding.problem) problems.push_back(*finding.problem);
  if (finding.weakness) weaknesses.push_back(*finding.weakness);
  if (finding.warning) warnings.push_back(*finding.warning);
}

// The baseline's own check may cover other elements than this case's, such as only the first 16.
std::optional<Output> OutputChecker::baseline_output_for(const Argument& argument) const {
  const Output* reference = reference_ ? find_output(*reference_, argument.name) : nullptr;
  if (reference == nullptr) return std::nullopt;
  Argument as_baseline = argument_named(baseline_.subject, argument.name);
  const auto text_of = [](const Check& check) { return check.count ? check.count->text : ""; };
  if (text_of(as_baseline.check) == text_of(argument.check)) return *reference;
  as_baseline.check.count = argument.check.count;
  try {
    return observed(as_baseline, baseline_.inputs, baseline_.launches)[0];
  } catch (const expr::Error&) {
    return *reference;  // the count reads a buffer that only this case has
  }
}

OutputCheck OutputChecker::check(const Case& given, const Arrays& inputs,
                                 const std::array<Arrays, 2>& launches, bool is_baseline,
                                 const Rerun& rerun) {
  const Case subject = with_own_seed(given);
  Findings findings{{subject, inputs, rerun, rules_.lenient}};
  for (const Argument& argument : subject.arguments) {
    if (argument.check.enabled && launches[0].contains(argument.name))
      examine(subject, argument, inputs, launches, findings);
  }
  auto& [probe, problems, weaknesses, warnings, check, total, outputs, all_compared, all_counted] =
      findings;
  if (auto warning = is_baseline ? equal_fills_warning(subject, inputs) : std::nullopt)
    warnings.push_back(std::move(*warning));
  if (reference_) note_missing_outputs(subject, *reference_, launches[0], problems);
  if ((!reference_ || is_baseline) && !rules_.lenient) {
    if (auto emptiness =
            emptiness_of(subject, outputs, inputs, launches[0], rules_.has_rivals && is_baseline)) {
      problems.push_back(std::move(*emptiness));
    }
  }
  // With no baseline to go by, `expected` for some of the outputs does not make a case checked.
  if (!all_compared && !reference_ && !is_baseline && problems.empty()) check.against.reset();
  if (check.against) record(total, check);
  if (!all_counted) check.mismatches.reset();
  if (is_baseline && !reference_ && problems.empty()) {
    reference_ = outputs;
    baseline_ = {subject, inputs, launches};
  }
  check.weak = problems.empty() && !weaknesses.empty();

  OutputCheck result;
  if (!launches[0].empty()) result.check = check;
  if (!problems.empty()) {
    result.problem = problems[0];
    return result;
  }
  for (const std::string& weakness : weaknesses)
    result.warnings.push_back("the check is weak: " + weakness);
  result.warnings.insert(result.warnings.end(), warnings.begin(), warnings.end());
  return result;
}

const Output& OutputChecker::expected_of(const Case& subject, const Argument& argument,
                                         std::uint64_t count, const Arrays& inputs,
                                         std::vector<std::string>& weaknesses) {
  const std::string key = expected_key(subject, argument, count);
  auto& [known_key, output, tells_count] = expected_[argument.name];
  if (known_key != key) {
    known_key.clear();
    output = {argument.name};  // frees the last ones first
    output.values = values_->expected(subject, argument, count, inputs);
    // A short result from Python, such as x[x > 0], says how many values the kernel must give.
    const std::uint64_t size = output.values->size();
    tells_count = argument.expected.formula.python && size < value_count(argument) &&
                  !outputs_in_count(subject, argument).empty();
    output.count = tells_count ? size : std::min(size, count);
    if (argument.check.any_order) output = sorted(output);
    known_key = key;
  }
  const Argument* length = unchecked_length_of(subject, argument);
  if (length != nullptr && !tells_count && !reference_ && count < value_count(argument)) {
    weaknesses.push_back(fmt::format(
        "only {} of '{}' are judged, and the kernel chooses that number; give '{}' an `expected`",
        counted(count, "value"), argument.name, length->name));
  }
  return output;
}

void OutputChecker::forget_large_expected() {
  std::erase_if(expected_, [](const auto& entry) {
    const auto& values = entry.second.output.values;
    return values && values->bytes().size() > 1U << 27U;
  });
}

void check_twin(const Case& subject, const Outputs& own, const Outputs& twin,
                const std::string& twin_name, RoundingProbe& probe, OutputCheck& result) {
  if (!result.check) return;
  CheckResult& check = *result.check;
  Difference total;
  for (const Output& output : own) {
    const Output* reference = find_output(twin, output.name);
    const Argument& argument = argument_named(subject, output.name);
    if (reference == nullptr || has_only_python_check(argument)) continue;
    // Twins that each meet a bound around the expected value may be twice that apart.
    const std::uint64_t slack = argument.expected.kind == Fill::Kind::none ? 1 : 2;
    const OutputFinding finding = check_output(argument, output, *reference, probe, slack);
    merge(total, finding.difference);
    check.twin = twin_name;
    check.twin_agrees = check.twin_agrees.value_or(true) && !finding.problem;
    if (finding.problem && !result.problem) {
      result.problem =
          fmt::format("it differs from its twin on {}: {}", twin_name, *finding.problem);
    }
  }
  if (check.twin && !check.against) {
    check.against = "twin";
    record(total, check);
  }
}

std::vector<OutputSample> samples_of(const Case& subject, const Arrays& inputs,
                                     const Outputs& outputs) {
  RoundingProbe probe(subject, inputs, {}, false);
  std::vector<OutputSample> samples;
  for (const Output& output : outputs) {
    const Argument& argument = argument_named(subject, output.name);
    if (has_only_python_check(argument)) continue;
    const bool capped = is_float(output.values->scalar()) && probe.typical_input();
    samples.push_back(
        sample_of(output, argument.check, capped ? rms_cap(output, probe) : HUGE_VAL));
    samples.back().expected = argument.expected.kind != Fill::Kind::none;
  }
  return samples;
}

}  // namespace xrun

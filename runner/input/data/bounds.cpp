// Decides whether one output is close enough to its reference, and says what that is worth.
#include "data/bounds.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xrun {
namespace {

std::string with_count(const Difference& difference, const Output& actual,
                       const Output& reference) {
  return fmt::format("{} ({} of {} differ)", difference.first, difference.mismatches,
                     std::max(actual.count, reference.count));
}

// Leaves only the mismatches that rounding does not explain.
void drop_explained(const Argument& argument, const Output& actual, const Output& reference,
                    RoundingProbe& probe, Difference& difference) {
  const auto left = probe.unexplained(argument, actual, reference, difference);
  difference.mismatches = difference.mismatches * left.size() / difference.failed.size();
  if (!left.empty()) difference.first = describe_value(actual, reference, left[0], argument.check);
}

// A few huge values raise the rms, and with it the default bound of all the others. So the rms is
// capped near a typical value, and what then fails must be explained by rounding.
void check_beside_large_values(const Argument& argument, const Output& actual,
                               const Output& reference, RoundingProbe& probe, std::uint64_t slack,
                               OutputFinding& finding) {
  const double rms = finding.difference.rms;
  const double cap = rms_cap(reference, probe);
  if (rms <= cap) return;
  Difference tight = compare(actual, reference, argument.check, static_cast<double>(slack), cap);
  const std::uint64_t allowed = slack * argument.check.allow;
  if (tight.mismatches <= allowed) return;
  if (!probe.typical_input()) {
    finding.weakness = fmt::format(
        "the large values of '{}' loosen the bound of its small ones, so it passes though {}. With "
        "no float input, xrun cannot tell whether that is rounding; set `check: {{abs, rel}}`",
        actual.name, tight.first);
    return;
  }
  drop_explained(argument, actual, reference, probe, tight);
  if (tight.mismatches <= allowed) return;
  finding.problem =
      with_count(tight, actual, reference) +
      "; the large values beside it do not loosen its bound, but a `check:` with `abs` would";
  finding.difference = std::move(tight);
}

// To one digit.
double rounded_up(double value) {
  const double unit = std::pow(10, std::floor(std::log10(value)));
  return std::ceil(value / unit) * unit;
}

std::optional<double> only_value_of(const Output& output) {
  constexpr std::uint64_t many = 64;
  std::optional<double> value;
  std::uint64_t count = 0;
  for (std::uint64_t i = 0; i < output.count; ++i) {
    if (!is_written(output, i)) continue;
    if (count++ == 0) value = output.values->real(i);
    if (value != output.values->real(i)) return std::nullopt;
  }
  return count >= many ? value : std::nullopt;
}

}  // namespace

double rms_cap(const Output& reference, RoundingProbe& probe) {
  const TypicalSize typical = typical_size(reference);
  // Where values rise smoothly to the largest, the small ones may come from a difference of large
  // ones, as in the tail of 1 + tanh(x). That leaves errors which no change of an input moves.
  return 4 *
         std::max(typical.median * (typical.has_gap ? 1 : 100), probe.typical_input().value_or(0));
}

OutputFinding check_output(const Argument& argument, const Output& actual, const Output& reference,
                           RoundingProbe& probe, std::uint64_t slack) {
  OutputFinding finding{compare(actual, reference, argument.check, static_cast<double>(slack))};
  const Difference& difference = finding.difference;
  if (difference.mismatches > slack * argument.check.allow) {
    finding.problem = with_count(difference, actual, reference) +
                      rounding_remark(argument, actual, reference, difference, probe).value_or("");
    return finding;
  }
  if (difference.max_abs == 0 || !is_float(actual.values->scalar())) return finding;
  if (difference.rms > 0)
    check_beside_large_values(argument, actual, reference, probe, slack, finding);
  if (finding.problem) return finding;
  if (const auto way = bias_of(actual, reference, argument.check, difference.rms)) {
    finding.warning = fmt::format(
        "'{}' is within its bound, but nearly every element is off the same way ({}), which "
        "rounding rarely does; look for a wrong factor or offset, or tighten `check`",
        actual.name, *way);
  }
  return finding;
}

OutputFinding check_output_leniently(const Argument& argument, const Output& actual,
                                     const Output& reference, RoundingProbe& probe) {
  constexpr std::uint64_t slack = 8;
  OutputFinding finding{compare(actual, reference, argument.check, slack)};
  Difference& difference = finding.difference;
  const std::uint64_t allowed = slack * argument.check.allow;
  if (difference.mismatches <= allowed) {
    if (difference.max_abs > 0 && difference.rms > 0)
      check_beside_large_values(argument, actual, reference, probe, slack, finding);
  } else if (!probe.is_small(actual, reference, difference)) {
    drop_explained(argument, actual, reference, probe, difference);
    if (difference.mismatches > allowed)
      finding.problem = with_count(difference, actual, reference);
  }
  return finding;
}

std::optional<std::string> rounding_remark(const Argument& argument, const Output& actual,
                                           const Output& reference, const Difference& difference,
                                           RoundingProbe& probe) {
  if (!has_default_bound(argument.check) || !probe.is_small(actual, reference, difference))
    return std::nullopt;
  const double share = default_share(actual.values->scalar(), reference.values->scalar());
  const auto bound_at = [&](std::uint64_t i) {
    return share * (std::abs(reference.values->real(i)) + difference.rms);
  };
  double worst = 0;
  bool near = true;
  for (const std::uint64_t i : difference.failed) {
    const double error = std::abs(actual.values->real(i) - reference.values->real(i));
    worst = std::max(worst, error);
    near = near && error <= 4 * bound_at(i);
  }
  // In 16 bits, the last bit of an input moves an output about as far as many real mistakes do.
  if (bias_of(actual, reference, argument.check, difference.rms) && share > 1e-4)
    return std::nullopt;
  const bool explained = probe.unexplained(argument, actual, reference, difference).empty();
  if (!explained && !near) return std::nullopt;
  return fmt::format(
      "; this {} rounding, as when floats are added in another order or by atomics. The bound "
      "there is {:.3g}; if the kernel is right, set `check: {{abs: {:g}, rel: {:g}}}`",
      explained ? "looks like" : "is close to the bound, and may be",
      bound_at(difference.failed[0]), rounded_up(std::max(5 * worst, 2 * share * difference.rms)),
      2 * share);
}

std::optional<std::string> weakness_of(const Argument& argument, const Output& reference,
                                       const Arrays& inputs) {
  // A kernel that updates some fields of a struct must leave the others exactly as they were.
  const bool is_field = argument.part && argument.fill.kind != Fill::Kind::owner;
  if (is_field && inputs.contains(argument.name) &&
      reference.count <= inputs.at(argument.name)->size() &&
      compare({argument.name, inputs.at(argument.name), reference.count}, reference, {.abs = 0})
              .mismatches == 0)
    return std::nullopt;
  if (const auto value = only_value_of(reference)) {
    return fmt::format(
        "the reference for '{}' is {:g} everywhere, so a wrong kernel can pass; choose inputs that "
        "make it vary",
        argument.name, *value);
  }
  if (argument.access == Access::inout && !argument.check.any_order &&
      inputs.contains(argument.name)) {
    const auto passes_untouched = [&](std::uint64_t count) {
      Output part = reference;
      part.count = std::min({count, reference.count, inputs.at(argument.name)->size()});
      return compare({argument.name, inputs.at(argument.name), part.count}, part, argument.check)
                 .mismatches <= argument.check.allow;
    };
    // The first few values nearly always settle it.
    if (reference.count > 0 && passes_untouched(256) && passes_untouched(reference.count))
      return fmt::format(
          "leaving '{}' as it was would pass too; choose inputs that change it more, or tighten "
          "its `check`",
          argument.name);
  }
  if (!zeros_would_pass(element_type(argument).scalar, reference, argument.check))
    return std::nullopt;
  return fmt::format("all zeros in '{}' would pass too; {}", argument.name,
                     has_default_bound(argument.check) && argument.check.allow == 0
                         ? "choose inputs that give another result"
                         : "tighten its `check`");
}

}  // namespace xrun

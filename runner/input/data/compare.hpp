// Holds one output to a reference, value by value.
#pragma once

#include <cmath>
#include <memory>

#include "data/array.hpp"
#include "model/row.hpp"

namespace xrun {

// The judged part of one buffer after a launch, or what is expected of it.
struct Output {
  std::string name;
  std::shared_ptr<const Array> values;
  std::uint64_t count = 0;      // leading values that are judged
  std::vector<bool> unwritten;  // empty if all are written
  std::string digest;           // of the judged bytes; empty unless it is already known
};

inline bool is_written(const Output& output, std::uint64_t i) {
  return i < output.count && (output.unwritten.empty() || !output.unwritten[i]);
}

inline std::span<const std::byte> judged_bytes(const Output& output) {
  return output.values->bytes().first(output.count * output.values->width());
}
std::string shown(const Output& output, std::uint64_t i);  // "1.5", or "unwritten"

// The written values in rising order, NaN last.
Output sorted(const Output& output);

struct Difference {
  std::uint64_t mismatches = 0;
  // Unknown once a mismatch has no size: a NaN, an infinity, or a value that one side lacks.
  bool measurable = true;
  double max_abs = 0;
  double max_rel = 0;  // over references other than 0
  double max_ulp = 0;
  std::string first;                  // "y[3] is nan, and the reference is 1.5"
  std::vector<std::uint64_t> failed;  // the mismatches; where they are dense, one in 64 of them
  double rms = 0;                     // of the reference, if the default bound applied
};

inline bool has_default_bound(const Check& check) { return !check.abs && !check.rel && !check.ulp; }
// The default bound of a value is this share of its reference, plus this share of their rms.
double default_share(Scalar own, Scalar reference);

// `slack` multiplies the bounds. The default bound takes the rms as at most `rms_cap`.
Difference compare(const Output& actual, const Output& reference, const Check& check,
                   double slack = 1, double rms_cap = HUGE_VAL);
// "y[3] is nan, and the reference is 1.5"
std::string describe_value(const Output& actual, const Output& reference, std::uint64_t i,
                           const Check& check);

// Whether an output of all zeros would pass.
bool zeros_would_pass(Scalar own, const Output& reference, const Check& check);
// "too high", "too close to zero" and so on, if nearly all values err one way, and not by their
// last digit.
std::optional<std::string> bias_of(const Output& actual, const Output& reference,
                                   const Check& check, double rms);

void merge(Difference& total, const Difference& part);

OutputSample sample_of(const Output& output, const Check& check, double rms_cap);

}  // namespace xrun

// Decides from what two launches left in the buffers whether a case computed the right thing.
#pragma once

#include "data/rounding.hpp"
#include "data/values.hpp"

namespace xrun {

// They differ in every bit. Read as floats, the first is almost 0 and the second is huge, so a
// kernel that adds to its output gives two different results.
inline constexpr std::array poisons{std::byte{0xA5}, std::byte{0x5A}};

using Outputs = std::vector<Output>;

// It is then held neither to the baseline nor to a twin.
inline bool has_only_python_check(const Argument& argument) {
  return argument.check.python && argument.expected.kind == Fill::Kind::none;
}

struct OutputCheck {
  std::optional<CheckResult> check;
  std::optional<std::string> problem;  // makes the case a mismatch
  std::vector<std::string> warnings;
};

struct CheckRules {
  bool has_rivals = true;       // other cases depend on the baseline's outputs
  bool lenient = false;         // the spec's bounds were not chosen for these inputs
  std::uint64_t seed_step = 0;  // the inputs are those of the case's seed plus this
};

// Holds what a group's cases are compared with.
class OutputChecker {
 public:
  explicit OutputChecker(Values& values, CheckRules rules = {}) : values_(&values), rules_(rules) {}

  // The first call with `is_baseline` sets the reference, if that case has no problem. `launches`
  // has the output buffers after the launch with each poison. Throws expr::Error.
  OutputCheck check(const Case& given, const Arrays& inputs, const std::array<Arrays, 2>& launches,
                    bool is_baseline, const Rerun& rerun = {});

  [[nodiscard]] const std::optional<Outputs>& reference() const { return reference_; }
  [[nodiscard]] Case with_own_seed(const Case& subject) const {
    return with_seed(subject, subject.seed + rules_.seed_step);
  }
  void forget_large_expected();  // they are made again if they are needed

 private:
  struct Findings;

  void examine(const Case& subject, const Argument& argument, const Arrays& inputs,
               const std::array<Arrays, 2>& launches, Findings& findings);
  void examine_with_python(const Case& subject, const Argument& argument, const Arrays& inputs,
                           const std::array<Arrays, 2>& launches, const std::array<Output, 2>& seen,
                           Findings& findings);
  [[nodiscard]] std::optional<Output> baseline_output_for(const Argument& argument) const;
  const Output& expected_of(const Case& subject, const Argument& argument, std::uint64_t count,
                            const Arrays& inputs, std::vector<std::string>& weaknesses);

  struct Expected {
    std::string key;
    Output output;
    bool tells_count = false;
  };
  struct BaselineRun {
    Case subject;
    Arrays inputs;
    std::array<Arrays, 2> launches;
  };

  Values* values_;
  CheckRules rules_;
  std::optional<Outputs> reference_;
  BaselineRun baseline_;                      // what the reference was taken from
  std::map<std::string, Expected> expected_;  // by name
};

// Compares a baseline's outputs with those of the first device's baseline.
void check_twin(const Case& subject, const Outputs& own, const Outputs& twin,
                const std::string& twin_name, RoundingProbe& probe, OutputCheck& result);

std::vector<OutputSample> samples_of(const Case& subject, const Arrays& inputs,
                                     const Outputs& outputs);

}  // namespace xrun

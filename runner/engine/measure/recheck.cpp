// Checks a case again after its samples, since state may build up and a race may show only rarely.
#include "measure/recheck.hpp"

#include <fmt/format.h>

#include "common/clock.hpp"

namespace xrun {
namespace {

bool must_be_exact(const Argument& argument) {
  const Check& check = argument.check;
  return !is_float(element_type(argument).scalar) && has_default_bound(check) && check.allow == 0 &&
         !check.count && !check.any_order && check.enabled && !has_only_python_check(argument);
}

}  // namespace

// A sample leaves only a hash behind. Other bits may be harmless, such as those of floats added in
// another order, so the case runs until that happens again and the values can be looked at.
void recheck(Checker& checker, ReadyCase& ready, bool is_baseline, const Checked& first,
             std::span<const GuardedBuffer* const> changed, const OnDevice& on_device,
             Measurement& measurement) {
  const int least_launches = ready.has_variables ? 8 : 1;
  const Stopwatch trying;
  bool explained = changed.empty();
  for (int launch = 0; launch < least_launches || (!explained && trying.seconds() < 0.5);
       ++launch) {
    const Checked again = checker.check(ready, is_baseline, on_device, &first);
    explained = explained || again.first.outputs != first.first.outputs;
    if (!again.result.problem) continue;
    measurement.status = Status::mismatch;
    measurement.check = again.result.check;
    measurement.message = "after the last sample, " + *again.result.problem;
    return;
  }
  for (const GuardedBuffer* buffer : changed) {
    const Argument& argument = *checked_arguments(ready, *buffer).at(0);
    const std::string text =
        fmt::format("a timed launch left other values in '{}' than the checked ones",
                    argument.part ? argument.part->owner : argument.name);
    // The hash is of the whole buffer, so it may have been another part that changed.
    if (!argument.part && must_be_exact(argument)) {
      measurement.status = Status::mismatch;
      measurement.message = text + ": the kernel has a race, or reads memory that nothing wrote";
    } else if (!explained && measurement.check) {
      measurement.check->weak = true;
      measurement.warnings.push_back(
          "the check is weak: " + text +
          ", too rarely to tell rounding from a race; --sanitize looks for races");
    }
  }
}

}  // namespace xrun

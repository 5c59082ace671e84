// Decides between NVRTC and nvcc, once for each CUDA file of an experiment.
#include "run/compiler_choice.hpp"

#include <set>

namespace xrun {
namespace {

// "file:line", or the whole message if it has no such start.
std::string_view place_of_error(std::string_view message) {
  return message.substr(0, message.find(": "));
}

// None if NVRTC will do for this step.
std::optional<FileCompiler> judge(const Case& subject, Step step,
                                  const CompilerChoices::Trial& trial) {
  step.compiler = CompilerChoice::nvrtc;
  const Build quick = trial(subject, step);
  if (quick.outcome != BuildOutcome::failed) return std::nullopt;
  step.compiler = CompilerChoice::nvcc;
  const Build whole = trial(subject, step);
  if (whole.outcome == BuildOutcome::failed && whole.compiler.empty())
    return FileCompiler{.lacks_nvcc = true};
  // If both fail in the same place, the mistake is the case's own.
  if (whole.outcome == BuildOutcome::failed &&
      place_of_error(whole.message) == place_of_error(quick.message))
    return std::nullopt;
  return FileCompiler{CompilerChoice::nvcc};
}

FileCompiler decide(const PlannedGroup& first, const Case& subject, const Step& step,
                    const CompilerChoices::Trial& trial) {
  constexpr std::size_t most_variants = 16;
  std::set<std::uint32_t> seen;
  std::size_t tried = 0;
  for (std::size_t index = 0; index < first.points.size() && tried < most_variants; ++index) {
    if (!seen.insert(first.points[index].variant).second) continue;
    const Case other = resolve_case(first, index);
    for (const Step& its : other.steps) {
      if (its.file != step.file || its.host || its.compiler != CompilerChoice::automatic) continue;
      ++tried;
      if (const auto found = judge(other, its, trial)) return *found;
    }
  }
  return (tried == 0 ? judge(subject, step, trial) : std::nullopt).value_or(FileCompiler());
}

}  // namespace

FileCompiler CompilerChoices::of(const PlannedGroup& first, const Case& subject, const Step& step,
                                 const Trial& trial) {
  std::unique_lock lock(mutex_);
  Decision& decision = decisions_[{&first, step.file}];
  lock.unlock();
  std::unique_lock deciding(decision.deciding, std::try_to_lock);
  // While another thread decides, this one starts on the build that it will most likely need.
  if (!deciding && !decision.known) {
    Step likely = step;
    likely.compiler = CompilerChoice::nvrtc;
    trial(subject, likely);
  }
  if (!deciding) deciding.lock();
  if (!decision.compiler) decision.compiler = decide(first, subject, step, trial);
  decision.known = true;
  return *decision.compiler;
}

}  // namespace xrun

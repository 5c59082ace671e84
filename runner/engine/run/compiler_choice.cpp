// Decides between NVRTC and nvcc, once for each CUDA file of an experiment.
#include "run/compiler_choice.hpp"

#include <future>
#include <set>

namespace xrun {
namespace {

// "file:line", or the whole message if it has no such start.
std::string_view place_of_error(std::string_view message) {
  return message.substr(0, message.find(": "));
}

// None if NVRTC will do for this step.
std::optional<FileCompiler> judge(const Case& subject, Step step, const Build& quick,
                                  const CompilerChoices::Trial& trial) {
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

// The first and the last case of each variant.
std::set<std::size_t> deciding_cases(const PlannedGroup& group) {
  constexpr std::size_t most_variants = 16;
  std::map<std::uint32_t, std::pair<std::size_t, std::size_t>> ends;
  for (std::size_t index = 0; index < group.points.size(); ++index)
    ends.try_emplace(group.points[index].variant, index, index).first->second.second = index;
  std::set<std::size_t> cases;
  for (const auto& [variant, own] : ends) {
    if (variant < most_variants) cases.insert({own.first, own.second});
  }
  return cases;
}

FileCompiler decide(const PlannedGroup& first, const Case& subject, const Step& step,
                    const CompilerChoices::Trial& trial) {
  std::vector<std::pair<Case, Step>> steps;
  for (const std::size_t index : deciding_cases(first)) {
    const Case other = resolve_case(first, index);
    for (const Step& its : other.steps) {
      if (its.file == step.file && !its.host && its.compiler == CompilerChoice::automatic)
        steps.emplace_back(other, its);
    }
  }
  if (steps.empty()) steps.emplace_back(subject, step);
  std::vector<std::future<Build>> quick;
  for (auto& [owner, its] : steps) {
    its.compiler = CompilerChoice::nvrtc;
    quick.push_back(std::async(std::launch::async, trial, owner, its));
  }
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (const auto found =
            judge(steps[index].first, steps[index].second, quick[index].get(), trial))
      return *found;
  }
  return {};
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

// Decides between NVRTC and nvcc, once for each CUDA file of an experiment.
#include "run/compiler_choice.hpp"

#include <algorithm>
#include <future>

#include "common/text.hpp"

namespace xrun {
namespace {

// Of a message that starts with "file:line: ". Any other stands for itself.
std::pair<std::string_view, std::uint64_t> place_of_error(std::string_view message) {
  const std::string_view place = message.substr(0, message.find(": "));
  const auto colon = place.rfind(':');
  return {place.substr(0, colon), leading_number(place.substr(colon + 1)).value_or(0)};
}

// If nvcc stops no later in the same file, the mistake is the case's own.
bool gets_further(const Build& nvcc, const Build& nvrtc) {
  const auto [file, line] = place_of_error(nvcc.message);
  const auto [other_file, other_line] = place_of_error(nvrtc.message);
  return file != other_file || line > other_line;
}

std::vector<CaseConfig> deciding_cases(const PlannedGroup& group) {
  constexpr std::size_t most_variants = 16;
  std::vector<CaseConfig> cases;
  for (const CaseConfig& end : group.ends) {
    if (end.variant < most_variants && std::ranges::count(cases, end) == 0) cases.push_back(end);
  }
  return cases;
}

FileCompiler decide(const PlannedGroup& first, const Case& subject, const Step& step,
                    const CompilerChoices::Trial& trial) {
  std::vector<std::pair<Case, Step>> steps;
  for (const CaseConfig& config : deciding_cases(first)) {
    const Case other = resolve_case(first, config);
    for (const Step& its : other.steps) {
      if (its.file == step.file && !its.host && its.compiler == CompilerChoice::automatic)
        steps.emplace_back(other, its);
    }
  }
  if (steps.empty()) steps.emplace_back(subject, step);
  std::vector<std::shared_future<Build>> quick;
  for (auto& [owner, its] : steps) {
    its.compiler = CompilerChoice::nvrtc;
    quick.emplace_back(std::async(std::launch::async, trial, owner, its));
  }
  const auto failed = [](const auto& build) { return build.get().outcome == BuildOutcome::failed; };
  const bool all_failed = std::ranges::all_of(quick, failed);
  for (std::size_t index = 0; index < steps.size(); ++index) {
    auto& [owner, its] = steps[index];
    if (!failed(quick[index]) || owner.expect == Status::build_failed) continue;
    its.compiler = CompilerChoice::nvcc;
    const Build whole = trial(owner, its);
    if (whole.outcome == BuildOutcome::failed && whole.compiler.empty())
      return {.lacks_nvcc = true};
    if (whole.outcome != BuildOutcome::failed ||
        (all_failed && gets_further(whole, quick[index].get())))
      return {CompilerChoice::nvcc};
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

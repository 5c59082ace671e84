// A case with its builds, and all that can be known of it without a device.
#include "run/prepared_case.hpp"

#include <algorithm>

#include "common/hash.hpp"
#include "common/text.hpp"
#include "data/keys.hpp"
#include "measure/preflight.hpp"
#include "measure/signature_check.hpp"

namespace xrun {
namespace {

Status status_of(BuildOutcome outcome) {
  constexpr std::array statuses{Status::ok, Status::build_failed, Status::skipped,
                                Status::build_failed, Status::timeout};
  return statuses.at(static_cast<std::size_t>(outcome));
}

void describe_resources(const Backend& backend, const Target& target, PreparedCase& prepared) {
  const Case& subject = prepared.built.subject;
  const std::vector<Build>& builds = prepared.built.builds;
  // How a host function launches its kernels is unknown, and so is their occupancy.
  if (is_host_function(subject)) prepared.resources = builds[0].resources;
  for (std::size_t i = 0; i < subject.steps.size() && !is_host_function(subject); ++i) {
    const std::uint64_t dynamic = dynamic_shared_bytes(subject, subject.steps[i]);
    Resources resources = builds[i].resources;
    const auto occupancy =
        backend.occupancy(target, resources, volume(subject.steps[i].geometry.block), dynamic);
    resources.occupancy = occupancy ? std::optional(occupancy->share) : std::nullopt;
    resources.occupancy_limit = occupancy ? occupancy->limit : std::nullopt;
    if (resources.shared_bytes) *resources.shared_bytes += static_cast<std::int64_t>(dynamic);
    // On a device, the driver has the last word.
    const auto why =
        target.device ? std::nullopt : unlaunchable(subject.steps[i], builds[i], resources);
    if (why) prepared.outcome = {.status = Status::skipped, .message = why};
    prepared.resources = i == 0 ? resources : largest(prepared.resources, resources);
  }
}

void describe_code(const Fingerprints& fingerprints, PreparedCase& prepared) {
  const Case& subject = prepared.built.subject;
  const std::vector<Build>& builds = prepared.built.builds;
  const std::vector<std::string> inputs = input_keys(fingerprints.by_content(subject));
  Key key;
  std::vector<bool> passed(inputs.size());
  for (const Call& call : calls_of(subject)) {
    const Build& build = builds[call.step];
    // Where the compiler shows no code, two cases count as the same only if they share a build.
    key.add(build.code.empty() ? prepared.build_keys[call.step] : build.code,
            build.resources.shared_bytes);
    add_geometry(key, call.geometry);
    for (const std::size_t argument : call.arguments) {
      key.add(inputs[argument]);
      passed[argument] = true;
    }
    if (prepared.code_kind != "source")
      prepared.code_kind = build.code.empty() ? "source" : build.code_kind;
  }
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (!passed[i] && subject.arguments[i].on_device) key.add(inputs[i]);
  }
  prepared.code_digest = key.digest(16);
  Key values;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Argument& argument = subject.arguments[i];
    if (argument.access == Access::value || argument.fill.kind != Fill::Kind::none)
      values.add(inputs[i]);
  }
  prepared.input_digest = values.digest(16);
}

// A source that also tests for NVRTC was written for both compilers.
bool asks_for_nvcc(const SourceNames& names) {
  return names.tested.contains("__NVCC__") && !names.tested.contains("__CUDACC_RTC__");
}

// Settles the step's compiler, and adds its build to the case.
const Build& build_step(RunContext& context, const GroupPlan& plan, Step& step,
                        PreparedCase& prepared) {
  const Target& target = *plan.group.target;
  const Case& subject = prepared.built.subject;
  const auto job_for = [&](const Case& owner, const Step& its) {
    return make_job(owner, its, target, context.sources, context.disassemble || plan.needs.assembly,
                    plan.group.timing.timeout_s);
  };
  const auto trial = [&](const Case& owner, const Step& its) {
    return context.builder.build(job_for(owner, its), true);
  };
  FileCompiler compiler{step.compiler};
  const bool chooses =
      target.language == "cuda" && !step.host && step.compiler == CompilerChoice::automatic;
  if (chooses) compiler = context.compilers.of(*plan.first_group, subject, step, trial);
  step.compiler = compiler.choice;
  const BuildJob job = job_for(subject, step);
  prepared.build_keys.push_back(job.key);
  Build& build = prepared.built.builds.emplace_back(context.builder.build(job));
  if (chooses && step.compiler == CompilerChoice::nvrtc && asks_for_nvcc(job.source->names)) {
    build.warnings.emplace_back(
        "the source tests __NVCC__, which NVRTC does not define; set `compiler: nvcc` to build "
        "what nvcc would, or `compiler: nvrtc` to keep this");
  }
  if (compiler.lacks_nvcc) {
    build.message +=
        "; if this is host code, which NVRTC cannot compile, install nvcc (the CUDA Toolkit) or "
        "set XRUN_NVCC";
  } else if (step.compiler == CompilerChoice::nvrtc &&
             contains(build.message, "open source file")) {
    build.message += "; if that is a header of the host's, set `compiler: nvcc`";
  }
  return build;
}

}  // namespace

PreparedCase prepare_case(RunContext& context, const GroupPlan& plan,
                          const Fingerprints& fingerprints, std::uint32_t index,
                          const CaseConfig& config) {
  const Target& target = *plan.group.target;
  PreparedCase prepared{.index = index, .built = {resolve_case(plan.group, config)}};
  const Case& subject = prepared.built.subject;
  prepared.built.work = work_of(subject.metrics, plan.group.spec->objective).value_or(1);
  prepared.fingerprint = fingerprints.of(subject);
  prepared.source_digest = fingerprints.source_digest(subject);
  const auto refuse = [&](Status status, const std::optional<std::string>& why) {
    if (why && !prepared.outcome) prepared.outcome = {.status = status, .message = why};
  };
  refuse(Status::skipped, exceeded_limit(subject, target));
  if (prepared.outcome) return prepared;

  for (Step& step : prepared.built.subject.steps) {
    const Build& build = build_step(context, plan, step, prepared);
    std::ranges::copy(build.warnings, std::back_inserter(prepared.warnings));
    for (const Macro& macro : step.macros) {
      const auto unused = plan.unused_defines.find(macro.name);
      if (unused != plan.unused_defines.end() &&
          std::ranges::count(prepared.warnings, unused->second) == 0)
        prepared.warnings.push_back(unused->second);
    }
    if (build.outcome != BuildOutcome::built) refuse(status_of(build.outcome), build.message);
  }
  if (prepared.outcome) return prepared;

  describe_resources(backend_for(context.backends, target.provider), target, prepared);
  describe_code(fingerprints, prepared);
  for (std::size_t i = 0; i < subject.steps.size(); ++i) {
    if (const auto& signature = prepared.built.builds[i].signature) {
      refuse(Status::launch_failed, signature_problem(subject, subject.steps[i], *signature));
      if (target.device)
        refuse(Status::launch_failed, launch_problem(subject.steps[i], *signature));
    }
  }
  if (!prepared.outcome && !target.device) prepared.outcome = {.status = Status::compiled};
  return prepared;
}

}  // namespace xrun

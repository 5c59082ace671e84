// Launches a case once, in a worker that is started under a sanitizer or a profiler.
#include "run/tool_pass.hpp"

#include "common/hash.hpp"

namespace xrun {
namespace {

LaunchOnce launch_request(RunContext& context, const Target& target, const SanitizerPass& pass,
                          const Case& subject, double timeout_s) {
  LaunchOnce request{target,    pass.simulates ? std::optional(pass.tool) : std::nullopt,
                     subject,   {},
                     timeout_s, context.values};
  for (const Step& step : subject.steps) {
    const BuildJob job = make_job(subject, step, target, context.sources, false, timeout_s);
    BuildRequest& build = request.builds.emplace_back(job.request);
    build.source = with_macros(*job.source, job.macros);
    build.warp_order = pass.warp_order;
    std::ranges::copy(pass.build_options, std::back_inserter(build.options));
  }
  return request;
}

}  // namespace

ToolOutcome launch_under_tool(RunContext& context, const Target& target, const SanitizerPass& pass,
                              const Case& subject, double timeout_s) {
  throw_if_stopping();
  const fs::path log_file = context.workers.scratch() / random_token();
  std::vector<std::string> command = pass.command;
  command.push_back(log_file);
  ToolOutcome outcome;
  try {
    const auto worker = context.workers.start(command);
    const auto done = worker->call<Done>(launch_request(context, target, pass, subject, timeout_s));
    outcome = {.problem = done.problem, .warning = done.warning};
    worker->wait_for_exit();
  } catch (const WorkerFailure& failure) {
    outcome = {.problem = failure.what(), .timed_out = failure.status == Status::timeout};
  }
  // On a full disk, an empty log would pass for a clean one.
  context.workers.require_room();
  outcome.log = read_file(log_file).value_or("");
  return outcome;
}

}  // namespace xrun

// Counts what a case does, in a pass of its own under the vendor's profiler.
#include "run/profiler.hpp"

#include "common/hash.hpp"
#include "run/tool_pass.hpp"

namespace xrun {

Counters profile_case(RunContext& context, const Target& target, const Case& subject,
                      const Timing& timing) {
  const Backend& backend = backend_for(context.backends, target.provider);
  const fs::path folder = context.workers.scratch() / random_token();
  const SanitizerPass pass{
      .command = backend.profiler_command(folder / "report", timing.cache == CacheMode::cold),
      .build_options = {"-lineinfo"}};
  make_folders(folder);
  // The profiler replays each kernel many times, and saves and restores its buffers in between.
  const double timeout_s = 120 + 50 * timing.timeout_s;
  const ToolOutcome outcome = launch_under_tool(context, target, pass, subject, timeout_s);
  if (outcome.timed_out) throw LimitError("the profiler took too long; raise --timeout");
  Counters counters;
  try {
    counters = backend.read_profiler_log(outcome.log);
  } catch (const LimitError& error) {
    if (!outcome.problem) throw;
    throw LimitError(std::string(error.what()) + "; under it, " + *outcome.problem);
  }
  if (outcome.problem) throw LimitError("under the profiler, " + *outcome.problem);
  for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
    counters.report = context.writer.keep_profile(
        file, folder_name(label_of(subject)) + "-" + subject.id + file.path().extension().string());
  }
  fs::remove_all(folder);
  return counters;
}

}  // namespace xrun

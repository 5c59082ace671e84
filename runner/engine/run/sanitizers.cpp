// Runs cases under a sanitizer, each pass in a worker of its own.
#include "run/sanitizers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/host.hpp"
#include "run/tool_pass.hpp"

namespace xrun {
namespace {

SanitizerLog run_pass(RunContext& context, const Target& target, const SanitizerPass& pass,
                      const Case& subject, double timeout_s) {
  const Cores::Lease lease = context.cores.lease(Cores::Use::build);
  auto [text, problem, warning, timed_out] =
      launch_under_tool(context, target, pass, subject, timeout_s);
  const SanitizerLog log = backend_for(context.backends, target.provider).read_sanitizer_log(text);
  if (log.finding) return {fmt::format("{} found: {}", pass.tool, *log.finding)};
  if (timed_out) {
    problem = fmt::format(
        "it passed the timeout of {} s; raise --timeout, or use a smaller problem", timeout_s);
  } else if (log.trouble && (!problem || !text.empty())) {
    problem = log.trouble;
  }
  if (!problem) return {.warning = warning};
  return {.trouble = fmt::format("not sanitized, since {} did not finish: {}", pass.tool, *problem),
          .timed_out = timed_out};
}

// Each pass has a copy of the buffers, and the tool keeps several bytes of its own for each byte.
bool can_run_at_once(const Target& target, std::span<const Case> cases) {
  double most = 0;
  for (const Case& subject : cases) {
    double bytes = 0;
    for (const Argument& argument : subject.arguments)
      bytes += static_cast<double>(byte_size(argument));
    most = std::max(most, bytes);
  }
  const std::uint64_t room =
      std::min(device_of(target).memory_bytes, available_memory().value_or(UINT64_MAX));
  return (64 * most + 1e9) * allowed_cores() < static_cast<double>(room);
}

}  // namespace

std::vector<SanitizerLog> run_sanitizers(RunContext& context, const Target& target,
                                         std::span<const SanitizerPass> passes,
                                         std::span<const Case> cases, double timeout_s) {
  std::vector<SanitizerLog> logs(cases.size() * passes.size());
  const bool shares_device = passes[0].simulates || !device_of(target).exclusive;
  const std::uint64_t piece = shares_device && can_run_at_once(target, cases) ? 1 : logs.size();
  const auto run = [&](std::uint64_t at) {
    logs[at] =
        run_pass(context, target, passes[at % passes.size()], cases[at / passes.size()], timeout_s);
  };
  for_each_piece(logs.size(), piece, [&](std::uint64_t begin, std::uint64_t end) {
    for (std::uint64_t at = begin; at < end; ++at) run(at);
  });
  // A tool that failed may only have been in the way of its other copies, so it gets a try alone.
  // Copies that share a GPU also hang now and then. If a pass times out alone too, it is just slow.
  bool is_slow = piece > 1 || logs.size() == 1 || passes[0].simulates;
  for (std::size_t at = 0; at < logs.size(); ++at) {
    if (!logs[at].trouble || (logs[at].timed_out && is_slow)) continue;
    run(at);
    is_slow = is_slow || logs[at].timed_out;
  }
  std::vector<SanitizerLog> results(cases.size());
  for (std::size_t at = 0; at < logs.size(); ++at) {
    SanitizerLog& result = results[at / passes.size()];
    if (!result.finding) result.finding = logs[at].finding;
    if (!result.trouble) result.trouble = logs[at].trouble;
    if (!result.warning) result.warning = logs[at].warning;
  }
  return results;
}

}  // namespace xrun

// Launches a case once, in a worker that is started under a sanitizer or a profiler.
#pragma once

#include "run/context.hpp"

namespace xrun {

struct ToolOutcome {
  std::string log;
  std::optional<std::string> problem;  // why the launch did not end well
  std::optional<std::string> warning;
  bool timed_out = false;
};

ToolOutcome launch_under_tool(RunContext& context, const Target& target, const SanitizerPass& pass,
                              const Case& subject, double timeout_s);

}  // namespace xrun

// A tool that watches kernels run, and finds stray accesses, races and barriers that threads miss.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/build.hpp"

namespace xrun {

// One launch of a case, in a worker that is started under the tool.
struct SanitizerPass {
  std::string tool;                  // as messages name it
  std::vector<std::string> command;  // the path of its log follows, and then the worker's command
  std::vector<std::string> build_options;
  WarpOrder warp_order = WarpOrder::any;
  bool simulates = false;  // it stands in for the driver, with a device named like the tool
};

// A log with neither is clean.
struct SanitizerLog {
  std::optional<std::string> finding;  // its kind, file and line
  std::optional<std::string> trouble;  // why the tool could not do its job
  bool timed_out = false;
  std::optional<std::string> warning;  // what a pass that did finish could not look for
};

}  // namespace xrun

// What the coordinator and its workers say to each other. Both are the same executable.
#pragma once

#include <variant>

#include "data/values.hpp"
#include "measure/batch.hpp"

namespace xrun {

constexpr int worker_descriptor = 3;  // standard output belongs to the kernels' printf

struct Discover {
  std::string provider;
};
struct FindArchitecture {
  std::string provider;
  std::string arch;
};
struct Compile {
  Target target;
  BuildRequest request;
  double timeout_s = 0;
};
struct OpenDevice {
  Target target;
};
struct LoadSupport {
  Build build;
  ValueFolders values;
};
// Comes before a batch, and does not use the device.
struct MakeSlowValues {
  Batch batch;
};
// For a worker under a tool: builds the case, launches it once, answers, and exits.
struct LaunchOnce {
  Target target;
  std::optional<std::string> simulator;  // the name of the device to use instead
  Case subject;
  std::vector<BuildRequest> builds;
  double timeout_s = 0;
  ValueFolders values;
};
struct MeasureLimits {
  Build kernels;
};
using Request = std::variant<Discover, FindArchitecture, Compile, OpenDevice, LoadSupport, Batch,
                             LaunchOnce, MakeSlowValues, MeasureLimits>;

struct Done {
  std::optional<std::string> problem;  // both are of a LaunchOnce
  std::optional<std::string> warning;
};
struct Refusal {
  std::string message;
  bool fault = false;  // a kernel's, after which the worker ends
};
// Any number of activities and reports of work come before the one reply that ends a request.
using Reply = std::variant<Activity, Refusal, Done, Inventory, Target, Build, BatchResult, HostWork,
                           DeviceLimits>;

std::string encode(const Request& request);
std::string encode(const Reply& reply);
// Both throw if the bytes are damaged.
Request decode_request(std::string_view bytes);
Reply decode_reply(std::string_view bytes);

}  // namespace xrun

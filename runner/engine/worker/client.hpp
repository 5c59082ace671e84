// The coordinator's end of one worker process.
#pragma once

#include "common/channel.hpp"
#include "common/process.hpp"
#include "worker/protocol.hpp"

namespace xrun {

// The worker crashed or passed its time, and is dead.
struct WorkerFailure : std::runtime_error {
  WorkerFailure(const std::string& cause, Status outcome, std::optional<std::size_t> position)
      : std::runtime_error(cause), status(outcome), suspect(position) {}

  Status status;  // crashed or timeout
  std::optional<std::size_t> suspect;
  std::string occasion;  // see Activity
};

struct WorkerFolders {
  fs::path scratch;  // each worker makes its own folder in it
  fs::path shared;
  bool host_functions = false;  // see Workspace
};

class Worker {
 public:
  // With `tool`, the worker's own command is added to that one, and its output is dropped.
  explicit Worker(const WorkerFolders& folders, const std::vector<std::string>& tool = {})
      : Worker(folders, tool, Channel::connected_pair()) {}

  // Throws WorkerFailure, Interrupted, or MachineError with the worker's refusal.
  template <typename Answer>
  Answer call(const Request& request, const OnWork& on_work = {},
              const Announce& on_activity = {}) {
    return std::get<Answer>(exchange(request, on_work, on_activity));
  }
  void kill() const { process_.kill(); }
  void wait_for_exit();  // after a LaunchOnce; it is killed if that takes long

 private:
  Worker(const WorkerFolders& folders, const std::vector<std::string>& tool,
         std::pair<Channel, Channel> ends);
  Reply exchange(const Request& request, const OnWork& on_work, const Announce& on_activity);

  Channel channel_;
  FileDescriptor nowhere_;
  Process process_;
};

}  // namespace xrun

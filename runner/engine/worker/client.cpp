// The coordinator's end of one worker process.
#include "worker/client.hpp"

#include <fcntl.h>
#include <unistd.h>

#include "common/errors.hpp"
#include "common/hash.hpp"
#include "common/host.hpp"

namespace xrun {
namespace {

// For a driver to start. A node with many GPUs and no persistence daemon takes most of a minute.
constexpr double start_limit_s = 180;

std::vector<std::string> worker_command(const WorkerFolders& folders,
                                        std::vector<std::string> command) {
  const std::string program = command.empty() ? this_program : own_executable().string();
  command.insert(command.end(), {program, "worker", folders.scratch / random_token(),
                                 folders.shared, folders.host_functions ? "host" : "kernels"});
  return command;
}

}  // namespace

Worker::Worker(const WorkerFolders& folders, const std::vector<std::string>& tool,
               std::pair<Channel, Channel> ends)
    : channel_(std::move(ends.first)),
      nowhere_(tool.empty() ? FileDescriptor() : open_file("/dev/null", O_WRONLY)),
      process_(worker_command(folders, tool),
               {{nowhere_ ? nowhere_.get() : STDERR_FILENO, STDERR_FILENO},
                {STDERR_FILENO, STDOUT_FILENO},
                {ends.second.descriptor(), worker_descriptor}},
               true) {}

void Worker::wait_for_exit() {
  try {
    [[maybe_unused]] const std::string unexpected = channel_.receive(start_limit_s);
    process_.kill();
  } catch (const Channel::TimedOut&) {
    process_.kill();
  } catch (const Channel::Closed&) {  // NOLINT(bugprone-empty-catch): as it should
  }
  process_.wait();
}

Reply Worker::exchange(const Request& request, const OnWork& on_work, const Announce& on_activity) {
  Activity activity{.limit_s = start_limit_s};
  const auto failure = [&](Status status, const std::string& cause) {
    process_.kill();
    process_.wait();
    if (on_work) on_work({});
    WorkerFailure ended(cause, status, activity.suspect);
    ended.occasion = activity.occasion;
    return ended;
  };
  try {
    channel_.send(encode(request));
    for (;;) {
      const std::string bytes = channel_.receive(activity.limit_s);
      Reply reply;
      try {
        reply = decode_reply(bytes);
      } catch (const std::exception&) {
        throw failure(Status::crashed, "the worker's memory was corrupted");
      }
      if (const auto* refusal = std::get_if<Refusal>(&reply)) {
        if (refusal->fault) throw failure(Status::crashed, refusal->message);
        throw MachineError(refusal->message);
      }
      if (const auto* work = std::get_if<HostWork>(&reply)) {
        if (on_work) on_work(*work);
        continue;
      }
      if (!std::holds_alternative<Activity>(reply)) return reply;
      activity = std::get<Activity>(reply);
      if (on_activity) on_activity(activity);
    }
  } catch (const Channel::TimedOut&) {
    throw failure(Status::timeout, "it did not finish in time");
  } catch (const Channel::Closed&) {
    process_.kill();
    throw failure(Status::crashed, "its process died with " + describe_exit(process_.wait()));
  }
}

}  // namespace xrun

// The worker process: the only place where vendor code and users' kernels run.
#include "worker/server.hpp"

#include <fcntl.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "common/channel.hpp"
#include "common/errors.hpp"
#include "common/hash.hpp"
#include "measure/bare_launch.hpp"
#include "measure/session.hpp"
#include "measure/slow_values.hpp"
#include "store/run.hpp"
#include "worker/protocol.hpp"

namespace xrun {
namespace {

// Compilers print what their logs hold anyway.
class Silence : public Handle {
 public:
  Silence() { dup2(open_file("/dev/null", O_WRONLY).get(), STDERR_FILENO); }
  ~Silence() override { dup2(saved_.get(), STDERR_FILENO); }

 private:
  FileDescriptor saved_{fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)};
};

class Server {
 public:
  Server(const Backends& backends, const Channel& channel)
      : backends_(&backends), channel_(&channel) {}

  Reply operator()(const Discover& request) {
    return backend_for(*backends_, request.provider).discover();
  }
  Reply operator()(const FindArchitecture& request) {
    return backend_for(*backends_, request.provider).find_architecture(request.arch);
  }

  Reply operator()(const Compile& job) {
    auto& compiler = compilers_[target_key(job.target)];
    if (!compiler)
      compiler = backend_for(*backends_, job.target.provider).make_compiler(job.target);
    // A compiler's first build also loads its own libraries and headers.
    constexpr double first_build_allowance_s = 3;
    const bool first = !std::exchange(has_built_, true);
    // The timeout is chosen with kernels in mind, and nvcc takes seconds for even the smallest.
    const double program_allowance_s = runs_a_program(job.request) ? 120 : 0;
    announce(
        {.limit_s = job.timeout_s + program_allowance_s + (first ? first_build_allowance_s : 0)});
    const Silence silence;
    Build build = compiler->build(job.request);
    if (!build.code.empty()) build.code = sha256(build.code, 32);
    return build;
  }

  Reply operator()(const OpenDevice& request) {
    target_ = request.target;
    if (!device_) device_ = backend_for(*backends_, target_.provider).open_device(target_);
    return Done();
  }
  Reply operator()(const LoadSupport& request) {
    values_.emplace(request.values, [this](const HostWork& work) { send(work); });
    slow_values_.emplace(*values_);
    session_ = std::make_unique<Session>(*device_, target_, request.build, *values_);
    return Done();
  }
  Reply operator()(const MakeSlowValues& request) {
    announce({});
    slow_values_->make(request.batch);
    return Done();
  }
  Reply operator()(const Batch& batch) {
    return session_->measure(batch, [this](const Activity& activity) { announce(activity); });
  }
  Reply operator()(const MeasureLimits& request) {
    return session_->measure_limits(request.kernels);
  }

  // A refusal would get the tool killed before it has written its log, so every end is a Done.
  Reply operator()(const LaunchOnce& job) {
    try {
      Backend& backend = backend_for(*backends_, job.target.provider);
      const Target target = job.simulator ? simulated(backend, *job.simulator) : job.target;
      BuiltCase built{job.subject};
      Done done;
      for (const BuildRequest& request : job.builds) {
        const Build& build = built.builds.emplace_back(
            std::get<Build>((*this)(Compile{target, request, job.timeout_s})));
        if (build.outcome != BuildOutcome::built)
          return Done{"it cannot build the kernel: " + build.message};
        if (!build.message.empty()) done.warning = build.message;
      }
      announce({});
      device_ = backend.open_device(target);
      announce({.limit_s = job.timeout_s});
      Values values(job.values);
      launch_bare(*device_, values, built);
      return done;
    } catch (const std::exception& error) {
      return Done{error.what()};
    }
  }

 private:
  static Target simulated(Backend& backend, const std::string& name) {
    for (const Target& target : backend.discover().devices) {
      if (contains(model_of(target), name)) return target;
    }
    throw MachineError("it offers no device");
  }

  void announce(const Activity& activity) { send(activity); }
  void send(const Reply& reply) {
    const std::scoped_lock lock(sending_);
    channel_->send(encode(reply));
  }

  const Backends* backends_;
  const Channel* channel_;
  std::map<std::string, std::unique_ptr<Compiler>> compilers_;
  bool has_built_ = false;
  Target target_;
  std::unique_ptr<Device> device_;
  std::mutex sending_;  // values may be made in other threads
  std::optional<Values> values_;
  std::optional<SlowValues> slow_values_;
  std::unique_ptr<Session> session_;
};

Reply answer(Server& server, const Request& request) {
  try {
    return std::visit(server, request);
  } catch (const DeviceFault& fault) {
    return Refusal{fault.what(), true};
  } catch (const std::exception& error) {
    return Refusal{error.what()};
  }
}

}  // namespace

void serve_requests(const Backends& backends, const Workspace& workspace) {
  if (isfdtype(worker_descriptor, S_IFSOCK) != 1)
    throw InputError("'worker' is for xrun's own use; see xrun --help");
  fcntl(worker_descriptor, F_SETFD, FD_CLOEXEC);
  const Channel channel{FileDescriptor(worker_descriptor)};
  // A batch system signals every process of a job. Only the coordinator decides what that means, so
  // that an interrupted case is never taken for a crashed one. Blocked, since drivers set handlers.
  sigset_t stops;
  sigemptyset(&stops);
  for (const int number : {SIGINT, SIGTERM}) sigaddset(&stops, number);
  pthread_sigmask(SIG_BLOCK, &stops, nullptr);
  // Crashes are expected here, and a core file of a process with a GPU mapped is huge.
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  // Fresh pages for each group's arrays would take longer than filling them.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 64 << 20);
  make_folders(workspace.own);
  for (const auto& backend : backends) backend->prepare_process(workspace);

  // This works even while a kernel hangs, and when the coordinator was killed outright.
  const std::jthread watcher([&] {
    channel.wait_until_closed();
    kill(0, SIGKILL);
  });
  Server server(backends, channel);
  try {
    for (;;) {
      const Request request = decode_request(channel.receive());
      const Reply reply = answer(server, request);
      std::fflush(stdout);
      channel.send(encode(reply));
      // A tool writes its summary when the program exits by itself.
      if (std::holds_alternative<LaunchOnce>(request)) std::exit(0);
    }
  } catch (const Channel::Closed&) {
    kill(0, SIGKILL);
  }
}

}  // namespace xrun

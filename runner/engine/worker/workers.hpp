// Starts workers, and keeps those whose driver is already loaded for the next job that needs it.
#pragma once

#include <mutex>

#include "common/locks.hpp"
#include "common/stop.hpp"
#include "worker/client.hpp"

namespace xrun {

// An earlier job, or something outside, may be what killed a worker, so a failure counts only when
// a fresh one confirms it. `job` is told whether it is a later try. The last WorkerFailure passes.
template <typename Job>
auto with_tries(int tries, const Job& job) {
  for (int tried = 1;; ++tried) {
    try {
      return job(tried > 1);
    } catch (const WorkerFailure&) {
      if (tried == tries) throw;
    }
  }
}

// The purpose of a worker that has this device open.
std::string purpose_on(const Target& target, const std::string& job);
// Between the xrun processes of a node. No lock unless the device is a GPU in exclusive mode.
FileDescriptor lock_exclusive_gpu(const DeviceInfo& device);

class Workers {
 public:
  // `cache` is the folder that outlives the run, if there is one.
  explicit Workers(const std::optional<fs::path>& cache, bool host_functions = false);
  Workers(const Workers&) = delete;
  Workers(Workers&&) = delete;
  Workers& operator=(const Workers&) = delete;
  Workers& operator=(Workers&&) = delete;
  ~Workers();

  [[nodiscard]] const fs::path& scratch() const { return scratch_.path(); }

  // Throws MachineError if a full scratch folder may be why a job failed.
  void require_room() const { scratch_.require_room(); }

  [[nodiscard]] std::unique_ptr<Worker> start(const std::vector<std::string>& tool = {}) const;
  // An idle one that has served `purpose` before, or a new one.
  std::unique_ptr<Worker> take(const std::string& purpose);
  void give_back(const std::string& purpose, std::unique_ptr<Worker> worker);

  [[nodiscard]] bool has(const std::string& purpose);

  // A GPU in exclusive mode takes one process at a time; for other devices, these do nothing.
  // Waits until no other xrun uses these GPUs, and keeps them until all workers have ended.
  void reserve(std::span<const Target> targets);
  // Waits for the other threads' turns, and ends the idle workers that have the GPU open, except
  // the one for `purpose`. Take it before cores and before the device's locks.
  [[nodiscard]] std::unique_lock<std::mutex> take_turn(const Target& target,
                                                       const std::string& purpose);

  // One request to a worker for `purpose`, or to a fresh one if that fails. Throws WorkerFailure.
  template <typename Answer>
  Answer ask(const std::string& purpose, const Request& request) {
    return with_tries(2, [&](bool again) {
      throw_if_stopping();
      auto worker = again ? start() : take(purpose);
      auto answer = worker->call<Answer>(request);
      give_back(purpose, std::move(worker));
      return answer;
    });
  }

 private:
  ScratchFolder scratch_;
  WorkerFolders folders_;
  std::vector<FileDescriptor> reserved_;
  std::map<std::string, std::mutex> turns_;  // by the GPU's identity
  std::mutex mutex_;
  std::multimap<std::string, std::unique_ptr<Worker>> idle_;
};

}  // namespace xrun

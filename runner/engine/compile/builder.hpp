// Gives each build that is asked for, compiling it at most once. Safe to call from several threads.
#pragma once

#include <set>

#include "api/backend.hpp"
#include "compile/build_cache.hpp"
#include "compile/cores.hpp"
#include "compile/sources.hpp"
#include "store/writer.hpp"
#include "worker/workers.hpp"

namespace xrun {

struct BuildJob {
  std::string key;
  const Target* target = nullptr;
  const Source* source = nullptr;
  std::vector<Macro> macros;
  BuildRequest request;  // all but its source
  double timeout_s = 0;
  std::vector<std::string> linked_digests;
};

// What of a target can change a build or a time.
std::string toolchain_of(const Target& target);

BuildJob make_job(const Case& subject, const Step& step, const Target& target, Sources& sources,
                  bool disassemble, double timeout_s);

// Timing a GPU takes this lock alone. Whatever else would interrupt its kernels takes it shared.
FileDescriptor lock_gpu_timing(const Target& target, Sharing sharing);

class Builder {
 public:
  Builder(const Backends& backends, Workers& workers, Cores& cores, RunWriter& writer,
          const std::optional<fs::path>& cache);

  // Its log, options and assembly go to the run folder, and not into the result. A build on trial
  // may not be used, so they go nowhere.
  Build build(const BuildJob& job, bool on_trial = false);
  Build build_support(const Target& target, const std::string& text, const std::string& kernel);
  [[nodiscard]] bool is_using_a_device() const { return builds_on_device_ > 0; }
  void finish();

 private:
  Build obtain(const BuildJob& job);
  Build compile(const BuildJob& job);

  const Backends* backends_;
  Workers* workers_;
  Cores* cores_;
  RunWriter* writer_;
  std::optional<BuildCache> lasting_;
  BuildCache passing_;  // for what must not outlive the run
  std::atomic<int> builds_on_device_{0};
  std::mutex mutex_;
  std::condition_variable finished_;
  std::set<std::string> under_way_;
  std::set<std::string> saved_;
};

}  // namespace xrun

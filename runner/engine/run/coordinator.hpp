// One run of some specs: planned first, so that every mistake shows before anything is written.
#pragma once

#include <future>

#include "run/planning_values.hpp"
#include "run/targets.hpp"
#include "spec/load.hpp"

namespace xrun {

struct RunOptions {
  std::vector<fs::path> specs;  // files, or folders of them
  std::vector<std::string> devices;
  std::vector<std::string> architectures;
  std::vector<std::string> variants;
  LoadOptions load;  // but for its backends
  std::optional<unsigned> jobs;
  bool use_cache = true;
  bool assembly = false;
  bool sanitize = false;
  bool profile = false;
  bool energy = false;
  bool save_outputs = false;
  std::optional<fs::path> out;
  bool resume = false;
  bool only_finalists = false;  // of all shards, to be timed together
  Shard shard;
  std::vector<std::string> command;
  std::string version;
};

CaseOptions case_options(const RunOptions& options);

// The spec files that the options name, each read and checked. Throws InputError.
std::vector<Spec> load_specs(const RunOptions& options, const Backends& backends);

class Coordinator {
 public:
  Coordinator(RunOptions options, const Backends& backends);  // throws InputError or MachineError

  [[nodiscard]] std::span<const GroupPlan> plans() const { return plans_; }
  // Picks the run folder, which is new unless the options name one.
  fs::path claim_folder();
  void run(const fs::path& folder);  // also throws Interrupted
  // Ends the workers in the background, since a driver takes a tenth of a second to let go of one.
  // The last call. The future waits for them when it is destroyed.
  [[nodiscard]] std::future<void> dismiss_workers();

 private:
  void ask_for_figures();
  [[nodiscard]] Manifest manifest();

  RunOptions options_;
  const Backends* backends_;
  std::vector<Spec> specs_;
  std::optional<fs::path> cache_;
  std::unique_ptr<Workers> workers_;
  Sources sources_;
  ValueFolders value_folders_;
  PlanningValues values_;
  std::vector<std::string> notes_;
  std::vector<Target> targets_;
  std::vector<GroupPlan> plans_;
  FilesRead files_read_;
  std::set<FigureKey> saved_figures_;
};

}  // namespace xrun

// Talks to Slurm through its commands.
#pragma once

#include <vector>

#include "common/files.hpp"

namespace xrun::slurm {

using Options = std::vector<std::string>;  // for sbatch

struct Site {
  std::string cluster;              // its name; empty if Slurm was not asked
  std::uint64_t most_tasks = 1000;  // in one array, numbered from 1; 0 where arrays are off
  bool assigns_gpus = true;         // false where GPUs come with the node
};

struct QueuedTask {
  std::string job;
  std::uint64_t task = 1;  // also of a job that is no array
  std::string state;       // "pending (Resources)", "running"
};

// Keeps what this process inherited, from a shell or a job of its own, out of Slurm's commands.
void clean_environment();
// Throws InputError for an option that would undo what xrun sets.
void check_options(const Options& options);
// The same for sbatch's environment variables, unless these options override them.
void check_variables(const Options& options);
bool asks_for_gpus(const Options& options);
// Those that say where a job may run and who pays, and not what it needs.
Options placement_of(const Options& options);

// The others throw MachineError if Slurm is absent or does not answer.
Site ask_site();
// The job's id. The job starts in the script's folder. Throws InputError with sbatch's refusal.
std::string submit(const fs::path& script, const Options& options);
std::vector<QueuedTask> queued_tasks();  // this user's, until they have left their nodes
void cancel(const std::string& job);

}  // namespace xrun::slurm

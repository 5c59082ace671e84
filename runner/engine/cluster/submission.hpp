// The record of one job array, kept in its own numbered folder under a run's slurm/.
#pragma once

#include <vector>

#include "common/files.hpp"

namespace xrun {

struct Submission {
  std::uint64_t number = 1;
  std::uint64_t snapshot = 1;  // the number of the submission whose folder has the files
  std::string digest;          // of the files, the arguments and the number of shards
  std::string name;
  std::string working_folder;          // where the arguments were typed
  std::vector<std::string> arguments;  // of each shard's xrun
  std::vector<std::string> sbatch_options;
  std::uint64_t shards = 0;
  std::vector<std::vector<std::uint64_t>> tasks;  // the shards of each; the first is task 1
  std::string cluster;  // on which the two ids below are valid; may be empty
  std::string job;      // empty until sbatch has taken it
  std::string report_job;
};

fs::path submission_folder(const fs::path& run, std::uint64_t number);
fs::path snapshot_folder(const fs::path& run, const Submission& submission);

std::vector<Submission> read_submissions(const fs::path& run);  // oldest first
std::uint64_t next_submission_number(const fs::path& run);
void write_submission(const fs::path& run, const Submission& submission);

}  // namespace xrun

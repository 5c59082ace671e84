// The record of one job array, kept in its own numbered folder under a run's slurm/.
#include "cluster/submission.hpp"

#include <fmt/format.h>

#include <set>

#include "store/fields.hpp"

namespace xrun {

XRUN_FIELDS(Submission, number, snapshot, digest, name, working_folder, arguments, sbatch_options,
            shards, tasks, cluster, job, report_job);

namespace {

fs::path record_file(const fs::path& run, std::uint64_t number) {
  return submission_folder(run, number) / "submission.json";
}

std::set<std::uint64_t> submission_numbers(const fs::path& run) {
  std::set<std::uint64_t> numbers;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(run / "slurm", absent)) {
    if (const auto number = leading_number(entry.path().filename().string()))
      numbers.insert(*number);
  }
  return numbers;
}

}  // namespace

fs::path submission_folder(const fs::path& run, std::uint64_t number) {
  return run / "slurm" / std::to_string(number);
}

fs::path snapshot_folder(const fs::path& run, const Submission& submission) {
  return submission_folder(run, submission.snapshot) / "files";
}

std::vector<Submission> read_submissions(const fs::path& run) {
  std::vector<Submission> submissions;
  for (const std::uint64_t number : submission_numbers(run)) {
    const auto text = read_file(record_file(run, number));
    if (!text) continue;  // it was stopped while copying
    try {
      submissions.push_back(Json::parse(*text).get<Submission>());
    } catch (const std::exception&) {
      throw InputError(
          fmt::format("{} is damaged; remove it, and submit the specs again with --resume",
                      printable(record_file(run, number).string())));
    }
  }
  return submissions;
}

std::uint64_t next_submission_number(const fs::path& run) {
  const auto numbers = submission_numbers(run);
  return numbers.empty() ? 1 : *numbers.rbegin() + 1;
}

void write_submission(const fs::path& run, const Submission& submission) {
  write_file(record_file(run, submission.number), dump(Json(submission)) + "\n");
}

}  // namespace xrun

// Hands the shards that a run lacks to Slurm.
#include "cluster/submit.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "cluster/inputs.hpp"
#include "cluster/mirror.hpp"
#include "cluster/scripts.hpp"
#include "common/clock.hpp"
#include "common/hash.hpp"
#include "common/host.hpp"
#include "store/attempts.hpp"
#include "store/run.hpp"

namespace xrun {
namespace {

struct Draft {
  fs::path run;  // absolute
  std::vector<Submission> earlier;
  Submission next;
  std::optional<Inputs> inputs;  // to be copied; none if the last snapshot serves
  std::set<std::string> jobs_in_queue;
  std::size_t shards_in_queue = 0;
};

std::string digest_of(const Submission& submission, const Inputs& inputs) {
  Key key;
  key.add(submission.arguments, submission.shards);
  for (const fs::path& file : inputs.files) key.add(file.string(), sha256_of_file(file));
  return key.digest();
}

// What is to be run, with no regard yet to how much of it is done.
Draft draft_of(const SubmitOptions& options, const Backends& backends) {
  const std::string shown = printable(options.folder.string());
  Draft draft{.run = fs::weakly_canonical(fs::absolute(options.folder))};
  if (!options.run.resume && !attempt_files(draft.run).empty()) {
    throw InputError(shown +
                     " already holds a run; add --resume to continue it, or give another --out");
  }
  draft.earlier = read_submissions(draft.run);
  Submission& next = draft.next;
  if (!draft.earlier.empty()) next = draft.earlier.back();
  next.number = next_submission_number(draft.run);
  next.job = next.report_job = "";
  if (!options.sbatch_options.empty()) next.sbatch_options = options.sbatch_options;
  slurm::check_variables(next.sbatch_options);
  if (options.run.specs.empty()) {
    if (draft.earlier.empty())
      throw InputError(shown + " holds no submitted run; give the specs and --shards N");
    if (!options.run.command.empty() || options.shards.value_or(next.shards) != next.shards)
      throw InputError("to change the flags of a submitted run, give its specs again too");
    return draft;
  }
  next.shards = options.shards.value_or(next.shards);
  if (next.shards == 0) throw InputError("give --shards N, the number of parts to run it in");
  next.arguments = options.run.command;
  Inputs inputs = find_inputs(options.run, backends);
  const std::string digest = digest_of(next, inputs);
  if (digest == next.digest) return draft;
  next.digest = digest;
  next.snapshot = next.number;
  next.name = inputs.experiments.front().name;
  next.working_folder = fs::current_path();
  draft.inputs = std::move(inputs);
  return draft;
}

// The queue is read before the results, so a task that ends in between is not taken for lost.
std::vector<std::uint64_t> shards_to_submit(Draft& draft) {
  std::set<std::uint64_t> in_queue;
  for (const slurm::QueuedTask& task : tasks_in_queue(draft.earlier)) {
    draft.jobs_in_queue.insert(task.job);
    const auto& tasks = std::ranges::find(draft.earlier, task.job, &Submission::job)->tasks;
    if (task.task >= 1 && task.task <= tasks.size())
      in_queue.insert(tasks[task.task - 1].begin(), tasks[task.task - 1].end());
  }
  std::vector<std::uint64_t> shards;
  if (draft.inputs) {
    if (!draft.jobs_in_queue.empty()) {
      throw InputError(fmt::format(
          "the files or flags differ from those of the jobs still queued; wait for them, or run "
          "'scancel {}' first",
          join(std::vector(draft.jobs_in_queue.begin(), draft.jobs_in_queue.end()), " ")));
    }
    for (std::uint64_t index = 1; index <= draft.next.shards; ++index) shards.push_back(index);
    return shards;
  }
  for (const Gap& gap : read_run(draft.run).gaps) {
    if (gap.shard.count != draft.next.shards) {
      throw InputError("the run has since been continued by hand in another number of shards; " +
                       printable("finish it with " + gap.command));
    }
    if (in_queue.contains(gap.shard.index)) {
      ++draft.shards_in_queue;
    } else {
      shards.push_back(gap.shard.index);
    }
  }
  return shards;
}

// On another cluster, the run's job ids would name no jobs, or unrelated ones.
void require_same_cluster(const Draft& draft, const slurm::Site& site) {
  const std::string& earlier = draft.next.cluster;
  if (earlier.empty() || site.cluster.empty() || earlier == site.cluster) return;
  throw InputError(printable(fmt::format(
      "the run was submitted to the cluster {0}, and this is {1}; set SLURM_CLUSTERS={0}. To move "
      "it, let its jobs end, remove {2}, and submit the specs again with --resume",
      earlier, site.cluster, display_path(draft.run / "slurm"))));
}

// False if there is nothing to submit.
bool deal_tasks(Draft& draft, const slurm::Site& site) {
  require_same_cluster(draft, site);
  draft.next.cluster = site.cluster;
  const std::vector<std::uint64_t> shards = shards_to_submit(draft);
  auto& tasks = draft.next.tasks;
  tasks.assign(std::min<std::size_t>(shards.size(), std::max<std::size_t>(site.most_tasks, 1)), {});
  for (std::size_t i = 0; i < shards.size(); ++i) tasks[i % tasks.size()].push_back(shards[i]);
  if (draft.shards_in_queue > 0) {
    spdlog::info("leaving {} in the queue", counted(draft.shards_in_queue, "unfinished shard"));
  } else if (shards.empty()) {
    spdlog::info("the run is complete, so there is nothing to submit");
  }
  return !shards.empty();
}

// The manifest tells `report` how many shards to expect before any has started.
void take_snapshot(const Draft& draft, const Inputs& inputs, const RunOptions& options) {
  const fs::path root = snapshot_folder(draft.run, draft.next);
  make_folders(root);
  mirror(draft.next.working_folder, root);
  for (const fs::path& file : inputs.files) mirror(file, root);
  Manifest manifest{.version = options.version,
                    .started = utc_now("%Y-%m-%dT%H:%M:%SZ"),
                    .host = host_name(),
                    .command = {submit_word},
                    .options = case_options(options),
                    .shard = {1, draft.next.shards},
                    .experiments = inputs.experiments};
  manifest.command.insert(manifest.command.end(), options.command.begin(), options.command.end());
  const RunWriter writer(draft.run, manifest);
}

// A refused job must not leave a folder that counts as used.
void submit_array(Draft& draft, const RunOptions& options, const slurm::Site& site) {
  const fs::path folder = submission_folder(draft.run, draft.next.number);
  const std::vector<fs::path> attempts = attempt_files(draft.run);
  const auto manifest = read_file(draft.run / "manifest.json");
  try {
    make_folders(folder);
    if (draft.inputs) take_snapshot(draft, *draft.inputs, options);
    write_file(folder / "job.sh", job_script(draft.run, draft.next, site));
    write_file(folder / "report.sh", report_script(draft.run, draft.next));
    write_submission(draft.run, draft.next);
    draft.next.job = slurm::submit(folder / "job.sh", draft.next.sbatch_options);
  } catch (const std::exception&) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    for (const fs::path& file : draft.inputs ? attempt_files(draft.run) : attempts) {
      if (std::ranges::count(attempts, file) == 0) fs::remove(file, ignored);
    }
    if (manifest && draft.inputs) write_file(draft.run / "manifest.json", *manifest);
    if (!manifest) fs::remove(draft.run / "manifest.json", ignored);
    for (const char* if_empty : {"rows", "builds", "slurm"})
      fs::remove(draft.run / if_empty, ignored);
    throw;
  }
  write_submission(draft.run, draft.next);
}

// It needs no GPU, but some partitions take no job without one.
void submit_report(Draft& draft) {
  Submission& next = draft.next;
  std::string after = "--dependency=afterany:" + next.job;
  for (const std::string& job : draft.jobs_in_queue) after += ":" + job;
  std::string refusal;
  for (slurm::Options options : {slurm::placement_of(next.sbatch_options), next.sbatch_options}) {
    options.push_back(after);
    try {
      next.report_job =
          slurm::submit(submission_folder(draft.run, next.number) / "report.sh", options);
      write_submission(draft.run, next);
      return;
    } catch (const std::runtime_error& error) {
      refusal = error.what();
    }
  }
  spdlog::warn("no job will write the merged report, so use 'xrun report': {}", refusal);
}

void warn_if_no_gpu(const SubmitOptions& options, const Draft& draft, const slurm::Site& site) {
  const RunOptions& run = options.run;
  const bool wants_gpu =
      run.devices.empty() ? run.architectures.empty() : std::ranges::count(run.devices, "cpu") == 0;
  if (draft.inputs && wants_gpu && site.assigns_gpus &&
      !slurm::asks_for_gpus(draft.next.sbatch_options)) {
    spdlog::warn("the job asks for no GPU, so it may get only the CPU; for one, add -- --gpus=1");
  }
}

}  // namespace

std::vector<slurm::QueuedTask> tasks_in_queue(std::span<const Submission> submissions) {
  if (submissions.empty()) return {};
  std::vector<slurm::QueuedTask> tasks = slurm::queued_tasks();
  std::erase_if(tasks, [&](const slurm::QueuedTask& task) {
    return std::ranges::count(submissions, task.job, &Submission::job) == 0;
  });
  return tasks;
}

void submit_run(const SubmitOptions& options, const Backends& backends) {
  Draft draft = draft_of(options, backends);
  const slurm::Site site = slurm::ask_site();
  if (!deal_tasks(draft, site)) return;
  submit_array(draft, options.run, site);
  warn_if_no_gpu(options, draft, site);
  submit_report(draft);
  std::size_t shards = 0;
  for (const auto& task : draft.next.tasks) shards += task.size();
  spdlog::info("submitted job {}: {} in {}; logs are in {}", draft.next.job,
               counted(shards, "shard"), counted(draft.next.tasks.size(), "task"),
               printable(submission_folder(options.folder, draft.next.number).string()));
}

std::string preview_job(const SubmitOptions& options, const Backends& backends) {
  Draft draft = draft_of(options, backends);
  slurm::Site site;
  try {
    site = slurm::ask_site();
  } catch (const MachineError& error) {
    spdlog::warn("assuming Slurm's default limits, since {}", error.what());
  }
  return deal_tasks(draft, site) ? job_script(draft.run, draft.next, site) : "";
}

}  // namespace xrun

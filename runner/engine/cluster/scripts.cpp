// The shell scripts that Slurm runs.
#include "cluster/scripts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "common/host.hpp"
#include "common/snapshot.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

constexpr std::string_view hide_gpus = R"sh(
# Not every site keeps a job from the GPUs of others.
if [[ -z ${SLURM_JOB_GPUS:-}${SLURM_GPUS_ON_NODE:-}${SLURM_SHARDS_ON_NODE:-} ]]; then
  export CUDA_VISIBLE_DEVICES=-1 ROCR_VISIBLE_DEVICES=-1 GPU_DEVICE_ORDINAL=-1
fi
)sh";

constexpr std::string_view run_shards = R"sh(
# A shell runs a trap during `wait`, but not during a command in the foreground.
stop='' child='' status=0
halt() {
  stop=$1
  if [[ -n $child ]]; then kill -TERM "$child" 2>/dev/null; fi
}
trap 'halt limit' USR1
trap 'halt signal' INT TERM

for shard in ${shards_of[${SLURM_ARRAY_TASK_ID:-1}]}; do
  log=$logs/shard-$shard.log
  echo "job $SLURM_JOB_ID on ${SLURMD_NODENAME:-$HOSTNAME}" >>"$log"
  "$xrun" --shard "$shard/$shards" --out "$run" --resume "${arguments[@]}" >>"$log" 2>&1 &
  child=$!
  if [[ -n $stop ]]; then halt "$stop"; fi
  wait "$child"
  code=$?
  if [[ -n $stop ]]; then
    wait
    break
  fi
  child=''
  echo "exit code $code" >>"$log"
  if ((code > status)); then status=$code; fi
done

# This does nothing until all shards have ended, so it falls to the last task.
if [[ -z $stop ]] && ((shards > 1 && status < 2)); then
  "$xrun" --leaders --out "$run" "${arguments[@]}" >/dev/null 2>>"$logs/leaders.log" &
  child=$!
  wait "$child"
  wait
  stop=''
fi
if [[ -z $stop ]]; then exit "$status"; fi

# Near its time limit the task queues again, unless it has saved nothing since the last time.
if [[ $stop == limit ]]; then
  saved=$(awk -v mine="\"shard\":{\"index\":$shard," '
    FNR == 1 && !index($0, mine) { nextfile }
    /^."record":"case"/ { ++cases }
    END { print cases + 0 }' "$run"/rows/*.jsonl)
  if grep -qx "time limit, cases saved: $saved" "$log"; then
    printf 'xrun: no batch ends within the time limit; raise --time\nexit code 3\n' >>"$log"
    exit 3
  fi
  echo "time limit, cases saved: $saved" >>"$log"
  scontrol requeue "${SLURM_ARRAY_JOB_ID:-$SLURM_JOB_ID}${SLURM_ARRAY_TASK_ID:+_$SLURM_ARRAY_TASK_ID}"
fi
exit 143
)sh";

constexpr std::string_view write_reports = R"sh(
write() {
  local partial=$run/.partial-$HOSTNAME-$$
  "$xrun" report "$run" --format "$1" >"$partial"
  status=$?
  if [[ -s $partial ]]; then mv -f "$partial" "$run/$2"; else rm -f "$partial"; fi
}
write html report.html
write json report.json
write table report.txt
exit "$status"
)sh";

// sbatch reads its lines by rules of its own, so the name keeps only what needs no quoting.
std::string script_head(const fs::path& run, std::string name, const slurm::Options& options) {
  std::ranges::replace_if(name, [](char c) { return !is_identifier_character(c); }, '-');
  std::string text = fmt::format("#!/bin/bash\n#SBATCH --job-name=xrun-{}\n", name.substr(0, 60));
  text += "#SBATCH --nodes=1 --ntasks=1\n";
  for (const std::string& option : options) text += "#SBATCH " + option + "\n";
  return text + fmt::format("xrun={}\nrun={}\n", shell_word(own_executable().string()),
                            shell_word(run.string()));
}

}  // namespace

std::string job_script(const fs::path& run, const Submission& submission, const slurm::Site& site) {
  slurm::Options options{"--requeue --open-mode=append --signal=B:USR1@20", "--output=job-%j.log"};
  if (site.most_tasks > 0)
    options.back() = fmt::format("--array=1-{} --output=job-%A_%a.log", submission.tasks.size());
  std::string text = script_head(run, submission.name, options);
  text += fmt::format("logs={}\narguments=(",
                      shell_word(submission_folder(run, submission.number).string()));
  for (const std::string& argument : submission.arguments) text += " " + shell_word(argument);
  text += fmt::format(" )\nshards={}\nshards_of=(\n", submission.shards);
  for (std::size_t task = 0; task < submission.tasks.size(); ++task)
    text += fmt::format("  [{}]='{}'\n", task + 1, fmt::join(submission.tasks[task], " "));
  text += fmt::format(
      ")\nexport {0}={1}\nexport XRUN_CORES=$SLURM_CPUS_ON_NODE\ncd \"${0}\"{2} || exit 3\n",
      snapshot_setting, shell_word(snapshot_folder(run, submission).string()),
      shell_word(submission.working_folder));
  if (site.assigns_gpus) text += hide_gpus;
  return text += run_shards;
}

std::string report_script(const fs::path& run, const Submission& submission) {
  return script_head(run, submission.name + "-report", {"--time=15 --output=report.log"}) +=
         write_reports;
}

}  // namespace xrun

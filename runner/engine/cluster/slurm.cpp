// Talks to Slurm through its commands.
#include "cluster/slurm.hpp"

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "common/host.hpp"
#include "common/process.hpp"
#include "model/place.hpp"

namespace xrun::slurm {
namespace {

struct OptionName {
  std::string_view full;
  std::string_view brief;
  std::string_view remedy;
};

bool names(const std::string& word, const OptionName& option) {
  return word.substr(0, word.find('=')) == option.full ||
         (!option.brief.empty() && word.starts_with(option.brief));
}

// sbatch takes "--sig" for "--signal".
bool abbreviates(const std::string& word, const OptionName& option) {
  const std::string name = word.substr(0, word.find('='));
  return name.size() > 3 && option.full.starts_with(name);
}

// How sbatch reads a variable that stands for an option with no value.
bool is_switched_on(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr) return false;
  return *value == '\0' || lower_case(value) == "yes" || leading_number(value).value_or(0) != 0;
}

ToolResult call(std::vector<std::string> command) {
  const auto program = find_program("", {command[0]});
  if (!program) {
    throw MachineError(command[0] +
                       " is not on PATH; submit from a Slurm login node, or give --shard K/N to "
                       "the jobs of another batch system");
  }
  command[0] = *program;
  return run_tool(command);
}

std::string on_one_line(const std::string& text) {
  return printable(replace_all(std::string(trim(text)), "\n", "; "));
}

std::string output_of(const std::vector<std::string>& command) {
  const ToolResult result = call(command);
  if (result.exit_code != 0)
    throw MachineError(fmt::format("{} failed: {}", command[0], on_one_line(result.errors)));
  return result.output;
}

// The rest of the line after `label`, less the " = " of a setting.
std::string_view value_after(std::string_view text, std::string_view label) {
  const auto at = text.find(label);
  if (at == std::string_view::npos) return {};
  text = text.substr(at + label.size());
  text = trim(text.substr(0, text.find('\n')));
  return text.starts_with('=') ? trim(text.substr(1)) : text;
}

}  // namespace

void clean_environment() {
  for (const char* name : {"SLURM_JOB_GPUS", "SLURM_GPUS_ON_NODE", "SLURM_SHARDS_ON_NODE",
                           "SLURM_ARRAY_TASK_ID", "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES",
                           "GPU_DEVICE_ORDINAL", "SBATCH_ARRAY_INX", "SBATCH_WAIT"}) {
    unsetenv(name);
  }
  // These would hide xrun's jobs from the two commands, or make scancel ask a question.
  std::vector<std::string> filters;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (text.starts_with("SQUEUE_") || text.starts_with("SCANCEL_"))
      filters.emplace_back(text.substr(0, text.find('=')));
  }
  for (const std::string& name : filters) unsetenv(name.c_str());
}

void check_options(const Options& options) {
  constexpr std::array taken{
      OptionName{"--array", "-a", "xrun makes the array; give --shards N"},
      OptionName{"--chdir", "-D", "the job runs in its snapshot; leave it out"},
      OptionName{"--clusters", "-M", "set SLURM_CLUSTERS instead, which squeue reads too"},
      OptionName{"--signal", "", "xrun needs that signal to outlast the time limit; leave it out"},
      OptionName{"--test-only", "", "give --dry-run before the --"},
      OptionName{"--wait", "-W", "give --wait before the --"},
      OptionName{"--wrap", "", "xrun writes the job script; leave it out"}};
  for (const std::string& word : options) {
    for (const OptionName& option : taken) {
      if (names(word, option) || abbreviates(word, option))
        fail_at({.file = "sbatch's " + word}, std::string(option.remedy));
    }
  }
}

// sbatch lets these override the job script's own options.
void check_variables(const Options& options) {
  if (environment("SBATCH_SIGNAL"))
    fail_at({.file = "SBATCH_SIGNAL"},
            "xrun needs that signal to outlast the time limit; unset it");
  const auto decides = [](const std::string& word) {
    return word == "--requeue" || word == "--no-requeue";
  };
  if (is_switched_on("SBATCH_NO_REQUEUE") && std::ranges::none_of(options, decides)) {
    fail_at({.file = "SBATCH_NO_REQUEUE"},
            "it keeps a task from going on after its time limit; unset it, or give -- --no-requeue "
            "if you mean that");
  }
  const auto cluster = environment("SLURM_CLUSTERS");
  if (environment("SBATCH_CLUSTERS") && environment("SBATCH_CLUSTERS") != cluster) {
    fail_at({.file = "SBATCH_CLUSTERS"},
            "only sbatch reads it; set SLURM_CLUSTERS instead, which squeue and scancel read too");
  }
  if (cluster && (contains(*cluster, ",") || lower_case(*cluster) == "all"))
    fail_at({.file = "SLURM_CLUSTERS"}, "a job's id is valid on one cluster only; name one");
  // Even one that is empty or 0 would reset sbatch's option.
  for (const char* name :
       {"SBATCH_SIGNAL", "SBATCH_REQUEUE", "SBATCH_NO_REQUEUE", "SBATCH_CLUSTERS"})
    unsetenv(name);
}

bool asks_for_gpus(const Options& options) {
  const auto asks = [](const std::string& word) {
    return word.starts_with("--gpus") || word.starts_with("--gres") || word.starts_with("-G") ||
           word.starts_with("--exclusive") || word.starts_with("--tres-per");
  };
  const auto is_set = [](const char* name) { return std::getenv(name) != nullptr; };
  return std::ranges::any_of(options, asks) ||
         std::ranges::any_of(std::array{"SBATCH_GRES", "SBATCH_GPUS", "SBATCH_GPUS_PER_NODE",
                                        "SBATCH_GPUS_PER_SOCKET", "SBATCH_GPUS_PER_TASK",
                                        "SBATCH_TRES_PER_TASK", "SBATCH_EXCLUSIVE"},
                             is_set);
}

Options placement_of(const Options& options) {
  constexpr std::array wanted{OptionName{"--account", "-A"}, OptionName{"--partition", "-p"},
                              OptionName{"--qos", "-q"},     OptionName{"--constraint", "-C"},
                              OptionName{"--reservation"},   OptionName{"--wckey"},
                              OptionName{"--export"}};
  Options kept;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const std::string& word = options[i];
    for (const OptionName& option : wanted) {
      if (!names(word, option)) continue;
      kept.push_back(word);
      const bool value_follows = word == option.full || word == option.brief;
      if (value_follows && i + 1 < options.size()) kept.push_back(options[++i]);
    }
  }
  return kept;
}

Site ask_site() {
  const std::string settings = output_of({"scontrol", "show", "config"});
  Site site{.cluster = std::string(value_after(settings, "\nClusterName")),
            .assigns_gpus = contains(value_after(settings, "\nGresTypes"), "gpu")};
  // The highest index is one less than this setting.
  if (const auto size = leading_number(value_after(settings, "\nMaxArraySize")))
    site.most_tasks = std::max<std::uint64_t>(*size, 1) - 1;
  if (const auto most = leading_number(value_after(settings, "max_array_tasks")))
    site.most_tasks = std::min(site.most_tasks, *most);
  return site;
}

std::string submit(const fs::path& script, const Options& options) {
  std::vector<std::string> command{"sbatch", "--parsable", "--chdir", script.parent_path()};
  // Slurm takes these for patterns in the log's folder too, and then fails the job.
  if (script.string().find_first_of("%\\") != std::string::npos)
    command.emplace_back("--output=/dev/null");
  command.insert(command.end(), options.begin(), options.end());
  command.push_back(script);
  const ToolResult result = call(command);
  const std::string said = on_one_line(result.errors);
  if (result.exit_code != 0) {
    if (contains(said, "Unable to contact") || contains(said, "timed out"))
      throw MachineError(said);
    throw InputError(said + "; check the sbatch options after --");
  }
  if (!said.empty()) spdlog::warn("{}", said);
  // A site's wrapper may print notices first.
  const auto lines = split(result.output, '\n');
  const auto job = lines.empty() ? std::nullopt : leading_number(lines.back());
  if (!job) throw MachineError("sbatch gave no job id: " + on_one_line(result.output));
  return std::to_string(*job);
}

std::vector<QueuedTask> queued_tasks() {
  const std::string listing = output_of({"squeue", "--all", "--array", "--noheader", "--user",
                                         std::to_string(getuid()), "--format", "%F|%K|%T|%r"});
  std::vector<QueuedTask> tasks;
  for (const std::string_view line : split(listing, '\n')) {
    const auto fields = split(line, '|');
    if (fields.size() < 4) continue;
    std::string state = lower_case(fields[2]);
    if (state == "pending" && fields[3] != "None") state += fmt::format(" ({})", fields[3]);
    tasks.push_back({std::string(fields[0]), leading_number(fields[1]).value_or(1), state});
  }
  return tasks;
}

// A job that has ended meanwhile is no error.
void cancel(const std::string& job) { call({"scancel", job}); }

}  // namespace xrun::slurm

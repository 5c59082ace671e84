// Runs specs, and prints the result.
#include <malloc.h>
#include <spdlog/spdlog.h>

#include "cli/commands.hpp"
#include "cli/dry_run.hpp"
#include "cli/run_flags.hpp"
#include "cli/show.hpp"
#include "cli/version.hpp"
#include "common/stop.hpp"

namespace xrun {
namespace {

struct RunCommand {
  RunOptions run;
  ReportOptions report;
  bool dry_run = false;
};

std::optional<RunCommand> parse_run(const Arguments& arguments) {
  RunCommand command{.run = {.command = arguments, .version = version()}};
  RunOptions& run = command.run;
  Flags flags(
      "xrun", "Builds, checks and times variants of GPU kernels, and says which wins.",
      list_of_commands() +
          "\nExit codes: 0 all as expected; 1 a case or a requirement failed; 2 bad command line "
          "or spec;\n3 the machine could not do it; 128 + signal interrupted, and resumable.");
  add_run_flags(flags, run);
  flags.value("--shard", "K/N", "Run the Kth of N equal parts, counted from 1",
              [&](const std::string& text) { run.shard = parse_shard(text); });
  flags.toggle("--leaders", "Time the best cases of all shards in --out together, once all end",
               run.only_finalists);
  flags.toggle("--dry-run", "Check the specs and list their cases; build nothing", command.dry_run);
  flags.report(command.report);
  if (!flags.parse(arguments)) return std::nullopt;
  if (run.specs.empty())
    throw InputError("give a spec, as in 'xrun experiments/inline.yaml'; see xrun --help");
  const Format format = command.report.format;
  if (command.dry_run &&
      (format == Format::csv || format == Format::html || format == Format::t4)) {
    throw InputError("--dry-run prints no CSV, HTML or T4; use --format table, markdown or json");
  }
  if (run.resume && !run.out) throw InputError("--resume needs --out FOLDER, the run to continue");
  if (run.only_finalists && (!run.out || run.shard.count > 1))
    throw InputError("--leaders needs --out FOLDER, the shards' run, and no --shard");
  run.resume = run.resume || run.only_finalists;
  return command;
}

struct FinishedRun {
  fs::path folder;
  std::future<void> workers_ending;
};

std::optional<FinishedRun> carry_out(const RunCommand& command, const Backends& backends) {
  Coordinator coordinator(command.run, backends);
  if (command.dry_run) {
    print_plan(coordinator.plans(), command.report);
    return std::nullopt;
  }
  fs::path folder = coordinator.claim_folder();
  try {
    coordinator.run(folder);
  } catch (const Interrupted&) {
    spdlog::warn("interrupted; to go on, run it again with --out {} --resume",
                 printable(shell_word(folder.string())));
    throw;
  }
  spdlog::info("results are in {}", printable(folder.string()));
  return FinishedRun{std::move(folder), coordinator.dismiss_workers()};
}

}  // namespace

int run_command(const Arguments& arguments, const Backends& backends) {
  const auto parsed = parse_run(arguments);
  if (!parsed) return exit_ok;
  const RunCommand& command = *parsed;
  if (command.run.only_finalists && !read_run(command.run.out.value_or("")).gaps.empty()) {
    spdlog::warn("some shards have not ended, so their best cases are not timed together yet");
    return exit_code_of({}, true);
  }
  catch_stop_signals();
  const auto finished = carry_out(command, backends);
  release_stop_signals();
  if (!finished) return exit_ok;
  // What the run's threads freed is of no use to this one until it goes back to the system.
  malloc_trim(0);
  const Shard& shard = command.run.shard;
  const bool whole = shard.count == 1;
  const Run run = read_run(finished->folder, whole ? std::nullopt : std::optional(shard));
  const Tally tally =
      whole ? show_and_save(run, command.report) : show_runs({&run, 1}, command.report);
  return exit_code_of(tally, !run.gaps.empty());
}

}  // namespace xrun

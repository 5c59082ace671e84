// Runs specs, and reports on runs.
#include <spdlog/spdlog.h>

#include <iostream>

#include "cli/commands.hpp"
#include "os/stop.hpp"

namespace xrun {
namespace {

int exit_code_of(const Tally& tally, bool unfinished) {
  if (tally.failed > 0 || tally.unmet_requirements > 0 || unfinished) return exit_failed;
  return tally.cases > 0 && tally.skipped == tally.cases ? exit_machine : exit_ok;
}

// The workers end with it, before the report is read.
std::optional<fs::path> carry_out(const RunCommand& command, const Backends& backends) {
  Coordinator coordinator(command.run, backends);
  if (command.dry_run) {
    print_plan(coordinator.works(), command.report);
    return std::nullopt;
  }
  const fs::path folder = coordinator.claim_folder();
  try {
    coordinator.run(folder);
  } catch (const Interrupted&) {
    spdlog::warn("interrupted; to go on, run it again with --out {} --resume",
                 printable(shell_word(folder.string())));
    throw;
  }
  spdlog::info("results are in {}", printable(folder.string()));
  return folder;
}

}  // namespace

int execute(const RunCommand& command, const Backends& backends) {
  catch_stop_signals();
  const auto folder = carry_out(command, backends);
  release_stop_signals();
  if (!folder) return exit_ok;
  const Shard& shard = command.run.shard;
  std::vector<Run> runs;
  runs.push_back(read_run(*folder, shard.count > 1 ? std::optional(shard) : std::nullopt));
  return exit_code_of(print_report(runs, command.report, std::cout), false);
}

int execute(const ReportCommand& command, const Backends& /*backends*/) {
  std::vector<Run> runs;
  bool unfinished = false;
  for (const fs::path& folder : command.folders) {
    runs.push_back(read_run(folder));
    unfinished = unfinished || !runs.back().gaps.empty();
  }
  return exit_code_of(print_report(runs, command.report, std::cout), unfinished);
}

}  // namespace xrun

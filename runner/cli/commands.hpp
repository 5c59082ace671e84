// The commands. Each reads its own flags, and returns its exit code.
#pragma once

#include "api/backend.hpp"
#include "cli/flags.hpp"

namespace xrun {

enum ExitCode : std::uint8_t { exit_ok, exit_failed, exit_bad_input, exit_machine };

inline int exit_code_of(const Tally& tally, bool unfinished) {
  if (tally.failed > 0 || tally.unmet_requirements > 0 || unfinished) return exit_failed;
  return tally.cases > 0 && tally.skipped == tally.cases ? exit_machine : exit_ok;
}

// Runs the command that the first argument names, or else the specs.
int dispatch(const Arguments& arguments, const Backends& backends);
std::string list_of_commands();  // for the help

int run_command(const Arguments& arguments, const Backends& backends);
int devices_command(const Arguments& arguments, const Backends& backends);
int new_command(const Arguments& arguments, const Backends& backends);
int capture_command(const Arguments& arguments, const Backends& backends);
int explain_command(const Arguments& arguments, const Backends& backends);
int report_command(const Arguments& arguments, const Backends& backends);
int best_command(const Arguments& arguments, const Backends& backends);
int compare_command(const Arguments& arguments, const Backends& backends);
int submit_command(const Arguments& arguments, const Backends& backends);
int list_command(const Arguments& arguments, const Backends& backends);
int copy_command(const Arguments& arguments, const Backends& backends);

}  // namespace xrun

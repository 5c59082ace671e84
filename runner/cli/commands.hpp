// The commands, each with its checked options. Each returns its exit code.
#pragma once

#include "coordinator/coordinator.hpp"
#include "report/report.hpp"

namespace xrun {

enum ExitCode : std::uint8_t { exit_ok, exit_failed, exit_bad_input, exit_machine };

struct RunCommand {
  RunOptions run;
  ReportOptions report;
  bool dry_run = false;
};

struct ReportCommand {
  std::vector<fs::path> folders;
  ReportOptions report;
};

struct DevicesCommand {
  Format format = Format::table;
};

int execute(const RunCommand& command, const Backends& backends);
int execute(const ReportCommand& command, const Backends& backends);
int execute(const DevicesCommand& command, const Backends& backends);

void print_plan(std::span<const Work> works, const ReportOptions& options);

}  // namespace xrun

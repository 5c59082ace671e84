// Prints stored runs.
#include <iostream>

#include "cli/commands.hpp"

namespace xrun {

int report_command(const Arguments& arguments, const Backends& /*backends*/) {
  std::vector<fs::path> folders;
  ReportOptions options;
  Flags flags("xrun report", "Prints stored runs, finished or not.");
  flags.operands("FOLDER", "Run folders",
                 [&](const std::string& path) { folders.emplace_back(path); });
  flags.report(options);
  if (!flags.parse(arguments)) return exit_ok;
  if (folders.empty()) throw InputError("give a run folder, as in 'xrun report results/NAME/TIME'");

  std::vector<Run> runs;
  bool unfinished = false;
  for (const fs::path& folder : folders) {
    runs.push_back(read_run(folder));
    unfinished = unfinished || !runs.back().gaps.empty();
  }
  return exit_code_of(print_report(runs, options, std::cout), unfinished);
}

}  // namespace xrun

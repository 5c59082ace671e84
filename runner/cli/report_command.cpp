// Prints stored runs.
#include <algorithm>

#include "cli/commands.hpp"
#include "cli/show.hpp"
#include "store/parts.hpp"

namespace xrun {

int report_command(const Arguments& arguments, const Backends& /*backends*/) {
  std::vector<fs::path> folders;
  ReportOptions options{.joined = true};
  Flags flags("xrun report",
              "Prints stored runs, finished or not. Several are joined: variants against devices.");
  flags.operands("FOLDER", "Run folders",
                 [&](const std::string& path) { folders.emplace_back(path); });
  flags.report(options);
  if (!flags.parse(arguments)) return exit_ok;
  if (folders.empty()) throw InputError("give a run folder, as in 'xrun report results/NAME/TIME'");

  const std::vector<Run> runs = read_runs(folders);
  const bool unfinished =
      std::ranges::any_of(runs, [](const Run& run) { return !run.gaps.empty(); });
  return exit_code_of(show_runs(runs, options), unfinished);
}

}  // namespace xrun

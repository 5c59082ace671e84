// Prints stored runs.
#include <algorithm>

#include "cli/commands.hpp"
#include "cli/show.hpp"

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

  std::vector<Run> runs;
  bool unfinished = false;
  for (const fs::path& folder : folders) {
    Run run = read_run(folder);
    if (std::ranges::any_of(
            runs, [&](const Run& other) { return fs::equivalent(other.folder, folder); })) {
      throw InputError(folder.string() + " is given twice; name each run once");
    }
    runs.push_back(std::move(run));
    unfinished = unfinished || !runs.back().gaps.empty();
  }
  return exit_code_of(show_runs(runs, options), unfinished);
}

}  // namespace xrun

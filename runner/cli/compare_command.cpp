// Compares two stored runs, and fails on a regression.
#include <iostream>

#include "cli/commands.hpp"
#include "compare/print.hpp"

namespace xrun {
namespace {

// A bare 5 could mean 5% or 500%, and the second would let everything pass.
double parse_threshold(const std::string& text) {
  if (!text.ends_with('%')) throw InputError("give a percentage, such as 5%");
  return positive_number(text.substr(0, text.size() - 1)) / 100;
}

}  // namespace

int compare_command(const Arguments& arguments, const Backends& /*backends*/) {
  std::vector<fs::path> folders;
  ReportOptions options;
  Thresholds thresholds;
  Flags flags("xrun compare", "Lists what changed between two runs.",
              "Exits 1 on a new failure, more stack or spills, or a slowdown; also if a run is\n"
              "unfinished or no case is in both.");
  flags.operands("FOLDER", "The old run, then the new",
                 [&](const std::string& path) { folders.emplace_back(path); });
  flags.value(
      "--threshold", "N%", "The largest slowdown to accept (default: 10% on a GPU, 30% on a CPU)",
      [&](const std::string& text) { thresholds.gpu = thresholds.cpu = parse_threshold(text); });
  flags.report(options, {Format::table, Format::markdown, Format::json});
  if (!flags.parse(arguments)) return exit_ok;
  if (folders.size() != 2) throw InputError("give two run folders, as in 'xrun compare OLD NEW'");

  const Run old_run = read_run(folders[0]);
  const Run new_run = read_run(folders[1]);
  const Changes changes = changes_between(old_run, new_run, thresholds);
  print_changes(changes, options, std::cout);
  return passes(changes) ? exit_ok : exit_failed;
}

}  // namespace xrun

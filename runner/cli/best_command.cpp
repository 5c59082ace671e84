// Prints the best cases of stored runs, for people and for programs.
#include <spdlog/spdlog.h>

#include <algorithm>
#include <iostream>

#include "best/print.hpp"
#include "cli/commands.hpp"
#include "report/compose.hpp"
#include "store/parts.hpp"

namespace xrun {
namespace {

struct BestOptions {
  std::vector<fs::path> folders;
  std::optional<std::string> experiment;
  std::string format = "table";
  bool allow_unchecked = false;

  [[nodiscard]] bool wants_code() const { return format == "flags" || format == "header"; }
};

std::vector<best::Choice> wanted_choices(const std::vector<joint::Study>& studies,
                                         const BestOptions& options) {
  std::vector<std::string> names;
  std::vector<best::Choice> choices;
  for (const joint::Study& study : studies) {
    names.push_back(study.experiment->name);
    if (options.experiment.value_or(names.back()) == names.back())
      choices.push_back(best::choose(study, options.allow_unchecked));
  }
  if (names.empty()) throw InputError("the run has no results yet; finish it with --resume");
  if (choices.empty()) {
    fail_at({.file = "--experiment " + options.experiment.value_or("")},
            "the run has no such experiment; " + suggest(options.experiment.value_or(""), names));
  }
  if (choices.size() > 1 && options.wants_code()) {
    throw InputError("there are several experiments, so give --experiment NAME; choose from: " +
                     join(names, ", "));
  }
  return choices;
}

// Standard output gets the code alone.
void print_code(const best::Choice& choice, const BestOptions& options, bool finished) {
  if (options.format == "header") {
    std::cout << best::c_header(choice, finished);
  } else if (choice.overall) {
    std::cout << best::compiler_flags(choice.overall->defines) << '\n';
  }
  for (const std::string& warning : choice.warnings) spdlog::warn("{}", printable(warning));
  spdlog::info("{}", printable(best::overall_sentence(choice)));
  if (choice.overall && choice.experiment->variants.size() > 1)
    spdlog::info("the defines are for the variant {}", printable(choice.overall->rows[0]->variant));
}

// Returns whether all are finished.
bool warn_of_trouble(std::span<const Run> runs) {
  for (const Run& run : runs) {
    for (const std::string& warning : run.warnings) spdlog::warn("{}", printable(warning));
    if (run.gaps.empty()) continue;
    spdlog::warn("{} is unfinished, so the best may change; go on with: {}",
                 printable(run.folder.string()), printable(run.gaps[0].command));
  }
  return std::ranges::all_of(runs, [](const Run& run) { return run.gaps.empty(); });
}

bool has_winner(const best::Choice& choice) {
  return std::ranges::any_of(choice.winners, &best::Winner::row);
}

}  // namespace

int best_command(const Arguments& arguments, const Backends& /*backends*/) {
  BestOptions options;
  Flags flags(
      "xrun best", "Lists the best case of each group, and the one closest to the best everywhere.",
      "Exits 1 if a run is unfinished or has no winner, or if flags or a header lack a case\n"
      "that is right in every group.");
  flags.operands("FOLDER", "Run folders",
                 [&](const std::string& path) { options.folders.emplace_back(path); });
  flags.value("--experiment", "NAME", "Only this one of several experiments",
              [&](const std::string& name) { options.experiment = name; });
  flags.toggle("--allow-unchecked", "Where no case was checked, choose among the unchecked",
               options.allow_unchecked);
  flags.format({"table", "markdown", "json", "flags", "header"},
               [&](const std::string& name) { options.format = name; });
  if (!flags.parse(arguments)) return exit_ok;
  if (options.folders.empty())
    throw InputError("give a run folder, as in 'xrun best results/NAME/TIME'");

  const std::vector<Run> runs = read_runs(options.folders);
  const auto analyses = analyse(runs);
  const auto studies = joint::join_runs(analyses);
  const auto choices = wanted_choices(studies, options);
  const bool finished = warn_of_trouble(runs);
  if (options.wants_code()) {
    print_code(choices[0], options, finished);
    return finished && choices[0].overall ? exit_ok : exit_failed;
  }
  if (options.format == "json") {
    std::cout << best::choices_json(choices, finished) << '\n';
  } else {
    print_document(best::choices_document(choices),
                   {from_word<Format>(options.format).value_or(Format::table), wants_colour()},
                   std::cout);
  }
  return finished && std::ranges::any_of(choices, has_winner) ? exit_ok : exit_failed;
}

}  // namespace xrun

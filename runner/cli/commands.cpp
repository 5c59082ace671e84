// The table of commands.
#include "cli/commands.hpp"

#include <fmt/core.h>

namespace xrun {
namespace {

struct NamedCommand {
  const char* name;
  const char* operands;
  const char* purpose;
  int (*run)(const Arguments&, const Backends&);
};

constexpr std::array named_commands{
    NamedCommand{"devices", "", "what is here, and why a backend is missing", devices_command},
    NamedCommand{"new", "KERNEL...", "print a spec made from a kernel, or from a T1 file",
                 new_command},
    NamedCommand{"report", "FOLDER...", "print a stored run, or join several", report_command},
    NamedCommand{"best", "FOLDER...", "the best cases, also as flags or a header", best_command},
    NamedCommand{"compare", "OLD NEW", "regressions in status, resources or time", compare_command},
    NamedCommand{"explain", "FOLDER A B", "why two variants differ", explain_command},
    NamedCommand{"submit", "SPEC...", "run specs as a Slurm job array", submit_command},
    NamedCommand{"list", "", "the shipped experiments, which run by name", list_command},
    NamedCommand{"copy", "NAME [FOLDER]", "copy a shipped experiment out to edit", copy_command},
};

// `xrun best` runs a spec or a folder of that name, as it did before there was such a command,
// unless it is given a run folder or asked for help.
bool means_spec_named_best(const Arguments& arguments) {
  std::error_code absent;
  if (arguments.empty() || arguments[0] != "best" || !fs::exists("best", absent)) return false;
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    const std::string& word = arguments[index];
    if (word == "--help" || word == "-h") return false;
    if (arguments[index - 1] != "--out" && fs::is_directory(fs::path(word) / "rows", absent))
      return false;
  }
  return true;
}

}  // namespace

int dispatch(const Arguments& arguments, const Backends& backends) {
  if (means_spec_named_best(arguments)) return run_command(arguments, backends);
  for (const NamedCommand& command : named_commands) {
    if (arguments.empty() || arguments[0] != command.name) continue;
    return command.run({arguments.begin() + 1, arguments.end()}, backends);
  }
  return run_command(arguments, backends);
}

std::string list_of_commands() {
  std::string text = "Commands (each has its own --help):\n";
  for (const NamedCommand& command : named_commands) {
    text += fmt::format("  xrun {:<23}{}\n", fmt::format("{} {}", command.name, command.operands),
                        command.purpose);
  }
  return text;
}

}  // namespace xrun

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
    NamedCommand{"compare", "OLD NEW", "regressions in status, resources or time", compare_command},
    NamedCommand{"explain", "FOLDER A B", "why two variants differ", explain_command},
    NamedCommand{"submit", "SPEC...", "run specs as a Slurm job array", submit_command},
    NamedCommand{"list", "", "the shipped experiments, which run by name", list_command},
    NamedCommand{"copy", "NAME [FOLDER]", "copy a shipped experiment out to edit", copy_command},
};

}  // namespace

int dispatch(const Arguments& arguments, const Backends& backends) {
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

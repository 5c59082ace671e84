// The table of commands.
#include "cli/commands.hpp"

#include <fmt/format.h>

#include <algorithm>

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
    NamedCommand{"capture", "-- PROGRAM", "list a program's kernels, or save one as a spec",
                 capture_command},
    NamedCommand{"report", "FOLDER...", "print a stored run, or join several", report_command},
    NamedCommand{"best", "FOLDER...", "the best cases, also as flags or a header", best_command},
    NamedCommand{"compare", "OLD NEW", "regressions in status, resources or time", compare_command},
    NamedCommand{"explain", "FOLDER A B", "why two variants differ", explain_command},
    NamedCommand{"submit", "SPEC...", "run specs as a Slurm job array", submit_command},
    NamedCommand{"list", "", "the shipped experiments, which run by name", list_command},
    NamedCommand{"copy", "NAME [FOLDER]", "copy a shipped experiment out to edit", copy_command},
};

// `xrun best` and `xrun capture` run a spec or a folder of that name, as they did before there were
// such commands, unless they are given a run folder or a program, or asked for help.
bool means_spec_named(const std::string& name, const Arguments& arguments) {
  std::error_code absent;
  if (arguments.empty() || arguments[0] != name || !fs::exists(name, absent)) return false;
  for (std::size_t index = 1; index < arguments.size(); ++index) {
    const std::string& word = arguments[index];
    if (word == "--help" || word == "-h" || (word == "--" && name == "capture")) return false;
    if (arguments[index - 1] != "--out" && fs::is_directory(fs::path(word) / "rows", absent))
      return false;
  }
  return true;
}

// `run` is also a common name for a run folder, which holds no spec.
bool is_command_word(const Arguments& arguments, const std::string& word) {
  if (arguments.empty() || arguments[0] != word) return false;
  std::error_code absent;
  if (!fs::is_directory(word, absent)) return !fs::exists(word, absent);
  if (arguments.size() == 1 && fs::exists(fs::path(word) / "rows", absent)) return false;
  return std::ranges::none_of(fs::directory_iterator(word, absent), [](const auto& entry) {
    return entry.path().extension() == ".yaml" || entry.path().extension() == ".yml";
  });
}

int help_command(const Arguments& topics, const Backends& backends) {
  if (topics.empty() || topics[0] == "run" || topics[0] == "help" || topics[0].starts_with('-'))
    return run_command({"--help"}, backends);
  std::vector<std::string> names{"run"};
  for (const NamedCommand& command : named_commands) {
    if (topics[0] == command.name) return command.run({"--help"}, backends);
    names.emplace_back(command.name);
  }
  throw InputError("there is no command '" + topics[0] + "'; " + suggest(topics[0], names));
}

}  // namespace

int dispatch(const Arguments& arguments, const Backends& backends) {
  if (is_command_word(arguments, "run"))
    return run_command({arguments.begin() + 1, arguments.end()}, backends);
  if (is_command_word(arguments, "help"))
    return help_command({arguments.begin() + 1, arguments.end()}, backends);
  if (means_spec_named("best", arguments) || means_spec_named("capture", arguments))
    return run_command(arguments, backends);
  for (const NamedCommand& command : named_commands) {
    if (arguments.empty() || arguments[0] != command.name) continue;
    return command.run({arguments.begin() + 1, arguments.end()}, backends);
  }
  return run_command(arguments, backends);
}

std::string list_of_commands() {
  std::string text = "Commands ('xrun help COMMAND' explains one):\n";
  for (const NamedCommand& command : named_commands) {
    text += fmt::format("  xrun {:<23}{}\n", fmt::format("{} {}", command.name, command.operands),
                        command.purpose);
  }
  return text;
}

}  // namespace xrun

// Turns the command line into one checked command.
#pragma once

#include "cli/commands.hpp"

namespace xrun {

using Command = std::variant<RunCommand, ReportCommand, DevicesCommand>;

// None after --help or --version, which it has printed. Throws InputError.
std::optional<Command> parse_arguments(const std::vector<std::string>& arguments);

}  // namespace xrun

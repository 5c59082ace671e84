// Runs the user's program with the hooks in its environment.
#pragma once

#include <vector>

#include "protocol/settings.hpp"

namespace xrun {

// It keeps xrun's standard input, and all its output goes to standard error. A signal that stops
// xrun is passed on. Gives its exit code, or 128 + its signal. Throws InputError.
int run_watched(const std::vector<std::string>& command, const hooks::Environment& settings);

}  // namespace xrun

// Runs a compiler that is a program of its own.
#pragma once

#include "api/build.hpp"
#include "common/process.hpp"

namespace xrun {

// Adds what the tool prints to the log. On failure gives false, with the outcome and the message.
bool run_compiler(const std::vector<std::string>& command, Build& build);

// Adds the files that a compiler listed with -MD to those that the build read.
void add_dependencies(const fs::path& list, Build& build);

// The options as words of a command: "-Xptxas -O1" is two. A define or a path may hold spaces.
std::vector<std::string> option_words(const std::vector<std::string>& options);

// Stands before the lines that xrun adds to a source, so that their errors can be told apart.
constexpr const char* added_lines_marker = "\n#line 1 \"__nv_name_map\"\n";
// A failure's message. An error in those lines means that a name of the spec is not in the source.
std::string explain_failure(const std::string& log, const BuildRequest& request);

}  // namespace xrun

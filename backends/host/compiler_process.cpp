// Runs a compiler that is a program of its own.
#include "host/compiler_process.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "readers/build_log.hpp"

namespace xrun {

bool run_compiler(const std::vector<std::string>& command, Build& build) {
  const ToolResult result = run_tool(command);
  build.log += clean_log(result.errors + "\n" + result.output);
  if (result.exit_code == 0) return true;
  // ocloc exits with a negative error code, which lies above every signal's.
  if (result.exit_code > 128 && result.exit_code < 128 + 32) {
    build.outcome = BuildOutcome::crashed;
    build.message = "the compiler crashed: " + describe_exit(result.exit_code);
  } else {
    build.message = first_error(build.log);
  }
  return false;
}

void add_dependencies(const fs::path& list, Build& build) {
  std::string text = replace_all(read_file(list).value_or(""), "\\\n", " ");
  text = replace_all(replace_all(replace_all(text, " ", "\n"), "\\\n", " "), "\\#", "#");
  for (const std::string_view file : split(text, '\n')) {
    if (file.starts_with('/') && !file.ends_with(':')) build.files_read[std::string(file)];
  }
}

std::vector<std::string> option_words(const std::vector<std::string>& options) {
  std::vector<std::string> words;
  for (const std::string& option : options) {
    const std::string marked = replace_all(option, " -", "\n-");
    for (const std::string_view piece : split(marked, '\n')) {
      const std::string_view flag = piece.substr(0, piece.find(' '));
      const bool has_value =
          !flag.starts_with('-') || flag.find_first_of("=/") != std::string::npos;
      words.emplace_back(trim(has_value ? piece : flag));
      if (!has_value && !trim(piece.substr(flag.size())).empty())
        words.emplace_back(trim(piece.substr(flag.size())));
    }
  }
  return words;
}

std::string explain_failure(const std::string& log, const BuildRequest& request) {
  std::string error = first_error(log);
  if (!error.starts_with("__nv_name_map")) return error;
  const std::string cause = error.substr(error.find("error"));
  if (request.host) {
    return fmt::format("{} lacks the function '{}', or has several of that name: {}",
                       request.file_name, request.kernel, cause);
  }
  return fmt::format(
      "{} lacks the kernel '{}'{}: {}", request.file_name, request.kernel,
      request.constants.empty() ? "" : " or a __constant__ named " + join(request.constants, ", "),
      cause);
}

}  // namespace xrun

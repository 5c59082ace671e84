// What any compiler's log says about a failure.
#include "readers/build_log.hpp"

#include <algorithm>

#include "os/text.hpp"

namespace xrun {
namespace {

// NVIDIA's CUDA front end writes "file(12): error".
std::string with_usual_place(std::string_view line) {
  const auto close = line.find("): ");
  const auto open = line.rfind('(', close);
  if (close == std::string_view::npos || open == std::string_view::npos) return std::string(line);
  const std::string_view number = line.substr(open + 1, close - open - 1);
  if (number.empty() || number.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::string(line);
  }
  return std::string(line.substr(0, open))
      .append(":")
      .append(number)
      .append(line.substr(close + 1));
}

}  // namespace

std::string clean_log(std::string log) {
  std::ranges::replace(log, '\0', '\n');
  const std::string_view text = trim(log);
  return text.empty() ? "" : std::string(text) + "\n";
}

std::string first_error(std::string_view log) {
  const auto lines = split(log, '\n');
  for (const std::string_view line : lines) {
    // Indented lines echo the source, which may itself speak of errors.
    if (line.starts_with(' ')) continue;
    for (const std::string_view mark : {"error:", "error #", "error  ", "Error:", "fatal  "}) {
      if (contains(line, mark)) return with_usual_place(trim(line));
    }
  }
  return lines.empty() ? "the compiler failed and left no log" : std::string(trim(lines.back()));
}

}  // namespace xrun

// What a stream's terminal can show.
#pragma once

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>

#include "common/host.hpp"
#include "common/text.hpp"

namespace xrun {

constexpr std::size_t default_width = 100;
constexpr const char* clear_line = "\x1B[K";  // from the cursor on

// Whether it takes colours and other escape codes.
inline bool is_terminal(int descriptor) {
  return isatty(descriptor) != 0 && environment("TERM") != "dumb";
}

// COLUMNS comes first, so that output through a pipe can be wide too.
inline std::size_t terminal_width(int descriptor) {
  winsize size{};
  ioctl(descriptor, TIOCGWINSZ, &size);
  const auto width = leading_number(environment("COLUMNS").value_or("")).value_or(size.ws_col);
  return width == 0 ? default_width : width;
}

}  // namespace xrun

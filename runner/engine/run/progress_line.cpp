// The text of the progress line.
#include "run/progress_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "common/text.hpp"

namespace xrun {
namespace {

std::string_view first_columns(std::string_view text, std::size_t width) {
  std::size_t bytes = 0;
  for (std::size_t used = 0; bytes < text.size();) {
    const Character next = first_character(text.substr(bytes));
    used += columns_of(next.point);
    if (used > width) break;
    bytes += next.bytes;
  }
  return text.substr(0, bytes);
}

}  // namespace

std::string rough_duration(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", std::ceil(seconds));
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

std::string time_left_of(const HostWork& work, double spent_s) {
  if (!work.left_s) return "";
  const std::string left = rough_duration(std::max(*work.left_s - spent_s, 1.0));
  return work.until_timeout ? left + " left until the timeout" : "about " + left + " left";
}

std::string best_so_far(const Row& row) {
  const bool by_time = row.objective == Objective::time;
  const double ratio = cost_ratio_of(row).value_or(1);
  if ((by_time ? row.verdict : row.objective_verdict) == Verdict::faster && ratio > 0 &&
      ratio < 0.9) {
    return fmt::format("best so far {:.1f}× {}", 1 / ratio, by_time ? "faster" : "better");
  }
  if (by_time) return fmt::format("best so far {:.1f} µs", row.time_us.value_or(0));
  return row.baseline ? "best so far: the baseline" : "";
}

std::string progress_bar(double share, std::span<const std::string> parts, std::size_t width) {
  const std::size_t room = width - 1;
  const std::size_t cells = std::min<std::size_t>(room / 6, 20);
  const auto full = static_cast<std::size_t>(share * static_cast<double>(cells));
  std::string line;
  for (std::size_t cell = 0; cell < cells; ++cell) line += cell < full ? "█" : "░";
  line += " " + parts.front();
  for (const std::string& part : parts.subspan(1)) {
    const std::string longer = fmt::format("{}, {}", line, part);
    if (first_columns(longer, room) == longer) line = longer;
  }
  return std::string(first_columns(line, room));
}

}  // namespace xrun

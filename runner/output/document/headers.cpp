// Makes a table's columns narrow by spreading their headers over several lines. A header is folded
// at its spaces and underscores. Where that is not enough, the names of defines form stairs:
//
//   TILE_M      RUN_M
//   │   TILE_N  │  RUN_N
//   64  128     1  4
#include "document/headers.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "document/wrap.hpp"

namespace xrun::doc {
namespace {

std::vector<std::string> folded(std::string_view header, std::size_t width) {
  std::vector<std::string> lines{""};
  while (!header.empty()) {
    const std::size_t length = std::min(header.find_first_of("_ "), header.size() - 1) + 1;
    const std::string piece(header.substr(0, length));
    header.remove_prefix(length);
    if (!lines.back().empty() && width_of(trim(lines.back() + piece)) > width) lines.emplace_back();
    lines.back() += piece;
  }
  for (std::string& line : lines) line = std::string(trim(line));
  return lines;
}

void fold_header(PlacedColumn& placed, std::size_t most_lines) {
  const Column& column = *placed.column;
  const bool shortened = most_lines > 1 && !column.short_header.empty();
  const std::string header = printable(shortened ? column.short_header : column.header);
  while (folded(header, placed.width).size() > most_lines) ++placed.width;
  for (const std::string& line : folded(header, placed.width))
    placed.width = std::max(placed.width, width_of(line));
  placed.header = folded(header, placed.width);
}

std::size_t width_of_cells(const Column& column, std::size_t widest) {
  std::size_t width = 1;
  for (const Text& cell : column.cells) {
    const std::size_t own = width_of(printable(cell.text));
    if (own <= widest) width = std::max(width, own);
  }
  return width;
}

}  // namespace

Layout place_columns(std::span<const Column* const> columns, const HeaderStyle& style) {
  const auto is_step = [&](std::size_t index) {
    return style.steps > 0 && index < columns.size() && columns[index]->role == Role::define;
  };
  Layout layout;
  std::size_t start = 0;
  std::size_t step = 0;
  std::size_t names_end = 0;  // of the names that reach over the next columns
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const Column& column = *columns[index];
    const bool is_label = index == 0 && column.role != Role::define;
    PlacedColumn placed{&column, start,
                        width_of_cells(column, is_label ? style.widest_label : SIZE_MAX),
                        column.numeric && !is_step(index)};
    if (is_step(index)) {
      placed.header.assign(style.steps - step, "│");
      placed.header[0] = printable(column.header);
      names_end = std::max(names_end, start + width_of(placed.header[0]));
      step = is_step(index + 1) ? (step + 1) % style.steps : 0;
      if (step == 0) placed.width = std::max(placed.width, names_end - start);
    } else {
      fold_header(placed, style.lines);
    }
    start += placed.width + (is_step(index) && is_step(index + 1) ? style.gap : 2);
    layout.push_back(std::move(placed));
  }
  return layout;
}

}  // namespace xrun::doc

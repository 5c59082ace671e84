// Fits a table into a terminal's width, with one line for each row wherever that can be done.
#include "document/fit.hpp"

#include <algorithm>

namespace xrun::doc {
namespace {

using Columns = std::vector<const Column*>;  // in the table's order

constexpr std::size_t most_header_lines = 3;

// From the easiest to read to the narrowest.
std::vector<HeaderStyle> narrow_styles(const Table& table, std::size_t width) {
  const auto defines =
      static_cast<std::size_t>(std::ranges::count(table.columns, Role::define, &Column::role));
  std::vector<HeaderStyle> styles;
  for (const std::size_t widest_label : {SIZE_MAX, width * 2 / 5, width / 5}) {
    styles.push_back({.lines = most_header_lines, .widest_label = widest_label});
    for (const std::size_t gap : {2U, 1U}) {
      for (std::size_t steps = most_header_lines; steps <= defines; ++steps)
        styles.push_back({most_header_lines, steps, gap, widest_label});
    }
  }
  return styles;
}

// Each part starts with the columns that name the rows, unless those leave no room for others.
std::vector<Layout> split_to_fit(const Columns& columns, const HeaderStyle& style,
                                 std::size_t width) {
  const auto figures = std::find_if(columns.begin() + 1, columns.end(), [](const Column* column) {
    return column->role == Role::figure;
  });
  const Columns names(columns.begin(), figures);
  const bool has_room = width_of(place_columns(names, style)) <= width * 2 / 3;
  std::vector<Layout> parts;
  Columns part = names;
  for (const Column* column : std::span(figures, columns.end())) {
    Columns longer = part;
    longer.push_back(column);
    if (has_room && part != names && width_of(place_columns(longer, style)) > width) {
      parts.push_back(place_columns(part, style));
      part = names;
    }
    part.push_back(column);
  }
  parts.push_back(place_columns(part, style));
  return parts;
}

}  // namespace

FittedTable fit_table(const Table& table, std::size_t width) {
  Columns all;
  Columns shown;
  Columns optional;
  for (const Column& column : table.columns) {
    all.push_back(&column);
    (column.drop_order > 0 ? optional : shown).push_back(&column);
  }
  const auto fits = [&](const Columns& columns, const HeaderStyle& style) {
    return width_of(place_columns(columns, style)) <= width;
  };
  for (std::size_t lines = 1; lines < most_header_lines; ++lines) {
    if (fits(all, {lines})) return {{place_columns(all, {lines})}};
  }
  const std::vector<HeaderStyle> styles = narrow_styles(table, width);
  const auto style = *std::find_if(styles.begin(), styles.end() - 1,
                                   [&](const HeaderStyle& each) { return fits(shown, each); });
  FittedTable fitted;
  std::ranges::stable_sort(optional, {}, &Column::drop_order);
  for (const Column* column : optional) {
    Columns more = shown;
    more.insert(std::ranges::upper_bound(more, column), column);
    if (fits(more, style)) {
      shown = std::move(more);
    } else {
      fitted.left_out.push_back(column->header);
    }
  }
  fitted.parts = split_to_fit(shown, style, width);
  return fitted;
}

}  // namespace xrun::doc

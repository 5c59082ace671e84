// Makes a table's columns narrow by spreading their headers over several lines.
#pragma once

#include <span>

#include "document/document.hpp"

namespace xrun::doc {

struct HeaderStyle {
  std::size_t lines = 1;  // the most that a header is folded into
  std::size_t steps = 0;  // if not 0, the defines' names form stairs with so many steps each
  std::size_t gap = 2;    // between two columns of the stairs
  std::size_t widest_label = SIZE_MAX;  // a longer cell of the first column gets its own line
};

struct PlacedColumn {
  const Column* column = nullptr;
  std::size_t start = 0;
  std::size_t width = 0;
  bool right_aligned = false;
  std::vector<std::string> header;  // its lines, of which the last is just above the cells
};
using Layout = std::vector<PlacedColumn>;

Layout place_columns(std::span<const Column* const> columns, const HeaderStyle& style);
inline std::size_t width_of(const Layout& layout) {
  return layout.back().start + layout.back().width;
}

}  // namespace xrun::doc

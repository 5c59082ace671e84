// Fits a table into a terminal's width, with one line for each row wherever that can be done.
#pragma once

#include "document/headers.hpp"

namespace xrun::doc {

struct FittedTable {
  std::vector<Layout> parts;          // several only if the columns that must be shown are too wide
  std::vector<std::string> left_out;  // the headers of the optional columns that had no room
};

// No cell is ever cut, so a line is wider than `width` if the values that name its row are.
FittedTable fit_table(const Table& table, std::size_t width);

}  // namespace xrun::doc

// Builds a table of cases, column by column.
#pragma once

#include <functional>

#include "document/document.hpp"
#include "stats/groups.hpp"

namespace xrun {

// Where a terminal is too narrow, the last of these go first.
enum class Use : std::uint8_t {
  essential,
  energy,
  counters,
  shares,
  spills,
  registers,
  rates,
  occupancy,
  main_error,
  interval,
  details
};

class TableBuilder {
 public:
  explicit TableBuilder(const RowList& rows) : rows_(&rows) {}

  // An empty cell is unknown, and a column of nothing else is left out.
  void add(Use use, doc::Column column, const std::function<doc::Text(const Row&)>& cell_of) {
    column.drop_order = static_cast<int>(use);
    bool known = false;
    for (const Row* row : *rows_) {
      doc::Text cell = cell_of(*row);
      known = known || !cell.text.empty();
      column.cells.push_back(cell.text.empty() ? doc::Text{"-", doc::Tone::faint} : cell);
    }
    if (known) columns_.push_back(std::move(column));
  }

  void add_figure(Use use, std::string header,
                  const std::function<std::string(const Row&)>& text_of,
                  std::string short_header = "") {
    add(use,
        {.header = std::move(header), .numeric = true, .short_header = std::move(short_header)},
        [&](const Row& row) { return doc::Text{text_of(row)}; });
  }

  [[nodiscard]] const RowList& rows() const { return *rows_; }
  std::vector<doc::Column> take() { return std::move(columns_); }

 private:
  const RowList* rows_;
  std::vector<doc::Column> columns_;
};

}  // namespace xrun

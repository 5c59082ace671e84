// The columns that say which case a row is, and what to do with columns that say nothing.
#include "report/label_columns.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "report/words.hpp"

namespace xrun {
namespace {

doc::Column define_column(const std::string& name, const RowList& rows) {
  doc::Column column{.header = name, .numeric = true, .role = doc::Role::define};
  for (const Row* row : rows) {
    const expr::Value* value = row != nullptr ? find_setting(row->defines, name) : nullptr;
    if (value == nullptr) {
      column.cells.push_back({"-", doc::Tone::faint});
      continue;
    }
    const std::string text = value->to_string();
    column.cells.push_back({text.empty() ? "\"\"" : text});
    column.numeric = column.numeric && value->is_number();
  }
  return column;
}

}  // namespace

std::vector<doc::Column> label_columns(const RowList& rows, const Sweeps& sweeps) {
  std::vector<doc::Column> columns{{.header = "variant", .role = doc::Role::label}};
  std::set<std::string> names;
  for (const Row* row : rows) {
    columns[0].cells.push_back({row != nullptr ? row->variant : "-"});
    if (row == nullptr) continue;
    for (const Setting& define : swept_defines(*row, sweeps)) {
      if (names.insert(define.name).second) columns.push_back(define_column(define.name, rows));
    }
  }
  const auto is_unnamed = [](const Row* row) {
    return row == nullptr || row->variant == unnamed_variant;
  };
  if (!names.empty() && std::ranges::all_of(rows, is_unnamed)) columns.erase(columns.begin());
  return columns;
}

std::string take_constant_columns(doc::Table& table) {
  const auto is_constant = [](const doc::Column& column) {
    return column.cells.size() > 1 &&
           std::ranges::count(column.cells, column.cells[0].text, &doc::Text::text) ==
               std::ssize(column.cells);
  };
  const bool has_other_labels = std::ranges::any_of(table.columns, [&](const doc::Column& column) {
    return column.role != doc::Role::figure && !is_constant(column);
  });
  std::vector<std::string> parts;
  std::erase_if(table.columns, [&](const doc::Column& column) {
    const bool may_go = column.role == doc::Role::figure ? column.drop_order > 0 : has_other_labels;
    if (!may_go || !is_constant(column)) return false;
    const std::string& text = column.cells[0].text;
    const char* between = column.role == doc::Role::define ? "=" : " ";
    parts.push_back(column.header.starts_with("of ") ? text + between + column.header
                                                     : column.header + between + text);
    return true;
  });
  return join(parts, ", ");
}

}  // namespace xrun

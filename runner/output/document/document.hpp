// A report's content apart from its format. All text is raw; each renderer makes it safe.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace xrun::doc {

// Never the only carrier of a meaning, as plain output drops it.
enum class Tone : std::uint8_t { plain, strong, faint, good, caution, bad };

struct Text {
  std::string text;
  Tone tone = Tone::plain;
};

struct Heading {
  std::string text;
  int level = 1;
};

struct Paragraph {
  Text body;
};

// Short entries, each after its label, with no space between them.
struct Notes {
  struct Entry {
    Text label;
    Text body;
  };
  std::vector<Entry> entries;
};

// For a POSIX shell, to be pasted.
struct Command {
  std::string line;
};

// Labels and defines come first, and say what a row is about.
enum class Role : std::uint8_t { figure, label, define };

struct Column {
  std::string header;
  std::vector<Text> cells;
  bool numeric = false;
  int drop_order = 0;        // a narrow terminal leaves out the highest first, and never one with 0
  std::string short_header;  // if any, used where the headers do not fit on one line
  Role role = Role::figure;
};

struct Table {
  std::vector<Column> columns;  // equally long; the first labels the rows
};

inline void add_row(Table& table, const std::vector<std::string>& cells) {
  for (std::size_t i = 0; i < cells.size(); ++i) table.columns.at(i).cells.push_back({cells[i]});
}

inline void add_columns(Table& table, std::vector<Column> columns) {
  for (Column& column : columns) table.columns.push_back(std::move(column));
}

inline void remove_empty_columns(Table& table) {
  std::erase_if(table.columns, [](const Column& column) {
    return std::ranges::all_of(column.cells, &std::string::empty, &Text::text);
  });
}

using Block = std::variant<Heading, Paragraph, Notes, Command, Table>;
using Document = std::vector<Block>;

// With no `width`, it takes that of standard output.
void print_terminal(const Document& document, bool colour, std::ostream& out,
                    std::optional<std::size_t> width = {});
void print_markdown(const Document& document, std::ostream& out);

}  // namespace xrun::doc

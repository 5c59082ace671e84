// Renders a document for a terminal.
#include "common/terminal.hpp"

#include <algorithm>
#include <array>
#include <ostream>

#include "document/document.hpp"
#include "document/fit.hpp"
#include "document/wrap.hpp"

namespace xrun::doc {
namespace {

constexpr std::size_t narrowest_terminal = 40;

class TerminalWriter {
 public:
  // Tables use all of a wide terminal, but long lines of text are hard to read.
  TerminalWriter(bool colour, std::size_t width, std::ostream& out)
      : colour_(colour),
        width_(std::max(width, narrowest_terminal)),
        text_width_(std::min(width_, default_width)),
        out_(&out) {}

  void operator()(const Heading& heading) const {
    const std::size_t width = write_wrapped({heading.text, Tone::strong}, 0);
    if (heading.level == 1) *out_ << painted(std::string(width, '='), Tone::faint) << '\n';
  }

  void operator()(const Paragraph& paragraph) const { write_wrapped(paragraph.body, 0); }

  // A long label gets a line of its own.
  void operator()(const Notes& notes) const {
    std::size_t column = 0;
    for (const auto& entry : notes.entries) {
      const std::size_t width = width_of(printable(entry.label.text));
      if (width <= text_width_ / 3) column = std::max(column, width);
    }
    for (const auto& [label, body] : notes.entries) {
      const std::string text = printable(label.text);
      *out_ << "  ";
      if (width_of(text) > column) {
        write_wrapped(label, 2);
        *out_ << std::string(column + 4, ' ');
      } else {
        *out_ << painted(text, label.tone) << std::string(column - width_of(text) + 2, ' ');
      }
      write_wrapped(body, column + 4);
    }
  }

  void operator()(const Command& command) const {
    for (const auto& line : wrap_command("  " + printable(command.line), width_)) {
      *out_ << line << '\n';
    }
  }

  void operator()(const Table& table) const {
    const FittedTable fitted = fit_table(table, width_);
    for (const Layout& part : fitted.parts) {
      if (&part != fitted.parts.data()) *out_ << '\n';
      write_headers(part);
      for (std::size_t row = 0; row < table.columns[0].cells.size(); ++row) write_cells(part, row);
    }
    if (fitted.left_out.empty()) return;
    write_wrapped({"No room for: " + join(fitted.left_out, ", ") +
                       ". Widen the terminal, set COLUMNS, or use --format markdown.",
                   Tone::faint},
                  0);
  }

 private:
  struct Line {
    std::string text;
    std::size_t width = 0;
  };

  [[nodiscard]] std::string painted(const std::string& text, Tone tone) const {
    constexpr std::array codes{"", "1", "2", "32", "33", "31"};
    if (!colour_ || tone == Tone::plain || text.empty()) return text;
    return std::string("\x1b[") + codes.at(static_cast<std::size_t>(tone)) + "m" + text + "\x1b[0m";
  }

  // Continues a line on which `indent` columns are written. Returns the widest line's width.
  std::size_t write_wrapped(const Text& text, std::size_t indent) const {
    std::size_t widest = 0;
    std::string margin;
    for (const auto& line : wrap_text(printable(text.text), text_width_ - indent)) {
      *out_ << margin << painted(line, text.tone) << '\n';
      margin.assign(indent, ' ');
      widest = std::max(widest, width_of(line));
    }
    return widest;
  }

  void append(Line& line, const PlacedColumn& placed, const std::string& text, Tone tone) const {
    if (text.empty()) return;
    const std::size_t width = width_of(text);
    const std::size_t start = placed.start + (placed.right_aligned ? placed.width - width : 0);
    line.text += std::string(start - line.width, ' ') + painted(text, tone);
    line.width = start + width;
  }

  void write_headers(const Layout& layout) const {
    std::size_t lines = 0;
    for (const PlacedColumn& placed : layout) lines = std::max(lines, placed.header.size());
    for (; lines > 0; --lines) {
      Line line;
      for (const PlacedColumn& placed : layout) {
        if (placed.header.size() >= lines)
          append(line, placed, placed.header[placed.header.size() - lines], Tone::faint);
      }
      *out_ << line.text << '\n';
    }
  }

  void write_cells(const Layout& layout, std::size_t row) const {
    Line line;
    for (const PlacedColumn& placed : layout) {
      const Text& cell = placed.column->cells[row];
      const std::string text = printable(cell.text);
      if (width_of(text) > placed.width) {
        write_wrapped(cell, 0);
      } else {
        append(line, placed, text, cell.tone);
      }
    }
    *out_ << line.text << '\n';
  }

  bool colour_;
  std::size_t width_;
  std::size_t text_width_;
  std::ostream* out_;
};

// Tables, notes and commands hang directly under what introduces them.
bool needs_blank_line(const Block& previous, const Block& block) {
  if (std::holds_alternative<Heading>(block) || std::holds_alternative<Paragraph>(block)) {
    return true;
  }
  return std::holds_alternative<Table>(previous) || previous.index() == block.index();
}

}  // namespace

void print_terminal(const Document& document, bool colour, std::ostream& out,
                    std::optional<std::size_t> width) {
  const TerminalWriter writer(colour, width.value_or(terminal_width(STDOUT_FILENO)), out);
  for (std::size_t index = 0; index < document.size(); ++index) {
    if (index > 0 && needs_blank_line(document[index - 1], document[index])) out << '\n';
    std::visit(writer, document[index]);
  }
}

}  // namespace xrun::doc

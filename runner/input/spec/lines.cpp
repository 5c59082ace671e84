// A spec's lines, and the slips in them that a YAML parser accepts or explains badly.
#include "spec/lines.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "spec/limits.hpp"

namespace xrun::specs {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr const char* open_quote = "a quote opens here and is not closed; add the closing quote";

std::size_t yaml_quote_end(std::string_view text, std::size_t start) {
  const char quote = text[start];
  for (std::size_t at = start + 1; at < text.size(); ++at) {
    if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
      ++at;
    } else if (text[at] == quote) {
      return at;
    }
  }
  return nowhere;
}

struct Slips {
  bool open_quote = false;
  bool subscript = false;    // x[i] outside quotes
  bool after_quote = false;  // "a" == b
  int open_brackets = 0;
};

Slips slips_in(std::string_view line) {
  Slips slips;
  char last = ':';  // the last character that was not a blank
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (c == '#' && (at == 0 || line[at - 1] == ' ')) break;
    if ((c == '"' || c == '\'') && contains(":-[{,", {&last, 1})) {
      at = yaml_quote_end(line, at);
      slips.open_quote = at == nowhere;
      if (slips.open_quote) break;
      const auto next = line.find_first_not_of(' ', at + 1);
      slips.after_quote |= next != nowhere && !contains(":,]}#", line.substr(next, 1));
    }
    if (c == '[' && (is_identifier_character(last) || last == ')')) slips.subscript = true;
    if (c == '[' || c == '{') ++slips.open_brackets;
    if (c == ']' || c == '}') --slips.open_brackets;
    if (c != ' ') last = c;
  }
  return slips;
}

// What copying from a web page or a chat leaves behind.
const char* pasting_slip(std::string_view line) {
  constexpr std::string_view no_break_space = "\xC2\xA0";
  if (line.starts_with("```")) return "this is Markdown's code fence; remove the line";
  const std::string_view start = line.substr(std::min(line.find_first_not_of(" -"), line.size()));
  const std::string_view after_key = start.substr(static_cast<std::size_t>(
      std::ranges::find_if_not(start, is_identifier_character) - start.begin()));
  const bool misplaced =
      start.starts_with(no_break_space) ||
      (after_key.starts_with(':') && after_key.substr(1).starts_with(no_break_space));
  return misplaced ? "this line has a no-break space where YAML needs a plain one; type it again"
                   : nullptr;
}

}  // namespace

Lines::Lines(std::string_view text, std::string file)
    : text_(text), file_(std::move(file)), lines_(split(text, '\n')) {
  if (lines_.empty()) lines_.emplace_back();
}

PlacePtr Lines::place(int line) {
  line = std::clamp(line, 0, static_cast<int>(lines_.size()) - 1);
  if (!last_ || last_->line != line + 1) {
    constexpr std::size_t longest = 120;
    const std::string_view text = trim(lines_[static_cast<std::size_t>(line)]);
    last_ = std::make_shared<const Place>(
        Place{file_, line + 1,
              printable(text.substr(0, longest)) + (text.size() > longest ? "..." : "")});
  }
  return last_;
}

void Lines::check_characters() {
  // The parser reads a whole run of brackets into memory before it reports the first.
  constexpr int most_open_brackets = 10'000;
  int open_brackets = 0;
  int number = 0;
  for (const std::string_view line : lines_) {
    const auto start = line.find_first_not_of(" \t");
    if (line.find_first_of(std::string_view("\0\x04", 2)) != nowhere) {
      fail_at(*place(number), "this is not text; give a YAML spec saved as UTF-8");
    }
    if (start != nowhere && line[start] != '#') {
      if (contains(line.substr(0, start), "\t")) {
        fail_at(*place(number), "a tab indents this line; YAML needs spaces");
      }
      if (const char* problem = pasting_slip(line)) fail_at(*place(number), problem);
      open_brackets = std::max(open_brackets + slips_in(line).open_brackets, 0);
    }
    if (open_brackets > most_open_brackets) {
      fail_at(*place(number),
              fmt::format("nested more than {} levels deep; flatten it", most_nesting));
    }
    ++number;
  }
}

void Lines::check_quote(std::size_t offset, int line) {
  if (offset >= text_.size() || (text_[offset] != '"' && text_[offset] != '\'')) return;
  const std::size_t end = yaml_quote_end(text_, offset);
  if (end == nowhere) fail_at(*place(line), open_quote);
  // Quoted text may go on over indented lines; one at the margin is the next key, swallowed.
  const auto pieces = split(text_.substr(offset, end - offset), '\n');
  for (std::size_t index = 1; index < pieces.size(); ++index) {
    if (!pieces[index].empty() && pieces[index][0] != ' ') fail_at(*place(line), open_quote);
  }
}

void Lines::explain(int line, const std::string& parser_message) {
  line = place(line)->line - 1;
  int unclosed = line;
  int depth = 0;
  Slips slips;
  for (int number = 0; number <= line; ++number) {
    slips = slips_in(lines_[static_cast<std::size_t>(number)]);
    if (slips.open_quote) fail_at(*place(number), open_quote);
    if (depth == 0) unclosed = number;
    depth = std::max(depth + slips.open_brackets, 0);
  }
  const bool in_flow = contains(parser_message, "flow");
  if (in_flow && slips.subscript) {
    fail_at(*place(line),
            "inside { } or [ ], YAML ends a value at [; put the expression in quotes, as \"x[i]\"");
  }
  if (slips.after_quote) {
    fail_at(*place(line), "the value goes on after its closing quote; quote all of it with ' '");
  }
  if (in_flow && depth > 0) {
    fail_at(*place(unclosed), "a { or [ opens here and is not closed; add the closing bracket");
  }
  if (contains(parser_message, "anchor")) {
    fail_at(*place(line), parser_message + "; define &name before *name, or quote the value");
  }
  fail_at(*place(line), "not valid YAML (" + parser_message +
                            "); check the indentation, and quote a value that holds ': ' or "
                            "starts with a symbol");
}

}  // namespace xrun::specs

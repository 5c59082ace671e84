// Splits C and C++ source into words, well enough to find its declarations.
#include "common/c_words.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace xrun {
namespace {

std::size_t c_word_length(std::string_view text) {
  const auto through = [&](std::string_view end) {
    const auto found = text.find(end, 2);
    return found == std::string_view::npos ? text.size() : found + end.size();
  };
  if (text.starts_with("/*")) return through("*/");
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  std::size_t length = 1;
  if (text[0] == '"' || text[0] == '\'') {
    while (length < text.size() && text[length] != text[0] && text[length] != '\n') {
      length += text[length] == '\\' ? 2 : 1;
    }
    return length + (length < text.size() && text[length] != '\n' ? 1 : 0);
  }
  if (is_identifier_character(text[0])) {
    const bool number = !is_name(text);
    while (length < text.size() && (is_identifier_character(text[length]) ||
                                    (number && contains(".'", text.substr(length, 1))))) {
      ++length;
    }
    return length;
  }
  return is_one_of(text.substr(0, 2), ":: == != <= >= += -= *= /= |= &= ^= %= ++ -- -> &&") ? 2 : 1;
}

}  // namespace

std::string_view first_c_word(std::string_view text) { return text.substr(0, c_word_length(text)); }

bool is_blank_or_comment(std::string_view word) {
  return trim(word).empty() || word.starts_with("//") || word.starts_with("/*");
}

bool is_name(std::string_view word) {
  return !word.empty() && is_identifier_character(word[0]) && (word[0] < '0' || word[0] > '9');
}

bool is_one_of(std::string_view word, std::string_view spaced_choices) {
  return std::ranges::count(split(spaced_choices, ' '), word) > 0;
}

std::string raw_string_content(std::string text) {
  std::string content = text;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = std::string_view(text).substr(at);
    const std::string_view word = first_c_word(rest);
    if (is_blank_or_comment(word) || word == "\n") {
      at += word.size();
      continue;
    }
    const auto open = rest.find('(');
    if (!rest.starts_with("R\"") || open == std::string_view::npos) return text;
    const std::string ending = ")" + std::string(rest.substr(2, open - 2)) + "\"";
    const auto close = rest.find(ending, open);
    if (close == std::string_view::npos) return text;
    content.replace(at, open + 1, open + 1, ' ');
    content.replace(at + close, ending.size(), ending.size(), ' ');
    at += close + ending.size();
  }
  return content;
}

}  // namespace xrun

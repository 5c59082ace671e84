// Source code as a list of words, and ways to find one's place in it.
#include "draft/words.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace xrun::scaffold {

std::vector<Words> lines_of_words(std::string_view text) {
  std::vector<Words> lines(1);
  std::size_t current = 0;
  while (!text.empty()) {
    const std::string_view word = text.starts_with("\\\n") ? text.substr(0, 2) : first_c_word(text);
    text.remove_prefix(word.size());
    lines.resize(lines.size() + static_cast<std::size_t>(std::ranges::count(word, '\n')));
    Words& line = lines[current];
    if (word == "\n" || line.empty()) current = lines.size() - 1;
    if (word == "\\\n" || is_blank_or_comment(word)) continue;
    line.emplace_back(word);
    // Only a bracket that touches a macro's name starts its parameters.
    const bool named = line.size() == 3 && line[1] == "define";
    if (named && text.starts_with('(')) line.emplace_back("#");
  }
  return lines;
}

Words words_of(std::string_view text) {
  Words words;
  for (const Words& line : lines_of_words(text))
    words.insert(words.end(), line.begin(), line.end());
  return words;
}

std::string spelling_of(WordSpan words) {
  std::string text;
  for (const std::string& word : words) {
    const bool apart =
        !text.empty() && is_identifier_character(text.back()) && is_identifier_character(word[0]);
    text += (apart ? " " : "") + word;
  }
  return text;
}

bool has_word(WordSpan words, std::string_view spaced_choices) {
  return std::ranges::find_first_of(words, split(spaced_choices, ' ')) != words.end();
}

bool starts_with_any(std::string_view word, std::string_view spaced_starts) {
  return std::ranges::any_of(split(spaced_starts, ' '),
                             [&](std::string_view start) { return word.starts_with(start); });
}

std::string_view word_at(WordSpan words, std::size_t at) {
  return at < words.size() ? std::string_view(words[at]) : "";
}

std::size_t place_of(WordSpan words, std::string_view word) {
  return static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
}

bool is_member_at(WordSpan words, std::size_t at) {
  const std::string_view before = word_at(words, at - 1);
  return before == "." || before == "->" || before == "::";
}

std::size_t closing(WordSpan words, std::size_t open) {
  const std::string& opener = words[open];
  const std::string closer(1, std::string_view(")]}>").at(std::string_view("([{<").find(opener)));
  int depth = 0;
  for (std::size_t at = open; at < words.size(); ++at) {
    if (opener == "<") {
      // It may be a comparison, which nothing closes.
      if (words[at] == ";" || words[at] == ")") break;
      if (words[at] == "(") at = std::min(closing(words, at), words.size() - 1);
    }
    depth += static_cast<int>(words[at] == opener) - static_cast<int>(words[at] == closer);
    if (depth == 0) return at;
  }
  return words.size();
}

WordSpan inside(WordSpan words, std::size_t open) {
  return words.subspan(open + 1, closing(words, open) - open - 1);
}

std::vector<WordSpan> pieces(WordSpan words, std::string_view separator) {
  std::vector<WordSpan> found;
  std::size_t start = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] == separator) {
      found.push_back(words.subspan(start, at - start));
      start = at + 1;
    } else if (is_one_of(words[at], "( [ { <")) {
      const std::size_t end = closing(words, at);
      if (end < words.size()) at = end;
    }
  }
  if (start < words.size()) found.push_back(words.subspan(start));
  return found;
}

}  // namespace xrun::scaffold

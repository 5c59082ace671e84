// Source code as a list of words, and ways to find one's place in it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/c_words.hpp"

namespace xrun::scaffold {

using Words = std::vector<std::string>;
using WordSpan = std::span<const std::string>;

// The words of each line, without comments. A continued line has those of its continuations.
std::vector<Words> lines_of_words(std::string_view text);
Words words_of(std::string_view text);
// With a space only between two names.
std::string spelling_of(WordSpan words);

bool has_word(WordSpan words, std::string_view spaced_choices);
bool starts_with_any(std::string_view word, std::string_view spaced_starts);
// The word at that place, or an empty one past either end.
std::string_view word_at(WordSpan words, std::size_t at);
// The first place of the word, or the end.
std::size_t place_of(WordSpan words, std::string_view word);
// Whether the word follows `.`, `->` or `::`.
bool is_member_at(WordSpan words, std::size_t at);
// The place of the bracket that closes the one at `open`, or the end.
std::size_t closing(WordSpan words, std::size_t open);
WordSpan inside(WordSpan words, std::size_t open);
// Split at each separator outside all brackets.
std::vector<WordSpan> pieces(WordSpan words, std::string_view separator);

}  // namespace xrun::scaffold

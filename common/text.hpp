// Small text helpers that the standard library lacks.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace xrun {

std::string_view trim(std::string_view text);
// Views into `text`. An empty last piece is left out.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> pieces, std::string_view separator);
std::string lower_case(std::string_view text);
std::string replace_all(std::string text, std::string_view from, std::string_view to);
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
bool is_identifier_character(char c);
// The decimal digits that `text` starts with, after any blanks.
std::optional<std::uint64_t> leading_number(std::string_view text);

// A text file's bytes as UTF-8 with "\n" line ends: UTF-16 is converted, a byte-order mark dropped.
std::string decode_text(std::string bytes);
struct Character {
  char32_t point;  // U+FFFD for a byte that is not UTF-8
  std::size_t bytes;
};
Character first_character(std::string_view text);  // not empty
std::size_t columns_of(char32_t point);            // in a terminal
// Safe to show on one line of a terminal: control characters and invalid UTF-8 are replaced.
std::string printable(std::string_view text);
// One harmless part of a path, whatever the text is.
std::string folder_name(const std::string& name);
// One word for a POSIX shell, quoted only if it has to be.
std::string shell_word(std::string_view text);
// "512 bytes", "1.50 GiB".
std::string format_bytes(std::uint64_t bytes);
// "1 case", "2 cases".
std::string counted(std::uint64_t count, std::string_view noun);

// The known name that `name` is probably a misspelling of.
std::optional<std::string> nearest_name(std::string_view name, std::span<const std::string> known);
// The remedy for an unknown name: "did you mean 'block'?" if one is close, else "choose from: ...".
std::string suggest(std::string_view name, std::span<const std::string> known);

}  // namespace xrun

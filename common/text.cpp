// Small text helpers that the standard library lacks.
#include "common/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <boost/nowide/utf/convert.hpp>
#include <cctype>
#include <charconv>
#include <clocale>
#include <cwchar>

namespace xrun {
namespace {

namespace utf = boost::nowide::utf;

// Starts with a byte-order mark. A damaged file stays as it is, so that its reader refuses it.
std::string from_utf16(const std::string& file) {
  std::string_view bytes = file;
  const std::size_t high = bytes.starts_with('\xFE') ? 0 : 1;
  std::u16string units;
  for (; bytes.size() >= 2; bytes.remove_prefix(2)) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[high]) * 256 +
                                   static_cast<unsigned char>(bytes[1 - high]));
  }
  const std::string text = utf::convert_string<char>(units.data(), units.data() + units.size());
  const bool whole = bytes.empty() &&
                     utf::convert_string<char16_t>(text.data(), text.data() + text.size()) == units;
  return whole ? text : file;
}

// Control codes, and the marks that make a terminal show the rest of a line backwards.
bool steers_a_terminal(char32_t point) {
  return point < 0x20 || (point >= 0x7F && point < 0xA0) || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

// Insertions, deletions, replacements and swaps of neighbours each count as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1,
                             cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const auto end = std::min(text.find(separator), text.size());
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

std::string join(std::span<const std::string> pieces, std::string_view separator) {
  return fmt::format("{}", fmt::join(pieces, separator));
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return lower;
}

std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  if (from.empty() || !contains(text, from)) return text;
  std::string result;
  std::size_t done = 0;
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  return result.append(text, done);
}

bool is_identifier_character(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

std::optional<std::uint64_t> leading_number(std::string_view text) {
  const std::string_view digits = trim(text);
  std::uint64_t number = 0;
  const auto result = std::from_chars(digits.begin(), digits.end(), number);
  return result.ec == std::errc() ? std::optional(number) : std::nullopt;
}

std::string decode_text(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    bytes = from_utf16(bytes);
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return replace_all(replace_all(std::move(bytes), "\r\n", "\n"), "\r", "\n");
}

Character first_character(std::string_view text) {
  const char* end = text.data();
  const char32_t point = utf::utf_traits<char>::decode(end, text.data() + text.size());
  if (point == utf::illegal || point == utf::incomplete) return {U'\uFFFD', 1};
  return {point, static_cast<std::size_t>(end - text.data())};
}

std::size_t columns_of(char32_t point) {
  // wcwidth goes by the thread's locale, and xrun prints UTF-8 whatever the user's is.
  static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  auto* const usual = uselocale(utf8);
  const int columns = wcwidth(static_cast<wchar_t>(point));
  uselocale(usual);
  return columns < 0 ? 1 : static_cast<std::size_t>(columns);
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const auto [point, bytes] = first_character(text);
    if (point == '\n' || point == '\t') {
      shown += ' ';
    } else {
      shown += point == U'\uFFFD' || steers_a_terminal(point) ? "\uFFFD" : text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return shown;
}

std::string folder_name(const std::string& name) {
  std::string safe = printable(name.substr(0, 100));
  std::ranges::replace_if(
      safe,
      [](char c) {
        return static_cast<unsigned char>(c) < 0x80 && !is_identifier_character(c) && c != '-';
      },
      '_');
  return safe.empty() ? "run" : safe;
}

std::string shell_word(std::string_view text) {
  const bool plain = !text.empty() && std::ranges::all_of(text, [](char c) {
    return is_identifier_character(c) || contains("-+=/.,:@%", {&c, 1});
  });
  return plain ? std::string(text) : "'" + replace_all(std::string(text), "'", "'\\''") + "'";
}

std::string format_bytes(std::uint64_t bytes) {
  if (bytes < 1024) return counted(bytes, "byte");
  constexpr std::array units{"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  double size = static_cast<double>(bytes) / 1024;
  std::size_t unit = 0;
  for (; size >= 1024; ++unit) size /= 1024;
  return fmt::format("{:.4g} {}", size, units.at(unit));
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::string> nearest_name(std::string_view name, std::span<const std::string> known) {
  constexpr std::size_t longest_compared = 64;
  const std::string wanted = lower_case(name.substr(0, longest_compared));
  std::optional<std::string> nearest;
  std::size_t best = std::max<std::size_t>(wanted.size() / 3, 1) + 1;
  for (const std::string& candidate : known) {
    const auto distance = edit_distance(wanted, lower_case(candidate.substr(0, longest_compared)));
    if (distance < best && distance < wanted.size()) {
      best = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

std::string suggest(std::string_view name, std::span<const std::string> known) {
  if (known.empty()) return "there are none to choose from";
  if (const auto nearest = nearest_name(name, known))
    return fmt::format("did you mean '{}'?", *nearest);
  constexpr std::size_t most_listed = 24;
  return "choose from: " + join(known.first(std::min(known.size(), most_listed)), ", ") +
         (known.size() > most_listed ? ", ..." : "");
}

}  // namespace xrun

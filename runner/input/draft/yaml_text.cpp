// Writes the user's text so that YAML reads it back as it is.
#include "draft/yaml_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/text.hpp"

namespace xrun::scaffold {

std::string yaml_text(const std::string& text) {
  const bool plain = std::ranges::all_of(
      text, [](char c) { return is_identifier_character(c) || contains("./-", {&c, 1}); });
  if (plain && !text.empty() && !is_one_of(text, "- null Null NULL")) return text;
  std::string quoted = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted += '\\';
    const bool control = static_cast<unsigned char>(c) < ' ' || c == '\x7f';
    quoted += control ? fmt::format("\\x{:02x}", static_cast<int>(c)) : std::string(1, c);
  }
  return quoted + "\"";
}

std::string yaml_list(const Words& items) {
  return items.size() == 1 ? items[0] : "[" + join(items, ", ") + "]";
}

}  // namespace xrun::scaffold

// Writes the user's text so that YAML reads it back as it is.
#include "draft/yaml_text.hpp"

#include <fmt/format.h>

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

std::string literal_text(const std::string& text) {
  return yaml_text(replace_all(text, "$", "$$"));
}

std::string path_list(const std::vector<fs::path>& paths, const fs::path& folder) {
  Words items;
  for (const fs::path& path : paths) {
    const fs::path seen =
        path.is_absolute()
            ? path
            : fs::proximate(fs::absolute(path).parent_path(), folder) / path.filename();
    items.push_back(literal_text(seen.lexically_normal().string()));
  }
  return yaml_list(items);
}

}  // namespace xrun::scaffold

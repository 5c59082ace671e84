// Tells whether a name in C++ source is a template's parameter, and so cannot be a macro.
#include "common/template_names.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace xrun {
namespace {

// `list` is what follows the word "template".
bool declares_parameter(std::string_view list, std::string_view name) {
  list = trim(list.substr(0, list.find_first_of(">;{")));
  if (!list.starts_with('<')) return false;
  return std::ranges::any_of(split(list.substr(1), ','), [&](std::string_view parameter) {
    parameter = trim(parameter.substr(0, parameter.find('=')));
    return parameter.size() > name.size() && parameter.ends_with(name) &&
           !is_identifier_character(parameter[parameter.size() - name.size() - 1]) &&
           !contains(parameter, "<");
  });
}

}  // namespace

std::vector<std::size_t> places_of_word(std::string_view text, std::string_view word) {
  std::vector<std::size_t> places;
  for (auto at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || !is_identifier_character(text[at - 1])) &&
        (end == text.size() || !is_identifier_character(text[end]))) {
      places.push_back(at);
    }
  }
  return places;
}

bool is_template_parameter(std::string_view source, std::string_view name) {
  const bool declared = std::ranges::any_of(places_of_word(source, "template"), [&](auto at) {
    return declares_parameter(source.substr(at + std::string_view("template").size()), name);
  });
  if (!declared) return false;
  // An #if would take the missing macro for 0 without a word.
  const std::string joined = replace_all(std::string(source), "\\\n", " ");
  return std::ranges::none_of(split(joined, '\n'), [&](std::string_view line) {
    line = trim(line);
    return line.starts_with('#') && !trim(line.substr(1)).starts_with("pragma") &&
           !places_of_word(line, name).empty();
  });
}

}  // namespace xrun

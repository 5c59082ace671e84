// Tells where a define's name would do harm as a macro, or nothing at all.
#include "compile/macro_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "common/c_words.hpp"
#include "common/template_names.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

// Anywhere but as a key or in a comment, as in `block: BLOCK`.
bool spec_reads(std::string_view spec_text, std::string_view name) {
  return std::ranges::any_of(split(spec_text, '\n'), [&](std::string_view line) {
    line = trim(line).starts_with('#') ? "" : line.substr(0, line.find(" #"));
    return std::ranges::any_of(places_of_word(line, name), [&](std::size_t at) {
      const std::string_view rest = line.substr(at + name.size());
      return !rest.starts_with(':') && !rest.starts_with("\":");
    });
  });
}

std::optional<std::string> nearest_of(const std::string& name, const std::set<std::string>& names,
                                      const std::set<std::string>& defines) {
  std::vector<std::string> undefined;
  std::ranges::set_difference(names, defines, std::back_inserter(undefined));
  return nearest_name(name, undefined);
}

}  // namespace

SourceNames names_in(std::string_view source) {
  SourceNames names{.pastes = contains(source, "##")};
  bool in_condition = false;
  for (std::string_view last; !source.empty();) {
    const std::string_view word = first_c_word(source);
    source.remove_prefix(word.size());
    if (word == "\n" && last != "\\") in_condition = false;
    if (is_blank_or_comment(word)) continue;
    if (is_name(word)) names.all.emplace(word);
    if (is_name(word) && in_condition) names.tested.emplace(word);
    if (last == "#" && is_one_of(word, "if ifdef ifndef elif")) in_condition = true;
    last = word;
  }
  return names;
}

std::optional<std::string> unused_define_warning(const std::string& name, const SourceNames& source,
                                                 const std::set<std::string>& defines,
                                                 std::string_view spec_text) {
  if (source.all.contains(name) || configures_headers(name)) return std::nullopt;
  // A name that the source tests and the spec leaves undefined is the likeliest one to be meant.
  auto meant = nearest_of(name, source.tested, defines);
  if (!meant && (source.pastes || spec_reads(spec_text, name))) return std::nullopt;
  if (!meant) meant = nearest_of(name, source.all, defines);
  return fmt::format("no kernel of this run uses the define {}; {}", name,
                     meant ? "did you mean " + *meant + "?" : "correct its name, or remove it");
}

bool configures_headers(std::string_view name) {
  return std::ranges::any_of(split("_ NDEBUG CCCL_ CUB_ CUDA_ LIBCUDACXX_ NV_ THRUST_", ' '),
                             [&](std::string_view start) { return name.starts_with(start); });
}

}  // namespace xrun

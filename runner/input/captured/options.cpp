// Sorts the options that a program gave its compiler into the keys of a spec.
#include "captured/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/c_words.hpp"
#include "common/text.hpp"
#include "spec/keys.hpp"
#include "spec/literal.hpp"

namespace xrun::captured {
namespace {

// The value of an option with one of these names. It may be the next word, which is then used up.
std::optional<std::string> take_value(std::span<const std::string> options, std::size_t& at,
                                      std::string_view spaced_names) {
  for (const std::string_view name : split(spaced_names, ' ')) {
    if (!options[at].starts_with(name)) continue;
    std::string_view value = trim(std::string_view(options[at]).substr(name.size()));
    if (value.empty() && at + 1 < options.size()) return options[++at];
    return std::string(value.substr(value.starts_with('=') ? 1 : 0));
  }
  return std::nullopt;
}

// Drivers differ in what they make of quotes, so those stay with the driver.
bool reaches_source_unchanged(const std::string& name, const std::string& value) {
  return is_name(name) && std::ranges::all_of(name, is_identifier_character) &&
         std::ranges::count(specs::built_in_names(), name) == 0 && !value.empty() &&
         value.find_first_of("\"'\\\n") == std::string::npos &&
         specs::define_value(value).text == value;
}

void add_define(const std::string& text, SortedOptions& sorted) {
  const std::size_t equals = text.find('=');
  const std::string name = text.substr(0, equals);
  const std::string value = equals == std::string::npos ? "1" : text.substr(equals + 1);
  sorted.macro_lines += fmt::format("#define {} {}\n", name, value);
  std::erase_if(sorted.defines, [&](const auto& define) { return define.first == name; });
  if (reaches_source_unchanged(name, value)) {
    sorted.defines.emplace_back(name, value);
  } else {
    sorted.others.push_back("-D" + text);
  }
}

}  // namespace

SortedOptions sort_options(std::span<const std::string> options, const fs::path& working_folder) {
  SortedOptions sorted;
  for (std::size_t at = 0; at < options.size(); ++at) {
    if (const auto define = take_value(options, at, "-D --define-macro")) {
      add_define(*define, sorted);
    } else if (const auto name = take_value(options, at, "-U --undefine-macro")) {
      std::erase_if(sorted.defines, [&](const auto& one) { return one.first == *name; });
      sorted.macro_lines += "#undef " + *name + "\n";
      sorted.others.push_back("-U" + *name);
    } else if (const auto folder = take_value(options, at, "-I --include-path")) {
      sorted.include_folders.push_back(working_folder / replace_all(*folder, "\"", ""));
    } else if (const auto header = take_value(options, at, "-include --pre-include")) {
      sorted.include_lines += "#include \"" + replace_all(*header, "\"", "") + "\"\n";
    } else if (!take_value(options, at, "-arch --gpu-architecture") &&
               !is_one_of(
                   options[at],
                   "-cl-kernel-arg-info -default-device --device-as-default-execution-space")) {
      // xrun gives those itself.
      sorted.others.push_back(options[at]);
    }
  }
  return sorted;
}

}  // namespace xrun::captured

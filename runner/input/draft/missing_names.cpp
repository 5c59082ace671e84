// Finds the names that device code uses and nothing declares, which a spec must define.
#include "draft/missing_names.hpp"

#include <algorithm>
#include <set>

#include "common/text.hpp"
#include "model/types.hpp"

namespace xrun::scaffold {
namespace {

// In capitals, or named as Kernel Tuner names its parameters.
bool looks_like_a_macro(std::string_view word) {
  return is_name(word) && word[0] != '_' &&
         (std::ranges::none_of(word, [](char c) { return c >= 'a' && c <= 'z'; }) ||
          starts_with_any(word, "block_size_ tile_size_"));
}

bool is_declared_at(WordSpan words, std::size_t at) {
  const std::string_view before = word_at(words, at - 1);
  if (word_at(words, at + 1) == "=" || before == "}") return true;
  if (is_one_of(before, "* &")) {
    const std::string_view type = word_at(words, at - 2);
    return is_one_of(type, "* > const void") || parse_element_type(type).has_value();
  }
  // The N of `int M, N;`.
  if (before == "," && at >= 2 && is_one_of(word_at(words, at + 1), ", ;")) {
    std::size_t first = at - 2;
    while (first >= 2 && words[first - 1] == ",") first -= 2;
    return parse_element_type(word_at(words, first - 1)).has_value();
  }
  return is_name(before) &&
         !is_one_of(before,
                    "return else case const volatile global __global local __local constant "
                    "__constant __constant__ __shared__ __device__ static inline typedef");
}

// xrun's builds know these without an include.
bool is_built_in(const std::string& name) {
  return is_one_of(name, "INFINITY NAN NULL MAXFLOAT EOF FILE CHAR_BIT SIZE_MAX") ||
         (name.ends_with("_t") && parse_element_type(name)) ||
         starts_with_any(name,
                         "CLK_ CL_ CLOCK CUDA DBL_ EXIT_ FLT_ HALF_ HUGE_VAL M_PI M_E M_L M_SQRT "
                         "M_1_ M_2_ SEEK_") ||
         ((name.ends_with("_MAX") || name.ends_with("_MIN")) &&
          starts_with_any(name,
                          "INT UINT LONG ULONG LLONG ULLONG SHRT USHRT CHAR SCHAR UCHAR RAND"));
}

// nvcc: identifier "N" is undefined. clang: use of undeclared identifier 'N', unknown type name
// 'T'.
std::string undefined_in(const CompilerError& error) {
  const std::string& text = error.message;
  if (!(text.starts_with("identifier \"") && text.ends_with("\" is undefined")) &&
      !text.starts_with("use of undeclared identifier") && !text.starts_with("unknown type name")) {
    return "";
  }
  const std::size_t open = text.find_first_of("\"'") + 1;
  return text.substr(open, text.find_first_of("\"'", open) - open);
}

// The places where device code has the word.
std::vector<std::size_t> device_places(const Twin& twin, const std::string& name) {
  std::vector<std::size_t> places;
  const WordSpan words = twin.source.words;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] == name && !is_member_at(words, at) && !is_host_code_at(twin.declarations, at))
      places.push_back(at);
  }
  return places;
}

}  // namespace

bool names_a_conversion(const std::string& name) {
  return lower_case(name).starts_with("convert") && !name.starts_with("convert_");
}

Words missing_by_errors(const Twin& twin, std::span<const CompilerError> errors) {
  Words names;
  for (const CompilerError& error : errors) {
    const std::string name = undefined_in(error);
    if (!is_name(name) || is_built_in(name) || has_word(names, name)) continue;
    const auto places = device_places(twin, name);
    // No number can stand for a function, an array or a struct. And a variable that is declared
    // with an unknown type may be reported too.
    const bool is_plain = std::ranges::none_of(places, [&](std::size_t at) {
      const WordSpan words = twin.source.words;
      return (word_at(words, at + 1) == "(" && !names_a_conversion(name)) ||
             is_one_of(word_at(words, at + 1), "[ . -> :: = += ++") ||
             (is_name(word_at(words, at - 1)) && is_declared_at(words, at) &&
              !is_name(word_at(words, at + 1)));
    });
    if (!places.empty() && is_plain) names.push_back(name);
  }
  return names;
}

Words missing_by_text(const Twin& twin) {
  const WordSpan words = twin.source.words;
  Words used;
  std::set<std::string> declared;
  std::size_t enumeration_end = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at];
    if (word == "{" && (word_at(words, at - 1) == "enum" || word_at(words, at - 2) == "enum")) {
      enumeration_end = closing(words, at);
    }
    if (!looks_like_a_macro(word) || is_member_at(words, at)) continue;
    if (is_built_in(word) || at < enumeration_end || word_at(words, at + 1) == "(" ||
        is_declared_at(words, at)) {
      declared.insert(word);
    } else if (!is_host_code_at(twin.declarations, at) && !has_word(used, word)) {
      used.push_back(word);
    }
  }
  for (const Function& function : twin.declarations.functions) {
    for (const Variable& parameter : function.parameters) declared.insert(parameter.name);
  }
  std::erase_if(used, [&](const std::string& word) {
    return declared.contains(word) || twin.source.macros.contains(word);
  });
  return used;
}

bool is_used_as_a_type(const Twin& twin, const std::string& name) {
  const WordSpan words = twin.source.words;
  return std::ranges::any_of(device_places(twin, name), [&](std::size_t at) {
    const std::string_view after = word_at(words, at + 1);
    return is_name(after) ||
           is_one_of(word_at(words, at - 1), "const global __global local __local __shared__") ||
           (after == "*" && is_one_of(word_at(words, at + 2), ") > const __restrict__")) ||
           std::ranges::count(twin.kernel.parameters, name, &Variable::type) > 0;
  });
}

bool stops_a_build(const Twin& twin, const CompilerError& error) {
  const std::string name = undefined_in(error);
  if (name.empty() || !error.file.starts_with(copy_prefix)) return true;
  return !is_built_in(name) && !device_places(twin, name).empty();
}

}  // namespace xrun::scaffold

// The names that people use for a symbol of a GPU binary.
#include "readers/kernel_names.hpp"

#include <cxxabi.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace xrun {
namespace {

// The text without the brackets that it ends in, and what they hold.
std::string_view before_last_brackets(std::string_view text, char open, char close) {
  if (!text.ends_with(close)) return text;
  int depth = 0;
  for (std::size_t at = text.size(); at-- > 0;) {
    if (text[at] == close) ++depth;
    if (text[at] == open && --depth == 0) return text.substr(0, at);
  }
  return text;
}

std::string without_spaces(std::string_view text) {
  std::string packed(text);
  std::erase(packed, ' ');
  return packed;
}

}  // namespace

std::string source_name(std::string_view symbol) {
  std::string name(symbol);
  char* whole = name.starts_with("_Z")
                    ? abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)
                    : nullptr;
  if (whole == nullptr) return name;
  name = before_last_brackets(whole, '(', ')');
  std::free(whole);
  constexpr std::string_view unnamed = "(anonymous namespace)::";
  for (auto at = name.find(unnamed); at != std::string::npos; at = name.find(unnamed))
    name.erase(at, unnamed.size());
  // Only a template's symbol has the result, which may be a type such as enable_if<...>::type.
  const std::string_view stem = before_last_brackets(name, '<', '>');
  const std::size_t space = stem.rfind(' ');
  const bool has_result = space != std::string::npos && stem.find('>', space) == std::string::npos;
  if (name.starts_with("void ")) return name.substr(5);
  return has_result ? name.substr(space + 1) : name;
}

std::string template_name(std::string_view name) {
  return std::string(before_last_brackets(name, '<', '>'));
}

std::string short_name(std::string_view symbol) {
  constexpr std::size_t longest = 48;
  std::string name = source_name(symbol);
  if (name.size() <= longest || !name.ends_with('>')) return name;
  std::uint32_t mark = 2166136261U;  // FNV-1a
  for (const char c : symbol) mark = (mark ^ static_cast<unsigned char>(c)) * 16777619U;
  name = template_name(name);
  name = name.substr(name.rfind(':') + 1) + "<...>#";
  for (unsigned shift = 32; shift > 8; shift -= 4)
    name += "0123456789abcdef"[(mark >> (shift - 4)) % 16];
  return name;
}

bool names_kernel(std::string_view name, std::string_view symbol) {
  if (name == symbol) return true;
  if (!symbol.starts_with("_Z")) return false;
  const std::string wanted = without_spaces(name);
  const std::string whole = source_name(symbol);
  return std::ranges::any_of(std::array{whole, template_name(whole), short_name(symbol)},
                             [&](const std::string& form) {
                               return ("::" + without_spaces(form)).ends_with("::" + wanted);
                             });
}

}  // namespace xrun

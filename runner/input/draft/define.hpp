// One of a first spec's defines, and C expressions over them.
#pragma once

#include <cstdint>
#include <optional>

#include "draft/words.hpp"

namespace xrun::scaffold {

struct Define {
  std::string name;
  std::string value;
  std::string why;       // for the comment
  bool guessed = false;  // so another value may be tried
};

using Defines = std::vector<Define>;

const Define* find_define(const Defines& defines, std::string_view name);

// A C expression of whole numbers and defines in the spec's language; none for any other.
std::optional<std::string> translated(WordSpan words, const Defines& defines);
// The value of an expression in the spec's language.
std::optional<std::int64_t> value_of(const std::string& expression, const Defines& defines);
std::optional<std::int64_t> value_of(WordSpan words, const Defines& defines);

}  // namespace xrun::scaffold

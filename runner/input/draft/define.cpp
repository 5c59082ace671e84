// One of a first spec's defines, and C expressions over them.
#include "draft/define.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "expr/expression.hpp"
#include "model/types.hpp"

namespace xrun::scaffold {
namespace {

class DefineScope : public expr::Scope {
 public:
  explicit DefineScope(const Defines& defines) : defines_(&defines) {}

  [[nodiscard]] std::optional<expr::Value> lookup(const std::string& name) const override {
    const Define* define = find_define(*defines_, name);
    const auto value = define ? value_of(words_of(define->value), {}) : std::nullopt;
    return value ? std::optional(expr::Value::integer(*value)) : std::nullopt;
  }

 private:
  const Defines* defines_;
};

std::optional<ElementType> type_in_brackets(WordSpan words, std::size_t open,
                                            const Defines& defines) {
  if (word_at(words, open) != "(") return std::nullopt;
  const std::string type = spelling_of(inside(words, open));
  const Define* define = find_define(defines, type);
  return parse_element_type(define ? define->value : type);
}

}  // namespace

const Define* find_define(const Defines& defines, std::string_view name) {
  const auto found = std::ranges::find(defines, name, &Define::name);
  return found == defines.end() ? nullptr : &*found;
}

std::optional<std::string> translated(WordSpan words, const Defines& defines) {
  while (word_at(words, 0) == "(" && closing(words, 0) + 1 == words.size())
    words = inside(words, 0);
  Words result;
  bool constant = true;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at];
    const auto type = type_in_brackets(words, word == "sizeof" ? at + 1 : at, defines);
    if (type && word == "sizeof") {
      result.push_back(std::to_string(size_of(*type)));
      at = closing(words, at + 1);
    } else if (type && !is_float(type->scalar)) {
      at = closing(words, at);
    } else if (is_one_of(word, "< >") && word_at(words, at + 1) == word) {
      result.push_back(word + words[++at]);
    } else if (is_one_of(word, "+ - * / % ( )")) {
      result.push_back(word == "/" ? "//" : word);
    } else if (find_define(defines, word)) {
      result.push_back(word);
      constant = false;
    } else if (leading_number(word)) {
      result.push_back(word.substr(0, word.find_last_not_of("uUlL") + 1));
    } else {
      return std::nullopt;
    }
  }
  const std::string text = replace_all(replace_all(join(result, " "), "( ", "("), " )", ")");
  const auto value = value_of(text, defines);
  if (!value) return std::nullopt;
  return constant ? std::to_string(*value) : text;
}

std::optional<std::int64_t> value_of(const std::string& expression, const Defines& defines) {
  try {
    return static_cast<std::int64_t>(
        expr::Expression::parse(expression).evaluate(DefineScope(defines)).as_integer());
  } catch (const expr::Error&) {
    return std::nullopt;
  }
}

std::optional<std::int64_t> value_of(WordSpan words, const Defines& defines) {
  const auto expression = translated(words, defines);
  return expression ? value_of(*expression, defines) : std::nullopt;
}

}  // namespace xrun::scaffold

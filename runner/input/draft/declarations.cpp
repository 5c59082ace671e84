// Finds the functions in a source's words, and the declarations that their arguments depend on.
#include "draft/declarations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/text.hpp"

namespace xrun::scaffold {
namespace {

// The place after `template <...>`, or 0.
std::size_t after_template(WordSpan heading) {
  const bool is_template = word_at(heading, 0) == "template" && word_at(heading, 1) == "<";
  return is_template ? std::min(closing(heading, 1) + 1, heading.size()) : 0;
}

Struct read_struct(WordSpan body, const Typedefs& typedefs) {
  Struct result;
  std::size_t start = 0;
  for (std::size_t at = 0; at < body.size(); ++at) {
    const std::string& word = body[at];
    if (word == ":" && is_one_of(word_at(body, at - 1), "public private protected")) start = at + 1;
    if (word != ";" && word != "{") continue;
    const Words member = without_attributes(body.subspan(start, at - start));
    const WordSpan declared = WordSpan(member).first(place_of(member, "="));
    const bool is_data = !has_word(declared, "( static using typedef enum friend operator");
    if (has_word(declared, "virtual") || (is_data && (word == "{" || has_word(declared, ":")))) {
      result.plain = false;
    } else if (is_data || (word == ";" && word_at(member, 0) == "enum")) {
      std::ranges::move(read_variables(member, typedefs), std::back_inserter(result.fields));
    }
    if (word == "{") at = closing(body, at);
    start = at + 1;
  }
  std::erase_if(result.fields, [](const Variable& field) { return field.name.empty(); });
  return result;
}

class DeclarationReader {
 public:
  DeclarationReader(WordSpan words, bool is_cuda) : words_(words), is_cuda_(is_cuda) {}

  Declarations take() {
    std::size_t start = 0;
    for (std::size_t at = 0; at < words_.size(); ++at) {
      if (words_[at] == "(" && closing(words_, at) < words_.size()) at = closing(words_, at);
      if (words_[at] != ";" && words_[at] != "{" && words_[at] != "}") continue;
      const Words heading = without_attributes(words_.subspan(start, at - start));
      if (words_[at] == ";") {
        statement(heading);
      } else if (words_[at] == "}") {
        if (!scopes_.empty()) scopes_.pop_back();
      } else if (has_word(heading, "namespace") ||
                 (heading.size() == 2 && heading[0] == "extern")) {
        const WordSpan name =
            WordSpan(heading).subspan(std::min(place_of(heading, "namespace") + 1, heading.size()));
        scopes_.push_back(name.empty() ? "" : join(name, "") + "::");
      } else {
        const std::size_t open = std::exchange(at, closing(words_, at));
        block(heading, {.scope = join(scopes_, ""), .begin = start, .open = open, .end = at});
      }
      start = at + 1;
    }
    return std::move(found_);
  }

 private:
  void statement(WordSpan words) {
    if (word_at(words, 0) == "typedef") {
      for (const Variable& alias : read_variables(words, found_.typedefs))
        found_.typedefs.emplace(alias.name, alias);
    } else if (word_at(words, 0) == "using" && word_at(words, 2) == "=") {
      found_.typedefs.emplace(words[1], read_variable(words.subspan(3), found_.typedefs));
    } else if (has_word(words, "=")) {
      for (const Variable& each : read_variables(words, found_.typedefs))
        found_.constants.emplace(each.name, each.initial);
    } else if (has_word(words, "__constant__") ||
               (has_word(words, "__shared__") && has_word(words, "extern"))) {
      for (const Variable& each : read_variables(words, found_.typedefs))
        found_.symbols.push_back({each, join(scopes_, "")});
    }
  }

  void block(WordSpan whole_heading, Function place) {
    const WordSpan heading = whole_heading.subspan(after_template(whole_heading));
    const std::size_t open = place_of(heading, "(");
    if (heading.size() < whole_heading.size())
      place.template_parameters = read_parameters(inside(whole_heading, 1), found_.typedefs);
    if (open > 0 && open < heading.size()) {
      const WordSpan before_name = heading.first(open - 1);
      place.name = heading[open - 1];
      place.kernel =
          is_name(place.name) && has_word(before_name, is_cuda_ ? "__global__" : "__kernel kernel");
      place.device = !is_cuda_ || has_word(before_name, "__global__ __device__");
      place.parameters = read_parameters(inside(heading, open), found_.typedefs);
      found_.functions.push_back(std::move(place));
    } else if (has_word(heading, "struct class enum") && !has_word(heading, "=")) {
      type_block(heading, std::move(place));
    }
  }

  void type_block(WordSpan heading, Function place) {
    const WordSpan body = inside(words_, place.open);
    const WordSpan named = heading.first(std::min(place_of(heading, ":"), place_of(heading, "<")));
    const WordSpan rest = words_.subspan(std::min(place.end + 1, words_.size()));
    const Words after = without_attributes(rest.first(place_of(rest, ";")));
    if (named.empty()) return;
    const bool tagged = !is_one_of(named.back(), "struct class enum");
    place.name = tagged ? named.back() : std::string(word_at(after, 0));
    if (has_word(heading, "enum")) {
      const WordSpan base = heading.subspan(std::min(named.size() + 1, heading.size()));
      Variable alias =
          base.empty() ? Variable{.type = "int"} : read_variable(base, found_.typedefs);
      alias.enumerator = fmt::format("{}{}::{}", place.scope, place.name, word_at(body, 0));
      found_.typedefs.emplace(place.name, alias);
      for (const WordSpan item : pieces(body, ",")) {
        if (item.size() > 2) found_.constants.try_emplace(item[0], item.begin() + 2, item.end());
      }
    } else {
      Struct fields = read_struct(body, found_.typedefs);
      fields.plain =
          fields.plain && named.size() == heading.size() && place.template_parameters.empty();
      found_.structs.emplace(place.name, std::move(fields));
    }
    // What follows the brace declares typedefs or variables of the type.
    Words declaration(named.begin(), named.end() - (tagged ? 1 : 0));
    declaration.push_back(place.name);
    declaration.insert(declaration.end(), after.begin(), after.end());
    if (!after.empty() && !place.name.empty()) statement(declaration);
    place.device = !is_cuda_ || has_word(body, "__device__");
    if (has_word(body, "{")) found_.functions.push_back(std::move(place));
  }

  WordSpan words_;
  bool is_cuda_;
  Declarations found_;
  Words scopes_;
};

void add_reached(std::vector<const Function*>& reached, const Declarations& declarations,
                 WordSpan words) {
  std::multimap<std::string_view, const Function*> others;
  for (const Function& function : declarations.functions) {
    if (is_name(function.name) && !function.kernel && std::ranges::count(reached, &function) == 0)
      others.emplace(function.name, &function);
  }
  for (std::size_t index = 0; index < reached.size(); ++index) {
    for (std::size_t at = reached[index]->begin; at < reached[index]->end; ++at) {
      const auto [first, last] = others.equal_range(words[at]);
      if (first == last || (!is_one_of(word_at(words, at + 1), "( <") &&
                            !declarations.structs.contains(words[at]))) {
        continue;
      }
      for (auto each = first; each != last; ++each) reached.push_back(each->second);
      others.erase(first, last);
    }
  }
}

}  // namespace

Declarations read_declarations(WordSpan words, bool is_cuda) {
  Declarations found = DeclarationReader(words, is_cuda).take();
  std::vector<const Function*> device;
  for (const Function& function : found.functions) {
    if (function.device) device.push_back(&function);
  }
  add_reached(device, found, words);
  for (Function& function : found.functions)
    function.device = std::ranges::count(device, &function) > 0;
  return found;
}

std::vector<const Function*> reached_from(const Function& start, const Declarations& declarations,
                                          WordSpan words) {
  std::vector<const Function*> reached{&start};
  add_reached(reached, declarations, words);
  return reached;
}

const Function* function_at(const Declarations& declarations, std::size_t at) {
  const auto found = std::ranges::lower_bound(declarations.functions, at, {}, &Function::end);
  return found != declarations.functions.end() && found->begin <= at ? &*found : nullptr;
}

bool is_host_code_at(const Declarations& declarations, std::size_t at) {
  const Function* function = function_at(declarations, at);
  return function != nullptr && !function->device;
}

}  // namespace xrun::scaffold

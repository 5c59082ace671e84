// Follows a name in host code back to what the program sets it to.
#include "draft/tracer.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace xrun::scaffold {
namespace {

// Up to the comma, semicolon or bracket that ends it.
WordSpan expression_at(WordSpan words, std::size_t first) {
  std::size_t at = first;
  for (; at < words.size() && !is_one_of(words[at], ", ; )"); ++at) {
    if (is_one_of(words[at], "( [ {")) at = closing(words, at);
  }
  return words.subspan(first, std::min(at, words.size()) - first);
}

std::size_t index_of(const std::vector<Variable>& variables, const std::string& name) {
  return static_cast<std::size_t>(std::ranges::find(variables, name, &Variable::name) -
                                  variables.begin());
}

// x, y and z are 0, 1 and 2.
std::size_t axis_after(WordSpan words, std::size_t at) {
  const bool is_side = word_at(words, at + 1) == "." && is_one_of(word_at(words, at + 2), "x y z");
  return is_side ? static_cast<std::size_t>(words[at + 2][0] - 'x') : SIZE_MAX;
}

void append_as_one(Words& into, const Words& value) {
  const bool bracket = value.size() > 1 && (!is_name(value[0]) || has_word(value, "+ - / % ?") ||
                                            (has_word(value, "*") && value.back() != "*"));
  if (bracket) into.emplace_back("(");
  into.insert(into.end(), value.begin(), value.end());
  if (bracket) into.emplace_back(")");
}

// It is updated, or last assigned under a condition: after an `if`, or in a block that has ended.
bool may_have_several_values(WordSpan words, const std::string& name) {
  bool several = false;
  int depth = 0;  // of braces, since the last assignment
  bool assigned = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    depth += static_cast<int>(words[at] == "{") - static_cast<int>(words[at] == "}");
    several = several || (assigned && depth < 0);
    if (words[at] != name || is_member_at(words, at)) continue;
    const std::string_view before = word_at(words, at - 1);
    const std::string_view after = word_at(words, at + 1);
    const bool shifted = is_one_of(after, "< >") && is_one_of(word_at(words, at + 2), "<= >=");
    if (shifted || is_one_of(after, "+= -= *= /= %= |= &= ++ --") || is_one_of(before, "++ --"))
      several = true;
    if (after != "=") continue;
    several = is_one_of(before, ") else");
    assigned = true;
    depth = 0;
  }
  return several;
}

}  // namespace

std::vector<std::size_t> mentions_of(const Function& function, WordSpan words) {
  std::vector<std::size_t> places;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (words[at] == function.name && (at < function.begin || at > function.end))
      places.push_back(at);
  }
  return places;
}

Words Tracer::traced(WordSpan words, std::size_t at) {
  Words result;
  for (std::size_t index = 0; index < words.size(); ++index) {
    const std::string& word = words[index];
    const bool free = is_name(word) && !is_member_at(words, index) && steps_left_-- > 0;
    const auto origin = free ? origin_of(word, at) : std::nullopt;
    if (!origin) {
      result.push_back(word);
    } else if (stand_ins.contains(word)) {
      result.push_back(stand_ins[word]);
    } else if (const std::size_t axis = axis_after(words, index); axis != SIZE_MAX) {
      const auto sides = sides_of(origin->words, origin->at);
      append_as_one(result, axis < sides.size() ? sides[axis] : Words{"1"});
      index += 2;
    } else {
      append_as_one(result, traced(origin->words, origin->at));
    }
  }
  return result;
}

std::vector<Words> Tracer::sides_of(WordSpan words, std::size_t at) {
  if (words.size() == 1 && !stand_ins.contains(words[0]) && steps_left_-- > 0) {
    if (const auto origin = origin_of(words[0], at)) return sides_of(origin->words, origin->at);
  }
  const std::size_t open = word_at(words, 0) == "dim3" ? 1 : 0;
  const bool is_list = word_at(words, open) == "{" || (open == 1 && word_at(words, 1) == "(");
  if (!is_list) return {traced(words, at)};
  std::vector<Words> sides;
  for (const WordSpan side : pieces(inside(words, open), ",")) sides.push_back(traced(side, at));
  return sides;
}

Words Tracer::type_of(const std::string& name, std::size_t at) {
  const WordSpan words = twin_->source.words;
  const Function* function = function_at(twin_->declarations, at);
  if (function == nullptr) return {};
  std::vector<Variable> declared = function->parameters;
  if (index_of(declared, name) == declared.size()) {
    std::size_t start = function->open + place_of(words.subspan(function->open), name);
    while (start > 0 && !is_one_of(words[start - 1], "; { }")) --start;
    const WordSpan rest = words.subspan(start);
    declared = read_variables(rest.first(place_of(rest, ";")), twin_->declarations.typedefs);
  }
  const std::size_t index = index_of(declared, name);
  return index < declared.size() ? traced(words_of(declared[index].type), at) : Words{};
}

std::optional<Tracer::Origin> Tracer::origin_of(const std::string& name, std::size_t at) const {
  if (const Function* function = function_at(twin_->declarations, at)) {
    if (auto origin = set_before(name, function->open, at)) return origin;
    if (auto origin = passed_to(*function, name)) return origin;
  }
  if (find_define(*defines_, name)) return std::nullopt;
  const auto& defaults = twin_->source.defaults;
  const auto& constants = twin_->declarations.constants;
  if (defaults.contains(name)) return Origin{{defaults.at(name)}, SIZE_MAX};
  if (constants.contains(name)) return Origin{constants.at(name), SIZE_MAX};
  return std::nullopt;
}

// The last assignment, constructor or typedef, with any later `name.x = ...`.
std::optional<Tracer::Origin> Tracer::set_before(const std::string& name, std::size_t first,
                                                 std::size_t at) const {
  const WordSpan words = twin_->source.words;
  if (may_have_several_values(words.subspan(first, at - std::min(first, at)), name))
    return Origin{{"?"}, at};
  std::map<std::size_t, WordSpan> sides;
  for (std::size_t place = at; place-- > first;) {
    if (words[place] != name || is_member_at(words, place)) continue;
    const std::string_view after = word_at(words, place + 1);
    const bool constructed =
        is_one_of(after, "( {") && is_one_of(word_at(words, place - 1), "dim3 , int");
    if (axis_after(words, place) != SIZE_MAX && word_at(words, place + 3) == "=") {
      sides.emplace(axis_after(words, place), expression_at(words, place + 4));
    } else if (after == ";" && word_at(words, place - 2) == "typedef") {
      return Origin{{words[place - 1]}, place};
    } else if (after == "=" && sides.empty()) {
      const WordSpan value = expression_at(words, place + 2);
      return Origin{{value.begin(), value.end()}, place};
    } else if (constructed && words[place - 1] == "int") {
      const WordSpan value = inside(words, place + 1);
      return Origin{{value.begin(), value.end()}, place};
    } else if (constructed) {
      for (std::size_t axis = 0; const WordSpan side : pieces(inside(words, place + 1), ","))
        sides.emplace(axis++, side);
      break;
    }
  }
  if (sides.empty()) return std::nullopt;
  Origin origin{{"{"}, at};
  for (std::size_t axis = 0; axis <= sides.rbegin()->first; ++axis) {
    origin.words.insert(origin.words.end(), sides[axis].begin(), sides[axis].end());
    if (sides[axis].empty()) origin.words.emplace_back("1");
    origin.words.emplace_back(",");
  }
  origin.words.back() = "}";
  return origin;
}

// What the first caller gives for a parameter of the function, or of its template.
std::optional<Tracer::Origin> Tracer::passed_to(const Function& function,
                                                const std::string& name) const {
  const WordSpan words = twin_->source.words;
  const bool of_template =
      index_of(function.template_parameters, name) < function.template_parameters.size();
  const auto& parameters = of_template ? function.template_parameters : function.parameters;
  const std::size_t index = index_of(parameters, name);
  if (index == parameters.size()) return std::nullopt;
  for (const std::size_t at : mentions_of(function, words)) {
    std::size_t open = at + 1;
    if (!of_template && word_at(words, open) == "<") open = closing(words, open) + 1;
    const bool is_call = function_at(twin_->declarations, at) != nullptr;
    if (of_template ? word_at(words, open) != "<" : word_at(words, open) != "(" || !is_call)
      continue;
    const auto given = pieces(inside(words, open), ",");
    if (index < given.size()) return Origin{{given[index].begin(), given[index].end()}, at};
  }
  if (parameters[index].initial.empty()) return std::nullopt;
  return Origin{parameters[index].initial, SIZE_MAX};
}

}  // namespace xrun::scaffold

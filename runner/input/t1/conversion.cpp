// Reads the keys, paths and Python expressions of a T1 file.
#include "t1/conversion.hpp"

#include <algorithm>

#include "common/c_words.hpp"
#include "expr/tokens.hpp"
#include "spec/literal.hpp"

namespace xrun::t1 {
namespace {

std::string translate_token(const Conversion& t1, const expr::Token& token) {
  std::string text(token.text);
  if (token.value.is(expr::Value::Kind::text)) {
    const std::string plain = replace_all(replace_all(text, "\\\\", ""), "\\'", "");
    if (contains(replace_all(plain, "\\\"", ""), "\\") && !text.starts_with('r'))
      throw expr::Error("xrun does not read the escape in " + text);
    // The define '4' is worth the number 4, so what it is compared with must be a number too.
    const expr::Value value = specs::define_value(token.value.as_text()).value;
    const bool of_parameter = t1.text_values.contains(token.value.as_text());
    return of_parameter && value.is_number() ? value.to_string() : text;
  }
  const auto constant = t1.constants.find(text);
  if (constant == t1.constants.end() || is_parameter(t1, text)) return text;
  return as_operand(constant->second);
}

}  // namespace

Json take(Json& object, const char* key) {
  if (!object.contains(key)) return nullptr;
  Json value = std::move(object[key]);
  object.erase(key);
  return value;
}

std::string text_of(const Json& value) {
  if (value.is_null()) return "";
  return value.is_string() ? value.get<std::string>() : value.dump();
}

Json& objects_in(Json& object, const char* key) {
  Json& list = object[key];
  if (list.is_null()) list = Json::array();
  if (!list.is_array()) list = Json::array({list});
  if (!std::ranges::all_of(list, &Json::is_object))
    throw InputError(fmt::format("{} must be a list of objects", key));
  return list;
}

bool is_parameter(const Conversion& t1, const std::string& name) {
  return std::ranges::count(t1.parameters, name, &Parameter::name) > 0;
}

std::string path_of(Conversion& t1, const std::string& written, fs::path* found) {
  // KTT looks in the first of these, and Kernel Tuner in all.
  const fs::path beside = t1.file.parent_path();
  const std::array places{beside / written, beside / ".." / written, fs::path(written)};
  std::error_code ignored;
  const auto* place = std::ranges::find_if(
      places, [&](const fs::path& path) { return fs::is_regular_file(path, ignored); });
  if (place == places.end()) {
    t1.notes.push_back(fmt::format("there is no file '{}' beside the T1 file", written));
    place = places.begin();
  }
  if (found != nullptr) *found = *place;
  return scaffold::path_list({*place}, t1.folder);
}

expr::Expression translate(const Conversion& t1, const std::string& python,
                           const std::string& index) {
  const std::string line(trim(replace_all(replace_all(python, "\r", " "), "\n", " ")));
  const std::vector<expr::Token> tokens = expr::tokenize(line);
  std::string text;
  std::size_t end = 0;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const expr::Token& token = tokens[at];
    text += line.substr(end, token.offset - end);
    if (token.text == "math" && tokens[at + 1].text == ".") {
      ++at;
    } else if (!is_one_of(token.text, "list tuple") || tokens[at + 1].text != "(") {
      text += translate_token(t1, token);
    }
    end = tokens[at].offset + tokens[at].text.size();
  }
  auto expression = expr::Expression::parse(text);
  for (const std::string& name : expression.names()) {
    if (!is_parameter(t1, name) && name != index && !expr::constant_named(name))
      throw expr::Error(fmt::format("'{}' is not a tuning parameter", name));
  }
  if (const auto unknown = expression.foreign_functions(); !unknown.empty())
    throw expr::Error(fmt::format("xrun has no function '{}'", unknown.front()));
  return expression;
}

std::string formula(Conversion& t1, const std::string& python, const std::string& what,
                    const std::string& index) {
  try {
    return translate(t1, python, index).text();
  } catch (const expr::Error& error) {
    t1.notes.push_back(fmt::format("mend {}, '{}': {}", what, python, error.what()));
    return python;
  }
}

std::string as_operand(const std::string& formula) {
  return std::ranges::all_of(formula, is_identifier_character) ? formula : "(" + formula + ")";
}

std::string truncated(const std::string& formula) {
  const bool whole = replace_all(formula, "//", "").find_first_of("/.") == std::string::npos;
  return whole ? formula : "int(" + formula + ")";
}

}  // namespace xrun::t1

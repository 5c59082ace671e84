// Reads one declaration of a parameter, a field or a typedef.
#include "draft/variables.hpp"

#include <algorithm>

#include "common/text.hpp"

namespace xrun::scaffold {
namespace {

constexpr std::string_view attribute_words =
    "__attribute__ __attribute __launch_bounds__ __maxnreg__ __cluster_dims__ __align__ alignas "
    "__declspec";
constexpr std::string_view qualifier_words =
    "const __const constexpr volatile restrict __restrict __restrict__ extern static struct union "
    "enum typedef register mutable inline global __global local __local constant __constant "
    "__constant__ private __private __shared__ __device__ __grid_constant__ read_only __read_only "
    "write_only __write_only read_write __read_write";
constexpr std::string_view integer_words = "signed unsigned char short int long";

// What the system's headers would say. Those are not read, and nvcc, if present, corrects this.
std::string library_type(const std::string& name) {
  static const std::map<std::string, std::string> known{
      {"clock_t", "long"},         {"time_t", "long"},
      {"ssize_t", "long"},         {"intptr_t", "long"},
      {"uintptr_t", "ulong"},      {"dim3", "uint3"},
      {"cuComplex", "float2"},     {"cuFloatComplex", "float2"},
      {"cufftComplex", "float2"},  {"cuDoubleComplex", "double2"},
      {"__nv_fp8_e4m3", "f8e4m3"}, {"__nv_fp8_e5m2", "f8e5m2"}};
  const auto found = known.find(name.starts_with("std::") ? name.substr(5) : name);
  return found == known.end() ? name : found->second;
}

// C takes an integer's words in any order, as in `long unsigned int`.
std::string type_name(WordSpan type) {
  const auto is_integer_word = [](const std::string& word) {
    return is_one_of(word, integer_words);
  };
  if (type.empty() || !std::ranges::all_of(type, is_integer_word)) return spelling_of(type);
  const auto size = std::ranges::find_first_of(type, split("char short long", ' '));
  const std::string twice = std::ranges::count(type, "long") > 1 ? "long " : "";
  return (has_word(type, "unsigned") ? "unsigned " : "") + twice +
         (size == type.end() ? "int" : *size);
}

// Sorts the words into stars, bounds and qualifiers, and returns the rest: the type and the name.
Words take_apart(WordSpan words, Variable& result) {
  Words rest;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string& word = words[at];
    // `local` and its kin are ordinary names in CUDA.
    const bool is_the_name = at + 1 == words.size() && is_one_of(word, "global local constant");
    if (word == "<") {
      const std::size_t end = std::min(closing(words, at), words.size() - 1);
      rest.insert(rest.end(), &words[at], &words[end] + 1);
      at = end;
    } else if (word == "[") {
      const WordSpan bound = inside(words, at);
      result.bounds.emplace_back(bound.begin(), bound.end());
      at = closing(words, at);
    } else if (word == "(" && word_at(words, at - 1) == ")") {
      rest.insert(rest.begin(), "function");
      break;
    } else if (is_one_of(word, "* &")) {
      ++result.stars;
    } else if (is_the_name || (!is_one_of(word, qualifier_words) && !is_one_of(word, "( )"))) {
      rest.push_back(word);
    } else if (result.stars == 0) {
      result.read_only = result.read_only || is_one_of(word, "const __const");
      result.write_only = result.write_only || word.ends_with("write_only");
      result.shared = result.shared || is_one_of(word, "local __local __shared__");
      result.constant = result.constant || is_one_of(word, "constant __constant __constant__");
    }
  }
  return rest;
}

}  // namespace

Words without_attributes(WordSpan words) {
  Words plain;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (word_at(words, at + 1) == "(" && is_one_of(words[at], attribute_words)) {
      at = closing(words, at + 1);
    } else if (words[at] == "[" && word_at(words, at + 1) == "[") {
      at = closing(words, at);
    } else {
      plain.push_back(words[at]);
    }
  }
  return plain;
}

Variable read_variable(WordSpan declaration, const Typedefs& typedefs) {
  const Words all = without_attributes(declaration);
  const std::size_t equals = place_of(all, "=");
  Variable result;
  if (equals < all.size()) result.initial.assign(&all[equals] + 1, &all.back() + 1);
  Words type = take_apart(WordSpan(all).first(equals), result);
  if (type.size() > 1 && is_name(type.back()) && !is_one_of(type.back(), integer_words) &&
      type[type.size() - 2] != "::") {
    result.name = type.back();
    type.pop_back();
  }
  result.type = type_name(type);
  const auto alias = typedefs.find(result.type);
  if (alias == typedefs.end()) {
    result.type = library_type(result.type);
    return result;
  }
  const Variable& meant = alias->second;
  result.type = meant.type;
  result.enumerator = meant.enumerator;
  result.read_only = meant.read_only || (result.read_only && meant.stars == 0);
  result.stars += meant.stars;
  result.shared = result.shared || meant.shared;
  result.constant = result.constant || meant.constant;
  result.bounds.insert(result.bounds.end(), meant.bounds.begin(), meant.bounds.end());
  return result;
}

std::vector<Variable> read_variables(WordSpan declaration, const Typedefs& typedefs) {
  std::vector<Variable> all;
  Words type;
  for (const WordSpan piece : pieces(declaration, ",")) {
    Words words = type;
    words.insert(words.end(), piece.begin(), piece.end());
    all.push_back(read_variable(words, typedefs));
    if (all.size() > 1) continue;
    words.resize(std::min(place_of(words, "*"), place_of(words, all[0].name)));
    type = words;
  }
  return all;
}

std::vector<Variable> read_parameters(WordSpan list, const Typedefs& typedefs) {
  std::vector<Variable> parameters;
  for (const WordSpan piece : pieces(list, ",")) {
    Variable parameter = read_variable(piece, typedefs);
    if (parameter.stars == 0 && !parameter.bounds.empty()) {
      parameter.stars = 1;
      parameter.bounds.erase(parameter.bounds.begin());
    } else if (!parameter.bounds.empty() && word_at(piece, place_of(piece, "[") - 1) != ")" &&
               has_word(piece, "[")) {
      ++parameter.stars;  // `float* rows[]`, unlike `float (*rows)[4]`
      parameter.bounds.clear();
    }
    if (parameter.stars > 0 || parameter.type != "void") parameters.push_back(parameter);
  }
  return parameters;
}

}  // namespace xrun::scaffold

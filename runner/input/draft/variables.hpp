// Reads one declaration of a parameter, a field or a typedef.
#pragma once

#include <map>

#include "draft/words.hpp"

namespace xrun::scaffold {

struct Variable {
  std::string name;
  std::string type;  // with no qualifier or star, and typedefs followed
  int stars = 0;
  bool read_only = false;
  bool write_only = false;  // an image
  bool shared = false;
  bool constant = false;
  std::vector<Words> bounds;  // of an array; of what it points to, if it has stars
  Words initial;              // what follows `=`
  std::string enumerator;     // the first, if the type is an enumeration
};

using Typedefs = std::map<std::string, Variable>;

Variable read_variable(WordSpan declaration, const Typedefs& typedefs);
// `float a, *b` declares two.
std::vector<Variable> read_variables(WordSpan declaration, const Typedefs& typedefs);
// What stands between a function's or a template's brackets.
std::vector<Variable> read_parameters(WordSpan list, const Typedefs& typedefs);

Words without_attributes(WordSpan words);

}  // namespace xrun::scaffold

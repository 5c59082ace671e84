// Finds the functions in a source's words, and the declarations that their arguments depend on.
#pragma once

#include "draft/variables.hpp"

namespace xrun::scaffold {

// A class with methods counts as one too, since it holds code.
struct Function {
  std::string name;
  std::string scope;  // "ns::", or empty
  bool kernel = false;
  bool device = false;  // it is marked so, or such a function names it
  std::vector<Variable> template_parameters;
  std::vector<Variable> parameters;
  // Places in the source's words: its heading's first, its opening brace and its closing one.
  std::size_t begin = 0;
  std::size_t open = 0;
  std::size_t end = 0;
};

struct Struct {
  std::vector<Variable> fields;
  bool plain = true;  // so its fields alone give its layout
};

// A __constant__ or extern __shared__ variable at file scope.
struct Symbol {
  Variable variable;
  std::string scope;
};

struct Declarations {
  std::vector<Function> functions;
  std::map<std::string, Struct> structs;
  Typedefs typedefs;
  std::map<std::string, Words> constants;  // what variables and enumerators at file scope start as
  std::vector<Symbol> symbols;
};

Declarations read_declarations(WordSpan words, bool is_cuda);

// The function and all that it names, directly or not.
std::vector<const Function*> reached_from(const Function& start, const Declarations& declarations,
                                          WordSpan words);
const Function* function_at(const Declarations& declarations, std::size_t at);
bool is_host_code_at(const Declarations& declarations, std::size_t at);

}  // namespace xrun::scaffold

// What the parts of a T1 file's conversion share.
#pragma once

#include <fmt/format.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "common/errors.hpp"
#include "common/files.hpp"
#include "common/text.hpp"
#include "draft/yaml_text.hpp"
#include "expr/expression.hpp"

namespace xrun::t1 {

using Json = nlohmann::json;
using scaffold::literal_text;
using scaffold::Words;
using scaffold::yaml_list;
using scaffold::yaml_text;

struct Parameter {
  std::string name;
  std::vector<expr::Value> values;  // as the spec's expressions will see them
};

struct Conversion {
  fs::path file;
  fs::path folder;  // of the spec
  bool cuda = false;
  bool for_kernel_tuner = false;  // it has a ProblemSize, which KTT does not read
  std::string source;             // the kernel's text; empty if its file is missing
  std::vector<Parameter> parameters;
  std::set<std::string> text_values;  // those of the parameters' values that Python has as text
  std::vector<expr::Expression> conditions;
  std::map<std::string, std::string> constants;  // other names that expressions may read
  std::map<std::string, std::string> macros;     // that a tuner would define; the values are YAML
  Words notes;                                   // what was not carried over as it is
};

struct NamedValues : expr::Scope {
  std::map<std::string, expr::Value> values;

  [[nodiscard]] std::optional<expr::Value> lookup(const std::string& name) const override {
    const auto found = values.find(name);
    return found == values.end() ? std::nullopt : std::optional(found->second);
  }
};

// A key is removed as it is read, so whatever remains at the end was not carried over.
Json take(Json& object, const char* key);  // null if it is absent
std::string text_of(const Json& value);    // "" for null
inline std::string take_text(Json& object, const char* key) { return text_of(take(object, key)); }
// The objects in a list, where one may stand for a list of one.
Json& objects_in(Json& object, const char* key);
bool is_parameter(const Conversion& t1, const std::string& name);
// As YAML, and from the spec's folder. `found` gets the path from the working folder.
std::string path_of(Conversion& t1, const std::string& written, fs::path* found = nullptr);

// Python as one of xrun's expressions. It may read the parameters, the constants and `index`.
// Throws expr::Error.
expr::Expression translate(const Conversion& t1, const std::string& python,
                           const std::string& index = "");
// The same as text. If it cannot be translated that is noted, and it stays for the user to mend.
std::string formula(Conversion& t1, const std::string& python, const std::string& what,
                    const std::string& index = "");
std::string as_operand(const std::string& formula);  // in brackets, unless it is one word
// Tuners drop the fraction of a size, which is an error in a spec.
std::string truncated(const std::string& formula);

// Each gives lines of the spec.
std::string convert_space(Conversion& t1, Json& space);
std::string convert_search(Conversion& t1, Json& root);
std::string convert_launch(Conversion& t1, Json& kernel);
std::string convert_arguments(Conversion& t1, Json& kernel);

}  // namespace xrun::t1

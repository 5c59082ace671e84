// The three sources of a first spec's defines.
#include "draft/needed_defines.hpp"

#include <algorithm>
#include <set>

#include "common/template_names.hpp"
#include "common/text.hpp"
#include "draft/guesses.hpp"
#include "draft/missing_names.hpp"
#include "draft/names.hpp"
#include "draft/own_launch.hpp"

namespace xrun::scaffold {
namespace {

std::string first_guess(const Twin& twin, const std::string& name, bool is_type) {
  if (is_type) return "float";
  if (names_a_conversion(name)) return "";
  return usual_value(name, dimensions_of(twin.reach), block_dimensions_of(twin.reach));
}

// Those that a spec can and must give. It ends at a pack, and at a default that needs the others.
std::span<const Variable> named_template_parameters(const Function& kernel) {
  const auto& all = kernel.template_parameters;
  const auto is_parameter = [&](const std::string& word) {
    return std::ranges::count(all, word, &Variable::name) > 0;
  };
  const auto end = std::ranges::find_if(all, [&](const Variable& each) {
    return each.name.empty() || contains(each.type, ".") ||
           std::ranges::any_of(each.initial, is_parameter);
  });
  return {all.begin(), end};
}

}  // namespace

void add_defaults(const Twin& twin, Defines& defines) {
  const Words tested = tested_names(twin.files);
  std::set<std::string> needed(tested.begin(), tested.end());
  for (const MacroUse& use : twin.source.macro_uses) {
    if (!is_host_code_at(twin.declarations, use.at)) needed.insert(use.name);
  }
  for (const auto& [name, value] : twin.source.defaults) {
    if (needed.contains(name) && !find_define(defines, name))
      defines.push_back({name, value, "the source's default"});
  }
}

void add_template_arguments(Twin& twin, Defines& defines) {
  const auto parameters = named_template_parameters(twin.kernel);
  for (const Variable& each : parameters) {
    // As a macro, the name would break the template's own declaration.
    const bool is_macro = !is_template_parameter(twin.files.all_text, each.name);
    twin.template_defines.push_back(each.name + (is_macro ? "_ARGUMENT" : ""));
  }
  const Words launched = own_launch(twin, defines).template_arguments;
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const Variable& each = parameters[index];
    Define define{twin.template_defines[index], launched[index], "from the file's own launch"};
    if (define.value.empty() && !each.initial.empty()) {
      define.value = spelling_of(each.initial);
      define.why = "the template's default";
    } else if (define.value.empty()) {
      define.value = !each.enumerator.empty()
                         ? each.enumerator
                         : first_guess(twin, each.name, is_one_of(each.type, "typename class"));
      define.why = "a guess at the template's argument";
      define.guessed = each.type != "bool";
    }
    if (!find_define(defines, define.name)) defines.push_back(std::move(define));
  }
}

void add_missing(const Twin& twin, const Words& names, Defines& defines) {
  for (const std::string& name : names) {
    if (find_define(defines, name)) continue;
    const auto tested = tested_value(twin.files, name);
    defines.push_back({name,
                       tested.value_or(first_guess(twin, name, is_used_as_a_type(twin, name))),
                       "a guess: the source uses it and does not define it", !tested});
  }
}

}  // namespace xrun::scaffold

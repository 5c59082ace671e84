// Makes a whole case from its configuration, and gives it its id.
#include <algorithm>

#include "common/c_words.hpp"
#include "common/files.hpp"
#include "common/hash.hpp"
#include "common/snapshot.hpp"
#include "plan/lengths.hpp"
#include "plan/sweep.hpp"
#include "spec/fields.hpp"

namespace xrun {
namespace planning {
namespace {

// A host function keeps its own defines, and those that its source or the spec reads for it.
void drop_unused_defines(const Context& context, Case& item) {
  Step& step = item.steps[0];
  const auto bindings = context.names.from(context.names.size() - item.defines.size());
  std::set<std::string> unused;
  for (const Binding& define : bindings) {
    const std::string name(define.name);
    if (!define.was_read && std::ranges::count(context.variant.own_defines, name) == 0 &&
        !context.spec.uses_define(step, name))
      unused.insert(name);
  }
  // The text of one define may name another.
  for (std::size_t before = 0; before != unused.size();) {
    before = unused.size();
    for (const Macro& macro : step.macros) {
      if (unused.contains(macro.name)) continue;
      for (std::string_view text = macro.text; !text.empty();
           text.remove_prefix(first_c_word(text).size()))
        unused.erase(std::string(first_c_word(text)));
    }
  }
  std::erase_if(item.defines, [&](const Setting& one) { return unused.contains(one.name); });
  std::erase_if(step.macros, [&](const Macro& one) { return unused.contains(one.name); });
}

void add_sorted(Key& key, Settings settings) {
  std::ranges::sort(settings, {}, &Setting::name);
  key.add(settings.size());
  for (const Setting& setting : settings) key.add(setting.name, setting.value.to_string());
}

std::string case_id(const PlannedGroup& group, const Case& item) {
  const Target& target = *group.target;
  Key key;
  key.add(group.spec->experiment.name, item.variant);
  add_sorted(key, group.params);
  add_sorted(key, item.defines);
  key.add(target.language, target.device ? target.device->name : target.arch.value_or(""));
  return key.digest(16);
}

}  // namespace

std::string resolve_path(const Context& context, const specs::Template& path) {
  if (auto whole = specs::literal_text(path)) return frozen(*whole);  // made absolute when read
  return frozen((context.spec.folder / context.names.render(path)).lexically_normal());
}

Case build_case(const Context& context) {
  const specs::Variant& variant = context.variant;
  const Names& names = context.names;
  Case item{.variant = variant.name, .expect = variant.expect};
  item.defines.reserve(variant.defines.size());
  for (const Binding& define : names.from(names.size() - variant.defines.size())) {
    item.defines.push_back({std::string(define.name), define.value});
    define.was_read = false;
  }
  const BufferLengths lengths(context);
  resolve_arguments(context, resolve_steps(context, item), item);
  if (variant.precision) {
    item.precision = specs::choose_word<Precision>(names.render(*variant.precision), "precision",
                                                   *variant.precision->place);
  }
  if (variant.max_registers) {
    const std::uint64_t cap = names.whole(*variant.max_registers, "max_registers", 0);
    if (cap > 0) item.max_registers = static_cast<std::int64_t>(cap);
  }
  item.metrics = {names.amount(variant.bytes, "bytes"), names.amount(variant.flops, "flops"),
                  names.amount(variant.items, "items")};
  if (const Objective objective = context.spec.objective; work_of(item.metrics, objective) == 0) {
    names.fail(*work_term(variant, objective),
               "'" + metric_of(objective) + "' is 0, so the objective cannot rank this case");
  }
  if (is_host_function(item)) drop_unused_defines(context, item);
  return item;
}

}  // namespace planning

Case resolve_case(const PlannedGroup& group, const CaseConfig& config) {
  const Spec& spec = *group.spec;
  const specs::Variant& variant = spec.variants.at(config.variant);
  planning::Names names(spec, *group.target, group.params);
  // Before the defines are bound, as the cases of a group must get the same inputs.
  const std::uint64_t seed = spec.seed ? names.whole(*spec.seed, "seed", 0) : 0;
  planning::bind_config(variant.defines, names, config.choice);
  Case item = planning::build_case({spec, variant, group.target->language, names, nullptr});
  item.seed = seed;
  item.id = planning::case_id(group, item);
  return item;
}

}  // namespace xrun

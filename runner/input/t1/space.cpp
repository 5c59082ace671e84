// Converts the tuning parameters, their conditions and defaults, and the search.
#include <algorithm>
#include <cmath>
#include <set>

#include "common/c_words.hpp"
#include "spec/keys.hpp"
#include "spec/literal.hpp"
#include "spec/term.hpp"
#include "t1/conversion.hpp"

namespace xrun::t1 {
namespace {

constexpr std::uint64_t most_listed_values = 64;  // a longer list stays an expression
constexpr std::uint64_t most_counted_configs = 1'000'000;

// As a define is typed, each once. Throws expr::Error.
Words values_of(Conversion& t1, const std::string& python, const std::string& type) {
  expr::Value list = translate({}, python).evaluate(NamedValues());
  if (!list.is(expr::Value::Kind::sequence)) list = expr::Value::list({list});
  const expr::Sequence& items = list.as_sequence();
  if (items.size() == 0 || items.size() > most_counted_configs)
    throw expr::Error(fmt::format("it gives {} values", items.size()));
  Words values;
  std::set<std::string> seen;
  for (std::uint64_t index = 0; index < items.size(); ++index) {
    expr::Value value = items.at(index);
    if (value.is(expr::Value::Kind::sequence)) throw expr::Error("a value is itself a list");
    if (is_one_of(type, "int uint") && value.is(expr::Value::Kind::real))
      value = expr::Value::integer(value.as_integer());
    if (value.is(expr::Value::Kind::text)) t1.text_values.insert(value.as_text());
    if (seen.insert(value.to_string()).second) values.push_back(value.to_string());
  }
  return values;
}

std::string convert_parameter(Conversion& t1, Json& entry) {
  Parameter parameter{.name = take_text(entry, "Name")};
  const std::string& name = parameter.name;
  if (!specs::is_identifier(name) || is_parameter(t1, name))
    throw InputError(fmt::format("'{}' cannot name a tuning parameter, or names two", name));
  if (std::ranges::count(specs::built_in_names(), name) > 0)
    t1.notes.push_back(fmt::format("rename the parameter '{}': xrun has that name built in", name));
  const std::string python = take_text(entry, "Values");
  Words items;
  try {
    items = values_of(t1, python, take_text(entry, "Type"));
    for (std::string& item : items) {
      parameter.values.push_back(specs::define_value(item).value);
      item = literal_text(item);
    }
    const expr::Expression whole = translate({}, python);
    if (items.size() > most_listed_values &&
        whole.evaluate(NamedValues()) == expr::Value::list(parameter.values))
      items = {yaml_text("$(" + whole.text() + ")")};
  } catch (const expr::Error& error) {
    t1.notes.push_back(fmt::format("list the values of {}, '{}': {}", name, python, error.what()));
  }
  t1.parameters.push_back(parameter);
  return fmt::format("  {}: {}\n", yaml_text(name), yaml_list(items));
}

// The configurations that meet the conditions. None if there are too many to try, or a condition
// fails.
std::optional<std::uint64_t> count_valid(const Conversion& t1, std::span<const Parameter> axes) {
  std::uint64_t configs = 1;
  for (const Parameter& axis : axes) {
    configs *= axis.values.size();
    if (configs == 0 || configs > most_counted_configs) return std::nullopt;
  }
  NamedValues scope;
  const auto holds = [&](const expr::Expression& test) { return test.evaluate(scope).as_truth(); };
  std::uint64_t valid = 0;
  for (std::uint64_t config = 0; config < configs; ++config) {
    std::uint64_t rest = config;
    for (const Parameter& axis : axes) {
      scope.values[axis.name] = axis.values[rest % axis.values.size()];
      rest /= axis.values.size();
    }
    try {
      if (std::ranges::all_of(t1.conditions, holds)) ++valid;
    } catch (const expr::Error&) {
      return std::nullopt;
    }
  }
  return valid;
}

std::string convert_defaults(Conversion& t1, Json& entries) {
  std::vector<Parameter> axes = t1.parameters;
  Words defaults;
  for (std::size_t index = 0; index < axes.size(); ++index) {
    auto& [name, values] = axes[index];
    Json given = take(entries[index], "Default");
    if (given.is_array() && given.size() == 1) given = Json(given[0]);
    if (given.is_null() || values.size() < 2) continue;
    const expr::Value wanted = specs::define_value(text_of(given)).value;
    const auto found = std::ranges::find_if(values, [&](const expr::Value& value) {
      const bool numbers = value.is_number() && wanted.is_number();
      return numbers ? value.as_real() == wanted.as_real() : value == wanted;
    });
    if (found == values.end()) {
      t1.notes.push_back(fmt::format("the default of {} is not one of its values", name));
      continue;
    }
    defaults.push_back(yaml_text(name) + ": " + literal_text(found->to_string()));
    values = {*found};
  }
  if (defaults.empty()) return "";
  if (count_valid(t1, axes) != 0) return "baseline: {defines: {" + join(defaults, ", ") + "}}\n";
  t1.notes.emplace_back(
      "the defaults fail a condition, so the first valid configuration is the baseline");
  return "";
}

std::optional<std::string> budget_of(const Conversion& t1, const std::string& type, double value) {
  if (value <= 0 || value >= 1e9) return std::nullopt;
  if (type == "TuningDuration") return fmt::format("{}s", value);
  if (type == "ConfigurationCount") return fmt::format("{:.0f}", std::ceil(value));
  const auto valid = type == "ConfigurationFraction" ? count_valid(t1, t1.parameters) : 0;
  if (valid.value_or(0) == 0) return std::nullopt;
  // 0.07 * 100 comes out a little above 7.
  return fmt::format("{:.0f}", std::ceil(value * static_cast<double>(*valid) * (1 - 1e-12)));
}

}  // namespace

std::string convert_space(Conversion& t1, Json& space) {
  Json& entries = objects_in(space, "TuningParameters");
  std::string text = entries.empty() ? "" : "defines:\n";
  for (Json& entry : entries) text += convert_parameter(t1, entry);
  for (Json& entry : objects_in(space, "Conditions")) {
    take(entry, "Parameters");
    const std::string python = take_text(entry, "Expression");
    try {
      t1.conditions.push_back(translate(t1, python));
    } catch (const expr::Error& error) {
      t1.notes.push_back(fmt::format("the condition '{}' is left out: {}", python, error.what()));
    }
  }
  if (!t1.conditions.empty()) text += "where:\n";
  for (const expr::Expression& test : t1.conditions) text += "  - " + yaml_text(test.text()) + "\n";
  return text + convert_defaults(t1, entries);
}

std::string convert_search(Conversion& t1, Json& root) {
  Words keys;
  for (Json& entry : objects_in(root, "Budget")) {
    const std::string type = take_text(entry, "Type");
    const Json value = take(entry, "BudgetValue");
    const auto budget =
        keys.empty() && value.is_number() ? budget_of(t1, type, value.get<double>()) : std::nullopt;
    if (budget) {
      keys.push_back("budget: " + *budget);
    } else {
      t1.notes.push_back(fmt::format("the budget {} of {} is left out", type, text_of(value)));
    }
  }
  const std::string name = take_text(root["Search"], "Name");
  const bool sweeps = keys.empty() && is_one_of(name, "Deterministic brute_force");
  if (is_one_of(name, "Random random_sample")) {
    keys.emplace_back("strategy: random");
  } else if (!name.empty() && !sweeps) {
    t1.notes.push_back(fmt::format("xrun has no search '{}'; with a budget it uses its own", name));
  }
  return keys.empty() ? "" : "search: {" + join(keys, ", ") + "}\n";
}

}  // namespace xrun::t1

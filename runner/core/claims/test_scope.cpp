// What the names, fields and functions of a test mean at one pairing.
#include "claims/test_scope.hpp"

#include <fmt/format.h>

#include "claims/fields.hpp"
#include "claims/vocabulary.hpp"
#include "stats/ranking.hpp"

namespace xrun {
namespace {

using expr::Value;

std::optional<Value> group_value(const Row& row, const std::string& name) {
  if (const Value* param = find_setting(row.params, name)) return *param;
  if (name == "backend") return Value::text(row.backend);
  if (name == "vendor") return Value::text(row.vendor);
  // Not unknown, so that `when: target == "sm_90"` is false on a device without one.
  if (name == "target") return Value::text(row.target.value_or(""));
  if (name == "on_device") return Value::boolean(row.device.has_value());
  return std::nullopt;
}

Value field_value(const Row& row, const std::string& name) {
  const Field* field = find_field(name);
  const bool is_hidden = field != nullptr && is_later_field(*field) &&
                         (find_setting(row.defines, name) != nullptr || group_value(row, name));
  if (field != nullptr && !is_hidden) return field->read(row);
  if (name == "ratio_ci" && row.ratio_ci) {
    return Value::list({Value::real((*row.ratio_ci)[0]), Value::real((*row.ratio_ci)[1])});
  }
  const Value* define = find_setting(row.defines, name);
  return define != nullptr ? *define : group_value(row, name).value_or(Value());
}

}  // namespace

TestScope::TestScope(const TestContext& context, Pairing& pairing, Evidence& evidence)
    : context_(&context), pairing_(&pairing), evidence_(&evidence) {
  // First, so that it ranges over every case and the named variants follow it.
  if (context.names_each) pairing.resolve({});
}

Value TestScope::handle_for(Selection selection) const {
  selections_.push_back(std::move(selection));
  return Value::handle(selections_.size() - 1);
}

Selection TestScope::selection_of(const Value& value) const {
  if (!value.is(Value::Kind::text)) {
    return selections_.at(static_cast<std::size_t>(value.as_handle()));
  }
  if (value.as_text() == every_case) return {};
  if (is_among(value.as_text(), context_->experiment->variants)) return {value.as_text()};
  throw expr::Error(fmt::format("unknown variant '{}'; {}", value.as_text(),
                                suggest(value.as_text(), context_->experiment->variants)));
}

TestScope::NamedRow TestScope::row_of(const Value& value) const {
  if (value.is(Value::Kind::unknown)) return {"unknown"};
  Selection selection = selection_of(value);
  const Row* row = pairing_->resolve(selection);
  if (row != nullptr && !selection.variant) selection.variant = row->variant;
  const std::string name = to_string(selection);
  if (row == nullptr) {
    evidence_->problem = name + " has no result here";
  } else if (selection.best) {
    for (const Setting& define : swept_defines(*row, context_->index->sweeps())) {
      record(name + "." + define.name, define.value);
    }
  }
  return {name, row};
}

void TestScope::record(const std::string& name, const Value& value) const {
  constexpr std::size_t most_figures = 64;
  Settings& figures = evidence_->figures;
  if (figures.size() < most_figures && find_setting(figures, name) == nullptr) {
    figures.push_back({name, value});
  }
}

Value TestScope::define_value(const std::string& name) const {
  if (const Value* paired = find_setting(pairing_->config(), name)) return *paired;
  std::vector<Selection> sources;
  if (!context_->names_each) {
    for (const std::string& variant : context_->variants) sources.push_back({variant});
    // A variant that sweeps the define has the say, before one that fixes it.
    const Sweeps& sweeps = context_->index->sweeps();
    std::ranges::stable_partition(sources, [&](const Selection& source) {
      return sweeps.contains(*source.variant) && sweeps.at(*source.variant).contains(name);
    });
  }
  if (sources.empty()) sources.emplace_back();
  for (const Selection& source : sources) {
    const Row* row = pairing_->resolve(source);
    const Value* value = row != nullptr ? find_setting(row->defines, name) : nullptr;
    if (value != nullptr) return *value;
  }
  return {};
}

std::optional<Value> TestScope::lookup(const std::string& name) const {
  if (is_among(name, context_->experiment->variants)) return handle_for({name});
  if (auto value = group_value(pairing_->group()[0], name)) return value;
  if (is_among(name, context_->experiment->settings)) return define_value(name);
  return name == every_case ? std::optional(handle_for({})) : std::nullopt;
}

std::optional<Value> TestScope::attribute(const Value& object, const std::string& field) const {
  if (is_among(field, twin_names)) {
    Selection twin = selection_of(object);
    twin.backend = field;
    return handle_for(std::move(twin));
  }
  const auto [name, row] = row_of(object);
  if (row == nullptr) return Value();
  Value value = field_value(*row, field);
  record(name + "." + field, value);
  return value;
}

Value TestScope::compare_cases(const std::string& function, const NamedRow& a,
                               const NamedRow& b) const {
  if (a.row == nullptr || b.row == nullptr) return {};
  if (function == "same_code") {
    const auto same = same_code(*a.row, *b.row);
    Value value = same ? Value::boolean(*same) : Value();
    record(fmt::format("same_code({}, {})", a.name, b.name), value);
    return value;
  }
  // The speed of a wrong kernel must not be quoted without saying so.
  for (const NamedRow* side : {&a, &b}) {
    if (side->row->status == Status::ok) continue;
    record(side->name + ".status", Value::text(word(side->row->status)));
  }
  if (!a.row->time_us || !b.row->time_us) return {};
  const Comparison comparison = compare(*a.row, *b.row, context_->experiment->margin);
  const std::string name = a.name + " / " + b.name;
  if (std::ranges::none_of(evidence_->comparisons,
                           [&](const auto& known) { return known.first == name; })) {
    evidence_->comparisons.emplace_back(name, comparison);
  }
  if (comparison.verdict == Verdict::unclear) return {};
  return Value::boolean(word(comparison.verdict) == function);
}

std::optional<Value> TestScope::call(const std::string& function,
                                     std::span<const Value> arguments) const {
  const TestFunction* known = find_test_function(function);
  if (known == nullptr || known->arguments != arguments.size()) return std::nullopt;
  if (std::ranges::any_of(arguments, [](const Value& v) { return v.is(Value::Kind::unknown); })) {
    return Value();
  }
  if (known->selects) {
    Selection selection = selection_of(arguments[0]);
    if (function == "at") selection.pins.push_back({arguments[1].as_text(), arguments[2]});
    selection.best = selection.best || function == "best";
    return handle_for(std::move(selection));
  }
  const NamedRow first = row_of(arguments[0]);
  if (known->variants == 2) return compare_cases(function, first, row_of(arguments[1]));
  if (first.row == nullptr) return Value();
  const std::string& pattern = arguments[1].as_text();
  Value lines = context_->lines->count(
      *first.row, function == "count" ? Listing::assembly : Listing::ptx, pattern);
  record(fmt::format("{}({}, '{}')", function, first.name, pattern), lines);
  return lines;
}

}  // namespace xrun

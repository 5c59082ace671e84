// Resolves what the expression of a fill, an `expected` or a check reads.
#include "plan/formulas.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/snapshot.hpp"
#include "plan/buffers.hpp"
#include "spec/python_words.hpp"

namespace xrun::planning {
namespace {

using expr::Value;
using specs::in_quotes;

// Why the formula cannot read that argument as a buffer; empty if it can.
std::string_view obstacle(const OwnBuffer& buffer, std::size_t other, Purpose purpose) {
  const specs::ArgumentSpec& argument = *buffer.context.variant.arguments[other];
  if (purpose == Purpose::check && argument.access == Access::out) return "";
  const std::size_t source =
      argument.view ? index_named(buffer.context, argument.view->name) : other;
  if (!starts_filled(*buffer.context.variant.arguments[source])) {
    return purpose == Purpose::expected
               ? "has no values before the launch; read a filled buffer, or test the output with "
                 "`check: {python: ...}`"
               : "has no values before the launch; read a filled buffer";
  }
  if (purpose == Purpose::fill && std::max(other, source) >= buffer.index) {
    return "is not filled yet; a fill reads only the buffers listed before it";
  }
  return "";
}

// A param may name the file that the code loads.
void follow_named_file(const Context& context, const Value& value, PythonCode& code) {
  if (!value.is(Value::Kind::text) || !specs::is_data_file_name(value.as_text())) return;
  const fs::path file = frozen((context.spec.folder / value.as_text()).lexically_normal());
  std::error_code absent;
  if (fs::is_regular_file(file, absent)) code.files.push_back(file);
}

}  // namespace

bool starts_filled(const specs::ArgumentSpec& argument) {
  if (argument.access == Access::out) return false;
  const auto gives_values = [](const specs::ArgumentPtr& field) {
    return starts_filled(*field) || field->points_to || !field->value.empty();
  };
  return std::ranges::any_of(argument.fields, gives_values) || argument.fill ||
         argument.access == Access::in || argument.access == Access::inout ||
         argument.access == Access::constant;
}

Reading read_formula(const OwnBuffer& buffer, const specs::Term& term, Purpose purpose) {
  const auto& arguments = buffer.context.variant.arguments;
  const Names& names = buffer.context.names;
  Reading reading{{.text = term.expression.text(), .place = to_string(*term.place)}};
  for (const std::string& name : term.names) {
    if (name == "i" && purpose != Purpose::check) {
      reading.index = true;
      continue;
    }
    const auto found = std::ranges::find(arguments, name, &specs::ArgumentSpec::name);
    const auto other = static_cast<std::size_t>(found - arguments.begin());
    const bool is_buffer = found != arguments.end() && (*found)->access != Access::value;
    if (is_buffer && obstacle(buffer, other, purpose).empty()) {
      reading.buffers = true;
      buffer.reads.push_back(other);
      if (!(*found)->fields.empty())
        reading.formula.constants.push_back({name, Value::integer(names.length_of(name).value())});
    } else if (const Binding* binding = names.find(name)) {
      // Without a device no formula is evaluated, so compute_units is not missed.
      if (binding->value.is(Value::Kind::unknown) && name == "compute_units") continue;
      if (binding->value.is(Value::Kind::unknown)) {
        fail_at(*term.place, in_quotes(name) + " is a struct or a vector; read a param instead");
      }
      reading.formula.constants.push_back({name, binding->value});
    } else if (is_buffer) {
      fail_at(*term.place, fmt::format("'{}' {}", name, obstacle(buffer, other, purpose)));
    } else {
      std::vector<std::string> also;
      also.reserve(arguments.size());
      for (const auto& argument : arguments) also.push_back(argument->name);
      names.check_known(name, term, std::move(also));
    }
  }
  return reading;
}

// A name that is none of the spec's is left to Python.
Formula python_formula(const OwnBuffer& buffer, const specs::PythonSpec& written, Purpose purpose) {
  const Context& context = buffer.context;
  const auto& arguments = context.variant.arguments;
  Formula formula{.text = written.text, .place = to_string(*written.place)};
  PythonCode& code =
      formula.python.emplace(PythonCode{context.spec.folder, written.file, written.files});
  code.timeout_s =
      context.names.amount(context.spec.timing.timeout, "timeout").value_or(Timing().timeout_s);
  for (const std::string& name : written.names) {
    const bool before = purpose == Purpose::check && name.starts_with(before_launch);
    const std::size_t other = index_named(context, before ? name.substr(name.find('.') + 1) : name);
    if (other < arguments.size() && arguments[other]->access != Access::value &&
        obstacle(buffer, other, before ? Purpose::expected : purpose).empty()) {
      code.buffers.push_back(name);
      buffer.reads.push_back(other);
      continue;
    }
    const Binding* binding = context.names.find(name);
    if (binding == nullptr || binding->value.is(Value::Kind::unknown)) continue;
    formula.constants.push_back({name, binding->value});
    follow_named_file(context, binding->value, code);
  }
  return formula;
}

}  // namespace xrun::planning

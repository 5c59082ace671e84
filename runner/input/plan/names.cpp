// The names in force at one configuration of a sweep, and the evaluation of a spec's fields under
// them.
#include "plan/names.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "expr/node.hpp"
#include "spec/limits.hpp"

namespace xrun::planning {
namespace {

using expr::Value;
using specs::in_quotes;

// Empty where the text is a plain word, which is what it was meant to be.
std::string why_it_is_text(const Binding& binding, bool even_a_word) {
  const std::string& text = binding.value.as_text();
  if (!even_a_word && specs::is_identifier(text)) return "";
  std::string start = fmt::format("{} is the text {}", binding.name, in_quotes(text));
  if (!binding.axis->is_param) {
    return start + ", as a define is taken as typed; write $(" + text + ") to work it out";
  }
  for (const specs::Item& item : binding.axis->items) {
    if (item.text && specs::literal_text(*item.text).value_or(text) == text) {
      return start + ", not an expression: " + item.why_text;
    }
  }
  return start;
}

// A buffer, where the spec can only ask for its length.
class LengthOnly : public expr::Sequence {
 public:
  explicit LengthOnly(std::uint64_t size) : size_(size) {}
  [[nodiscard]] std::uint64_t size() const override { return size_; }
  [[nodiscard]] Value at(std::uint64_t /*index*/) const override {
    throw expr::Error("a buffer has no values yet here; only its len() is known");
  }

 private:
  std::uint64_t size_;
};

bool takes_length_of(const specs::Term& term, const std::string& name) {
  bool found = false;
  expr::for_each_node(term.expression.root(), [&](const expr::Node& node) {
    found = found || (node.kind == expr::Node::Kind::call && node.name == "len" &&
                      node.children.size() == 1 && node.children[0].name == name);
  });
  return found;
}

}  // namespace

Names::Names(const Target& target) {
  constexpr std::size_t usual_count = 24;
  bindings_.reserve(usual_count);
  push({"backend", Value::text(target.language)});
  push({"vendor", Value::text(target.vendor)});
  push({"target", Value::text(target.arch.value_or(""))});
  push({"on_device", Value::boolean(target.device.has_value())});
  push({"compute_units", target.device ? Value::integer(target.device->compute_units) : Value()});
}

Names::Names(const Spec& spec, const Target& target, const Settings& params) : Names(target) {
  for (std::size_t index = 0; index < params.size(); ++index) {
    const specs::Axis& axis = *spec.params.at(index);
    push({axis.name, params[index].value, &axis});
  }
}

const Binding* Names::find(std::string_view name) const {
  for (std::size_t index = bindings_.size(); index-- > 0;) {
    if (bindings_[index].name != name) continue;
    bindings_[index].was_read = true;
    return &bindings_[index];
  }
  return nullptr;
}

std::optional<Value> Names::lookup(const std::string& name) const {
  const Binding* binding = find(name);
  if (binding == nullptr) {
    const auto length = length_of && !expr::constant_named(name) ? length_of(name) : std::nullopt;
    if (!length) return std::nullopt;
    return Value::sequence(std::make_shared<LengthOnly>(*length));
  }
  if (!binding->value.is(Value::Kind::unknown)) return binding->value;
  if (name != "compute_units") {
    throw expr::Error(in_quotes(name) + " is not one number; read a param or a scalar instead");
  }
  throw expr::Error(
      "'compute_units' has no value when only compiling; write `compute_units if on_device else "
      "1`");
}

void Names::check_known(const std::string& name, const specs::Term& term,
                        std::vector<std::string> also) const {
  if (find(name) != nullptr || expr::constant_named(name)) return;
  if (length_of && takes_length_of(term, name) && length_of(name)) return;
  for (std::size_t index = bindings_.size(); index-- > 0;) also.emplace_back(bindings_[index].name);
  fail_at(*term.place, "unknown name " + in_quotes(name) + "; " + suggest(name, also));
}

void Names::fail(const specs::Term& term, const std::string& problem) const {
  Settings read;
  std::string notes;
  for (const std::string& name : term.names) {
    const Binding* binding = find(name);
    if (binding == nullptr || binding->axis == nullptr) continue;
    const std::string why =
        binding->value.is(Value::Kind::text)
            ? why_it_is_text(*binding, contains(problem, binding->value.as_text()) ||
                                           contains(problem, "text"))
            : "";
    if (why.empty()) {
      read.push_back({name, binding->value});
    } else {
      notes += " (" + why + ")";
    }
  }
  fail_at(*term.place, problem + (read.empty() ? "" : " (at " + to_string(read) + ")") + notes);
}

Value Names::value(const specs::Term& term) const {
  return evaluate(term, [](Value value) { return value; });
}

bool Names::truth(const specs::Term& term) const {
  return evaluate(term, [](const Value& value) {
    if (!value.is_number()) {
      throw expr::Error(in_quotes(value.to_string()) + " is not true or false; write a comparison");
    }
    return value.as_truth();
  });
}

std::uint64_t Names::whole(const specs::Term& term, std::string_view what,
                           std::uint64_t least) const {
  return evaluate(term, [&](const Value& value) {
    const expr::Int number = value.as_integer();
    if (number < least || number > std::numeric_limits<std::int64_t>::max()) {
      throw expr::Error(fmt::format("'{}' is {}; it must be at least {} and below 2**63", what,
                                    value.to_string(), least));
    }
    return static_cast<std::uint64_t>(number);
  });
}

std::optional<double> Names::amount(const specs::TermPtr& term, std::string_view what) const {
  if (!term) return std::nullopt;
  return evaluate(*term, [&](const Value& value) {
    const double number = value.as_real();
    if (!std::isfinite(number) || number < 0) {
      throw expr::Error(
          fmt::format("'{}' is {}; it must be finite and not negative", what, value.to_string()));
    }
    return number;
  });
}

std::string Names::render(const specs::Template& text) const {
  std::string result;
  for (const auto& piece : text.pieces) {
    const Binding* binding = piece.bare_name ? find(piece.term->names.front()) : nullptr;
    if (binding != nullptr && !binding->text.empty()) {
      result += binding->text;
    } else {
      result += piece.term ? evaluate(*piece.term, source_text) : piece.text;
    }
    if (result.size() > specs::most_text_bytes) {
      fail_at(*text.place, "this text grows past " + format_bytes(specs::most_text_bytes) +
                               "; move it into a header");
    }
  }
  return result;
}

std::string source_text(const Value& value) {
  if (value.is(Value::Kind::sequence)) {
    throw expr::Error("a list cannot stand here; only a whole param or define can sweep");
  }
  if (value.is(Value::Kind::boolean)) return value.as_truth() ? "1" : "0";
  return value.to_string();
}

}  // namespace xrun::planning

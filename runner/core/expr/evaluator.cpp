// Works out the value of a syntax tree.
#include "expr/evaluator.hpp"

#include <algorithm>
#include <array>

#include "expr/builtins.hpp"
#include "expr/describe.hpp"
#include "expr/sequences.hpp"

namespace xrun::expr {
namespace {

const Value& variable_value(const Node& node, const Frame& innermost) {
  const Frame* frame = &innermost;
  while (frame->level != node.level) frame = frame->outer;
  return *frame->value;
}

// A node's value, borrowed where it already exists. A copy of a buffer would change a reference
// count that all threads share.
class Operand {
 public:
  Operand(const Node& node, const Frame& frame)
      : borrowed_(borrow(node, frame)),
        computed_(borrowed_ != nullptr ? Value() : evaluate_node(node, frame)) {}

  const Value& operator*() const { return borrowed_ != nullptr ? *borrowed_ : computed_; }

 private:
  static const Value* borrow(const Node& node, const Frame& frame) {
    if (node.kind == Node::Kind::constant) return &node.value;
    return node.kind == Node::Kind::variable ? &variable_value(node, frame) : nullptr;
  }

  const Value* borrowed_;
  Value computed_;
};

// Calls `use` with the arguments of a built-in function, unless one is unknown.
template <typename Use>
Value with_arguments(const Node& call, const Frame& frame, const Use& use) {
  const auto finish = [&](const auto&... operands) {
    const std::array<const Value*, sizeof...(operands)> arguments{&*operands...};
    return (is_unknown(*operands) || ...) ? Value() : use(Arguments(arguments));
  };
  const Operand first(call.children[0], frame);
  if (call.children.size() == 1) return finish(first);
  const Operand second(call.children[1], frame);
  if (call.children.size() == 2) return finish(first, second);
  return finish(first, second, Operand(call.children[2], frame));
}

std::optional<SliceBounds> slice_bounds(const Node& slice, const Frame& frame) {
  std::array<std::optional<Int>, 3> bounds;
  for (std::size_t index = 0; index < bounds.size(); ++index) {
    const Node& node = slice.children[index + 1];
    if (node.kind == Node::Kind::omitted) continue;
    const Operand bound(node, frame);
    if (is_unknown(*bound)) return std::nullopt;
    bounds.at(index) = (*bound).as_integer();
  }
  return SliceBounds{bounds[0], bounds[1], bounds[2]};
}

// Takes the items of a sequence or a comprehension one at a time.
struct Sink {
  Reducer* reducer = nullptr;           // either this
  std::vector<Value>* items = nullptr;  // or this
  bool incomplete = false;              // it is unknown which items there are
};

bool feed(Sink& sink, const Value& item) {
  if (sink.reducer != nullptr) return sink.reducer->add(item);
  append(*sink.items, item);
  return true;
}

// Calls `visit` on each item of what `node` gives, until it returns false. A range or a slice is
// walked without being made.
template <typename Visit>
bool walk_items(const Node& node, const Frame& frame, Sink& sink, const Visit& visit) {
  const auto walk = [&](const Sequence* items, const Stride& stride) {
    require_loop_length(stride.count);
    for (std::uint64_t index = 0; index < stride.count; ++index) {
      const Int place = place_at(stride, index);
      if (!visit(items != nullptr ? items->at(static_cast<std::uint64_t>(place))
                                  : Value::integer(place))) {
        return false;
      }
    }
    return true;
  };
  if (node.builtin != nullptr && node.builtin->name == "range") {
    const Value more = with_arguments(node, frame, [&](Arguments arguments) {
      return Value::boolean(walk(nullptr, range_stride(arguments)));
    });
    if (!is_unknown(more)) return more.as_truth();
  } else {
    const bool sliced = node.kind == Node::Kind::slice;
    const Operand whole(sliced ? node.children[0] : node, frame);
    const auto bounds = sliced ? slice_bounds(node, frame) : SliceBounds();
    if (bounds && !is_unknown(*whole)) {
      const Sequence& items = (*whole).as_sequence();
      return walk(&items, slice_stride(*bounds, items.size()));
    }
  }
  sink.incomplete = true;
  return feed(sink, Value());
}

bool run_clause(const Node& node, const Frame& frame, Sink& sink) {
  if (node.kind == Node::Kind::loop) {
    return walk_items(node.children[0], frame, sink, [&](const Value& item) {
      return run_clause(node.children[1], Frame{frame.scope, &frame, node.level, &item}, sink);
    });
  }
  if (node.kind != Node::Kind::filter) return feed(sink, *Operand(node, frame));
  const Operand condition(node.children[0], frame);
  if (!is_unknown(*condition)) {
    return !(*condition).as_truth() || run_clause(node.children[1], frame, sink);
  }
  sink.incomplete = true;
  return feed(sink, Value());
}

Value comprehension_value(const Node& node, const Frame& frame) {
  std::vector<Value> items;
  Sink sink{.items = &items};
  run_clause(node.children[0], frame, sink);
  return sink.incomplete ? Value() : Value::list(std::move(items));
}

Value reduction_value(const Node& call, const Frame& frame) {
  Reducer reducer(call.builtin->reduction);
  Sink sink{.reducer = &reducer};
  const Node& first = call.children[0];
  if (call.children.size() > 1) {
    for (const Node& argument : call.children) reducer.add(*Operand(argument, frame));
  } else if (first.kind == Node::Kind::comprehension) {
    run_clause(first.children[0], frame, sink);
  } else {
    walk_items(first, frame, sink, [&](const Value& item) { return reducer.add(item); });
  }
  return reducer.result();
}

std::vector<Value> child_values(const Node& node, const Frame& frame) {
  std::vector<Value> values;
  values.reserve(node.children.size());
  for (const Node& child : node.children) values.push_back(evaluate_node(child, frame));
  return values;
}

const Scope& scope_for(const Node& node, const Frame& frame) {
  if (frame.scope != nullptr) return *frame.scope;
  throw Error("'" + node.name + "' is not known here; check its spelling");
}

Value name_value(const Node& node, const Frame& frame) {
  auto value = scope_for(node, frame).lookup(node.name);
  if (!value) value = constant_named(node.name);
  if (value) return *std::move(value);
  throw Error("unknown name '" + node.name + "'; check its spelling, or put text in quotes");
}

Value attribute_value(const Node& node, const Frame& frame) {
  const Operand object(node.children[0], frame);
  if (is_unknown(*object)) return {};
  if ((*object).is(Value::Kind::sequence)) {
    if (Value value = (*object).as_sequence().field(node.name); !is_unknown(value)) return value;
  } else if (auto value = scope_for(node, frame).attribute(*object, node.name)) {
    return *std::move(value);
  }
  throw Error("there is no field '" + node.name + "' in " + describe(*object) +
              "; check its spelling");
}

Value call_value(const Node& node, const Frame& frame) {
  if (node.builtin != nullptr) {
    if (node.builtin->apply == nullptr) return reduction_value(node, frame);
    return with_arguments(node, frame, node.builtin->apply);
  }
  auto value = scope_for(node, frame).call(node.name, child_values(node, frame));
  if (value) return *std::move(value);
  throw Error("unknown function '" + node.name + "'; check its spelling");
}

Value binary_value(const Node& node, const Frame& frame) {
  const Node& first = node.children[0];
  if ((node.op == Operator::modulo || node.op == Operator::bit_and) &&
      first.kind == Node::Kind::binary && first.op == Operator::multiply) {
    const Operand a(first.children[0], frame);
    const Operand b(first.children[1], frame);
    return reduce_product(*a, *b, node.op, *Operand(node.children[1], frame));
  }
  const Operand left(first, frame);
  return apply_binary(node.op, *left, *Operand(node.children[1], frame));
}

Value comparison_value(const Node& node, const Frame& frame) {
  // The two take turns at holding the left operand.
  std::array<std::optional<Operand>, 2> operands;
  const Value* left = &*operands[0].emplace(node.children[0], frame);
  bool unsure = false;
  for (std::size_t index = 1; index < node.children.size(); ++index) {
    const Node& link = node.children[index];
    const Value& right = *operands.at(index % 2).emplace(link.children[0], frame);
    Value holds = apply_comparison(link.op, *left, right);
    if (!is_unknown(holds) && !holds.as_truth()) return holds;
    unsure = unsure || is_unknown(holds);
    left = &right;
  }
  return unsure ? Value() : Value::boolean(true);
}

Value logical_value(const Node& node, const Frame& frame) {
  const auto decides = [&](const Value& value) {
    return !is_unknown(value) && value.as_truth() == (node.kind == Node::Kind::disjunction);
  };
  Value left = evaluate_node(node.children[0], frame);
  if (decides(left)) return left;
  Value right = evaluate_node(node.children[1], frame);
  if (is_unknown(left) && !decides(right)) return left;
  return right;
}

Value choice_value(const Node& node, const Frame& frame) {
  const Operand condition(node.children[0], frame);
  if (is_unknown(*condition)) return {};
  if (node.kind == Node::Kind::negation) return Value::boolean(!(*condition).as_truth());
  return evaluate_node(node.children[(*condition).as_truth() ? 1 : 2], frame);
}

Value subscript_value(const Node& node, const Frame& frame) {
  const Operand container(node.children[0], frame);
  if (node.kind == Node::Kind::index) return item_at(*container, *Operand(node.children[1], frame));
  const auto bounds = slice_bounds(node, frame);
  return bounds && !is_unknown(*container) ? make_slice(*container, *bounds) : Value();
}

Value unary_value(const Node& node, const Frame& frame) {
  return apply_unary(node.op, *Operand(node.children[0], frame));
}

Value list_value(const Node& node, const Frame& frame) {
  return Value::list(child_values(node, frame));
}

}  // namespace

Value evaluate_node(const Node& node, const Frame& frame) {
  switch (node.kind) {
    case Node::Kind::constant:
      return node.value;
    case Node::Kind::variable:
      return variable_value(node, frame);
    case Node::Kind::name:
      return name_value(node, frame);
    case Node::Kind::unary:
      return unary_value(node, frame);
    case Node::Kind::binary:
      return binary_value(node, frame);
    case Node::Kind::comparison:
      return comparison_value(node, frame);
    case Node::Kind::conjunction:
    case Node::Kind::disjunction:
      return logical_value(node, frame);
    case Node::Kind::negation:
    case Node::Kind::conditional:
      return choice_value(node, frame);
    case Node::Kind::list:
      return list_value(node, frame);
    case Node::Kind::index:
    case Node::Kind::slice:
      return subscript_value(node, frame);
    case Node::Kind::attribute:
      return attribute_value(node, frame);
    case Node::Kind::call:
      return call_value(node, frame);
    case Node::Kind::comprehension:
      return comprehension_value(node, frame);
    default:  // a failure; the other kinds are read by their parents
      throw Error(node.name);
  }
}

}  // namespace xrun::expr

// The public face of expressions, and binding.
#include "expr/expression.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

#include "expr/builtins.hpp"
#include "expr/evaluator.hpp"
#include "expr/parser.hpp"
#include "expr/program.hpp"

namespace xrun::expr {
namespace {

void add_once(std::vector<std::string>& names, const std::string& name) {
  if (std::ranges::find(names, name) == names.end()) names.push_back(name);
}

// Like for_each_node, but in the order of the text.
template <typename Action>
void in_reading_order(const Node& node, const Action& action) {
  action(node);
  if (node.kind == Node::Kind::conditional) {
    for (const std::size_t index : {1U, 0U, 2U}) in_reading_order(node.children[index], action);
  } else if (node.kind == Node::Kind::comprehension) {
    std::vector<const Node*> heads;
    const Node* body = node.children.data();
    for (; body->kind == Node::Kind::loop || body->kind == Node::Kind::filter;
         body = &body->children[1]) {
      heads.push_back(body->children.data());
    }
    in_reading_order(*body, action);
    for (const Node* head : heads) in_reading_order(*head, action);
  } else {
    for (const Node& child : node.children) in_reading_order(child, action);
  }
}

bool reads_variable_up_to(const Node& node, std::size_t level) {
  if (node.kind == Node::Kind::variable) return node.level <= level;
  return std::ranges::any_of(node.children,
                             [&](const Node& child) { return reads_variable_up_to(child, level); });
}

// Whether `node`, within `level` loops, has one value that its parent would want worked out.
bool is_foldable(const Node& node, const Node& parent, std::size_t level) {
  using enum Node::Kind;
  if (node.kind == link || node.kind == omitted || node.kind == loop || node.kind == filter) {
    return false;
  }
  const bool streamed = node.kind == comprehension && parent.builtin != nullptr &&
                        parent.builtin->reduction != Reduction::none;
  return !streamed && !reads_variable_up_to(node, level);
}

// The child that a constant first child leaves no need for, if any; else 0.
std::size_t untaken_child(const Node& node) {
  const Node& first = node.children[0];
  if (first.kind != Node::Kind::constant || !first.value.is_number()) return 0;
  const bool truth = first.value.as_truth();
  if (node.kind == Node::Kind::conditional) return truth ? 2 : 1;
  if (node.kind == Node::Kind::disjunction) return truth ? 1 : 0;
  return (node.kind == Node::Kind::conjunction || node.kind == Node::Kind::filter) && !truth ? 1
                                                                                             : 0;
}

void fold(Node& node, const Scope& scope) {
  try {
    const std::optional<Value> reduced = run_reduction(node);
    node = Node{.value = reduced ? *reduced : evaluate_node(node, Frame{&scope})};
  } catch (const Error& error) {
    // The error counts only if evaluation gets here. A product stays, as `%` may yet reduce it.
    if (node.kind == Node::Kind::binary && node.op == Operator::multiply) return;
    node = Node{.kind = Node::Kind::failure, .name = error.what()};
  }
}

void bind_node(Node& node, const Node& parent, std::size_t level, const Scope& scope) {
  if (node.kind == Node::Kind::name && node.name == "i") node.kind = Node::Kind::variable;
  for (std::size_t index = 0; index < node.children.size(); ++index) {
    if (index > 0 && index == untaken_child(node)) {
      node.children[index] = Node();
    } else {
      const bool body = node.kind == Node::Kind::loop && index == 1;
      bind_node(node.children[index], node, body ? node.level : level, scope);
    }
  }
  if (is_foldable(node, parent, level)) fold(node, scope);
}

}  // namespace

std::optional<Value> constant_named(std::string_view name) {
  if (name == "pi") return Value::real(std::numbers::pi);
  if (name == "inf") return Value::real(std::numeric_limits<double>::infinity());
  if (name == "nan") return Value::real(std::numeric_limits<double>::quiet_NaN());
  return std::nullopt;
}

std::vector<std::string> builtin_function_names() {
  std::vector<std::string> names;
  for (const Builtin& builtin : builtins()) names.emplace_back(builtin.name);
  return names;
}

Expression Expression::parse(std::string_view text) {
  return {std::make_shared<const std::string>(text),
          std::make_shared<const Node>(parse_tree(text))};
}

std::vector<std::string> Expression::names() const {
  std::vector<std::string> found;
  in_reading_order(*root_, [&](const Node& node) {
    if (node.kind == Node::Kind::name) add_once(found, node.name);
  });
  return found;
}

std::vector<Expression> Expression::operands_of_and() const {
  if (root_->kind != Node::Kind::conjunction) return {*this};
  std::vector<Expression> operands;
  for (const Node& child : root_->children) {
    for (Expression& operand : Expression(text_, {root_, &child}).operands_of_and())
      operands.push_back(std::move(operand));
  }
  return operands;
}

std::vector<std::string> Expression::foreign_functions() const {
  std::vector<std::string> found;
  in_reading_order(*root_, [&](const Node& node) {
    if (node.kind == Node::Kind::call && node.builtin == nullptr) add_once(found, node.name);
  });
  return found;
}

Value Expression::evaluate(const Scope& scope) const {
  // Only a bound expression reads level 0, and only evaluate_at() gives it a value.
  const Value index;
  return evaluate_node(*root_, Frame{&scope, nullptr, 0, &index});
}

Expression Expression::bind(const Scope& scope) const {
  Node root = *root_;
  bind_node(root, Node(), 0, scope);
  return {text_, std::make_shared<const Node>(std::move(root))};
}

Value Expression::evaluate_at(std::uint64_t i) const {
  const Value index = Value::integer(i);
  return evaluate_node(*root_, Frame{nullptr, nullptr, 0, &index});
}

}  // namespace xrun::expr

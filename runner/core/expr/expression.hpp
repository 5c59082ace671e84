// Expressions in Python's syntax: parsed once, evaluated many times.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "expr/value.hpp"

namespace xrun::expr {

// Gives meaning to the names that the language itself does not have.
class Scope {
 public:
  Scope() = default;
  Scope(const Scope&) = default;
  Scope(Scope&&) = default;
  Scope& operator=(const Scope&) = default;
  Scope& operator=(Scope&&) = default;
  virtual ~Scope() = default;

  [[nodiscard]] virtual std::optional<Value> lookup(const std::string& name) const = 0;
  // `object.field`; none if there is no such field.
  [[nodiscard]] virtual std::optional<Value> attribute(const Value& /*object*/,
                                                       const std::string& /*field*/) const {
    return std::nullopt;
  }
  // A function that is not built in; none if there is no such function.
  [[nodiscard]] virtual std::optional<Value> call(const std::string& /*function*/,
                                                  std::span<const Value> /*arguments*/) const {
    return std::nullopt;
  }
};

// pi, inf or nan: what a name means when the scope lacks it.
std::optional<Value> constant_named(std::string_view name);
std::vector<std::string> builtin_function_names();

struct Node;

// Cheap to copy, and safe to evaluate from several threads.
class Expression {
 public:
  static Expression parse(std::string_view text);  // throws Error

  [[nodiscard]] const std::string& text() const { return *text_; }
  [[nodiscard]] const Node& root() const { return *root_; }  // see "expr/node.hpp"
  // The names it asks a scope for, each once, in order of appearance. A scope may lack those that
  // constant_named() knows.
  [[nodiscard]] std::vector<std::string> names() const;
  // The functions it calls that are not built in, likewise.
  [[nodiscard]] std::vector<std::string> foreign_functions() const;
  // `a`, `b` and `c` for `a and b and c`; any other expression gives itself. All keep the text.
  [[nodiscard]] std::vector<Expression> operands_of_and() const;

  [[nodiscard]] Value evaluate(const Scope& scope) const;  // throws Error

  // For evaluating at millions of indices: replaces every name but `i` with its value in `scope`,
  // and works out once each part that does not depend on `i`.
  [[nodiscard]] Expression bind(const Scope& scope) const;
  [[nodiscard]] Value evaluate_at(std::uint64_t i) const;  // of a bound expression

 private:
  Expression(std::shared_ptr<const std::string> text, std::shared_ptr<const Node> root)
      : text_(std::move(text)), root_(std::move(root)) {}

  std::shared_ptr<const std::string> text_;
  std::shared_ptr<const Node> root_;
};

}  // namespace xrun::expr

// What the operators do to values. An unknown operand gives an unknown result.
#pragma once

#include <array>
#include <cmath>
#include <string_view>

#include "expr/value.hpp"

namespace xrun::expr {

enum class Operator : std::uint8_t {
  add,
  subtract,
  multiply,
  divide,
  floor_divide,
  modulo,
  power,
  shift_left,
  shift_right,
  bit_and,
  bit_or,
  bit_xor,
  invert,
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,
  in,
  not_in,
};

// In the order of the enumerators.
constexpr std::array<std::string_view, 21> operator_symbols{
    "+", "-", "*",  "/",  "//", "%",  "**", "<<", ">>", "&",     "|",
    "^", "~", "==", "!=", "<",  "<=", ">",  ">=", "in", "not in"};

constexpr std::string_view symbol_of(Operator op) {
  return operator_symbols.at(static_cast<std::size_t>(op));
}

Value apply_unary(Operator op, const Value& operand);
Value apply_binary(Operator op, const Value& left, const Value& right);
// `a * b % m` or `a * b & m`, where the product of two u64 may itself be past the signed range.
Value reduce_product(const Value& a, const Value& b, Operator op, const Value& m);
Value apply_comparison(Operator op, const Value& left, const Value& right);

// Of two NaNs a CPU keeps the first, and a compiler may swap the operands of + and *. These keep
// the left one, so that the bits do not depend on where the operation is compiled.
inline double add_reals(double left, double right) {
  return std::isnan(left) ? left + left : left + right;
}
inline double multiply_reals(double left, double right) {
  return std::isnan(left) ? left + left : left * right;
}

inline bool is_unknown(const Value& value) { return value.is(Value::Kind::unknown); }
inline bool is_whole(const Value& value) {
  return value.is(Value::Kind::integer) || value.is(Value::Kind::boolean);
}

}  // namespace xrun::expr

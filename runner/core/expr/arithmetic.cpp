// The arithmetic and bit operators, as Python defines them.
#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "expr/describe.hpp"
#include "expr/limits.hpp"
#include "expr/operators.hpp"
#include "expr/sequences.hpp"

namespace xrun::expr {
namespace {

using Unsigned = unsigned __int128;

[[noreturn]] void throw_overflow(Operator op, Int left, Int right) {
  throw Error(fmt::format("{} {} {} overflows a 128-bit integer; use smaller numbers or float()",
                          left, symbol_of(op), right));
}

[[noreturn]] void throw_division_by_zero() {
  throw Error("division by zero; guard it, as in 'a / b if b else 0'");
}

[[noreturn]] void throw_operands(Operator op, const Value& left, const Value& right) {
  throw Error(fmt::format("'{}' does not work on {} and {}; give it numbers", symbol_of(op),
                          describe(left), describe(right)));
}

Int divide_integers(Operator op, Int left, Int right) {
  if (right == 0) throw_division_by_zero();
  const bool quotient = op == Operator::floor_divide;
  // Indices are small, and narrow division is several times as fast.
  if (((left | right) >> 32) == 0) {
    const auto a = static_cast<std::uint32_t>(left);
    const auto b = static_cast<std::uint32_t>(right);
    return quotient ? a / b : a % b;
  }
  if (right == -1) {
    if (quotient && left == std::numeric_limits<Int>::min()) throw_overflow(op, left, right);
    return quotient ? -left : 0;
  }
  const Int rest = left % right;
  const bool rounded_up = rest != 0 && (rest < 0) != (right < 0);
  if (quotient) return left / right - (rounded_up ? 1 : 0);
  return rounded_up ? rest + right : rest;
}

Int integer_power(Int base, Int exponent) {
  Int result = 1;
  Int square = base;
  for (Int rest = exponent; rest > 0; rest >>= 1) {
    if (((rest & 1) != 0 && __builtin_mul_overflow(result, square, &result)) ||
        (rest > 1 && __builtin_mul_overflow(square, square, &square))) {
      throw_overflow(Operator::power, base, exponent);
    }
  }
  return result;
}

Int shift(Operator op, Int value, Int count) {
  if (count < 0) throw Error(fmt::format("cannot shift by {}; the count must be 0 or more", count));
  const int bits = static_cast<int>(std::min<Int>(count, 127));
  if (op == Operator::shift_right || value == 0) return value >> bits;
  const Int result = value << bits;
  if (count > bits || result >> bits != value) throw_overflow(op, value, count);
  return result;
}

Int integer_result(Operator op, Int left, Int right) {
  Int result = 0;
  bool overflow = false;
  switch (op) {
    case Operator::add:
      overflow = __builtin_add_overflow(left, right, &result);
      break;
    case Operator::subtract:
      overflow = __builtin_sub_overflow(left, right, &result);
      break;
    case Operator::multiply:
      overflow = __builtin_mul_overflow(left, right, &result);
      break;
    case Operator::floor_divide:
    case Operator::modulo:
      return divide_integers(op, left, right);
    case Operator::power:
      return integer_power(left, right);
    case Operator::bit_and:
      return left & right;
    case Operator::bit_or:
      return left | right;
    case Operator::bit_xor:
      return left ^ right;
    default:
      return shift(op, left, right);
  }
  if (overflow) throw_overflow(op, left, right);
  return result;
}

double divide_reals(Operator op, double left, double right) {
  if (right == 0) throw_division_by_zero();
  if (op == Operator::divide) return left / right;
  const double rest = std::fmod(left, right);
  const bool rounded_up = rest != 0 && (rest < 0) != (right < 0);
  if (op == Operator::floor_divide) return std::round((left - rest) / right) - (rounded_up ? 1 : 0);
  if (rest == 0) return std::copysign(0.0, right);
  return rounded_up ? rest + right : rest;
}

double real_result(Operator op, double left, double right) {
  switch (op) {
    case Operator::add:
      return add_reals(left, right);
    case Operator::subtract:
      return left - right;
    case Operator::multiply:
      return multiply_reals(left, right);
    case Operator::power:
      if (left == 0 && right < 0) throw_division_by_zero();
      return std::pow(left, right);
    default:
      return divide_reals(op, left, right);
  }
}

void require_text_length(Int length) {
  if (length <= Int{longest_text}) return;
  throw Error(fmt::format("the text would be over {} bytes long; shorten it", longest_text));
}

Value repeated(const Value& value, Int count) {
  // Whatever is not empty passes its limit at this count, so larger ones need not be told apart.
  const auto times = static_cast<std::size_t>(
      std::min<Int>(std::max<Int>(count, 0), std::max(longest_list, longest_text) + 1));
  if (value.is(Value::Kind::text)) {
    require_text_length(Int{value.as_text().size()} * times);
    std::string text;
    for (std::size_t done = 0; done < times; ++done) text += value.as_text();
    return Value::text(std::move(text));
  }
  std::vector<Value> items;
  for (std::size_t done = 0; done < times; ++done) append_all(items, value.as_sequence());
  return Value::list(std::move(items));
}

bool is_container(const Value& value) {
  return value.is(Value::Kind::text) || value.is(Value::Kind::sequence);
}

Value container_result(Operator op, const Value& left, const Value& right) {
  if (op == Operator::multiply) {
    if (is_container(left) && right.is_number()) return repeated(left, right.as_integer());
    if (is_container(right) && left.is_number()) return repeated(right, left.as_integer());
  }
  if (op != Operator::add || !is_container(left) || left.kind() != right.kind()) {
    throw_operands(op, left, right);
  }
  if (left.is(Value::Kind::text)) {
    require_text_length(Int{left.as_text().size()} + right.as_text().size());
    return Value::text(left.as_text() + right.as_text());
  }
  std::vector<Value> items;
  append_all(items, left.as_sequence());
  append_all(items, right.as_sequence());
  return Value::list(std::move(items));
}

bool is_u64(const Value& value) { return is_whole(value) && (value.as_integer() >> 64) == 0; }

}  // namespace

Value apply_unary(Operator op, const Value& operand) {
  if (is_unknown(operand)) return {};
  if (op == Operator::invert) return Value::integer(~operand.as_integer());
  if (is_whole(operand)) return Value::integer(integer_result(op, 0, operand.as_integer()));
  return Value::real(op == Operator::subtract ? -operand.as_real() : operand.as_real());
}

Value apply_binary(Operator op, const Value& left, const Value& right) {
  if (!left.is_number() || !right.is_number()) {
    return is_unknown(left) || is_unknown(right) ? Value() : container_result(op, left, right);
  }
  const bool whole = is_whole(left) && is_whole(right) && op != Operator::divide &&
                     (op != Operator::power || right.as_integer() >= 0);
  if (whole || op >= Operator::shift_left) {
    return Value::integer(integer_result(op, left.as_integer(), right.as_integer()));
  }
  return Value::real(real_result(op, left.as_real(), right.as_real()));
}

Value reduce_product(const Value& a, const Value& b, Operator op, const Value& m) {
  if (is_u64(a) && is_u64(b) && is_whole(m) && m.as_integer() > 0) {
    const Unsigned product =
        static_cast<Unsigned>(a.as_integer()) * static_cast<Unsigned>(b.as_integer());
    const auto right = static_cast<Unsigned>(m.as_integer());
    return Value::integer(
        static_cast<Int>(op == Operator::modulo ? product % right : product & right));
  }
  return apply_binary(op, apply_binary(Operator::multiply, a, b), m);
}

}  // namespace xrun::expr

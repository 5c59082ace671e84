// The operators on registers. Only the common cases are stated here; Values do the rest.
#pragma once

#include "expr/steps.hpp"

namespace xrun::expr {

void compute_with_values(Operator op, const Register& left, const Register& right, Register& out);

constexpr bool is_comparison(Operator op) { return op >= Operator::equal; }

template <Operator op, typename Type>
bool comparison_holds(Type a, Type b) {
  if constexpr (op == Operator::equal) return a == b;
  if constexpr (op == Operator::not_equal) return a != b;
  if constexpr (op == Operator::less) return a < b;
  if constexpr (op == Operator::less_equal) return a <= b;
  return op == Operator::greater ? a > b : a >= b;
}

// False leaves the case to Values.
template <Operator op>
bool compute_wholes(std::int64_t a, std::int64_t b, std::int64_t& result) {
  using enum Operator;
  if constexpr (op == add) return !__builtin_add_overflow(a, b, &result);
  if constexpr (op == subtract) return !__builtin_sub_overflow(a, b, &result);
  if constexpr (op == multiply) return !__builtin_mul_overflow(a, b, &result);
  if constexpr (op == floor_divide || op == modulo) {
    if (b == 0 || ((a | b) >> 32) != 0) return false;
    const auto top = static_cast<std::uint32_t>(a);
    const auto bottom = static_cast<std::uint32_t>(b);
    result = op == modulo ? top % bottom : top / bottom;
    return true;
  }
  if constexpr (op == shift_left || op == shift_right) {
    if (b < 0 || b > 63) return false;
    result = op == shift_left ? a << b : a >> b;
    return op == shift_right || result >> b == a;
  }
  if constexpr (op == bit_and) result = a & b;
  if constexpr (op == bit_or) result = a | b;
  if constexpr (op == bit_xor) result = a ^ b;
  if constexpr (is_comparison(op)) result = comparison_holds<op>(a, b);
  return op >= bit_and;
}

template <Operator op>
bool compute_reals(double a, double b, Register& out) {
  using enum Operator;
  if constexpr (op == add) set_real(out, add_reals(a, b));
  if constexpr (op == subtract) set_real(out, a - b);
  if constexpr (op == multiply) set_real(out, multiply_reals(a, b));
  if constexpr (op == divide) b != 0 ? set_real(out, a / b) : set_failed(out);
  if constexpr (is_comparison(op)) set_whole(out, comparison_holds<op>(a, b));
  return op <= divide || is_comparison(op);
}

inline bool is_exact_as_real(const Register& in) {
  constexpr std::int64_t largest = std::int64_t{1} << 53U;
  return in.kind == Register::Kind::real ||
         (in.kind == Register::Kind::whole && in.bits >= -largest && in.bits <= largest);
}

// `out` may be one of the operands.
template <Operator op>
inline void compute(const Register& a, const Register& b, Register& out) {
  using enum Register::Kind;
  if (op != Operator::divide && a.kind == whole && b.kind == whole) {
    std::int64_t result = 0;
    if (compute_wholes<op>(a.bits, b.bits, result)) [[likely]] {
      set_whole(out, result);
      return;
    }
  } else if ((a.kind == real && b.kind == real) || (is_exact_as_real(a) && is_exact_as_real(b))) {
    if (compute_reals<op>(real_of(a), real_of(b), out)) return;
  }
  compute_with_values(op, a, b, out);
}

// Of two that tie, or where one is NaN, `kept` stays.
template <Reduction min_or_max>
inline void keep_extreme(const Register& kept, const Register& item, Register& out) {
  Register better;
  compute<min_or_max == Reduction::min ? Operator::less : Operator::greater>(item, kept, better);
  has_failed(better) ? set_failed(out) : set_copy(out, better.bits != 0 ? item : kept);
}

}  // namespace xrun::expr

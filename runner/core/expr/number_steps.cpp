// The steps that work out one number.
#include <utility>

#include "expr/register_math.hpp"

namespace xrun::expr {
namespace {

template <typename Compute>
void set_computed(Register& out, const Compute& compute_value) {
  try {
    set_value(out, compute_value());
  } catch (const Error&) {
    set_failed(out);
  }
}

template <Operator op>
void run_unary(const Step& step) {
  set_copy(*step.out, *step.in[0]);
  if (has_failed(*step.out)) return;
  if (op == Operator::subtract && step.out->kind == Register::Kind::real) {
    set_real(*step.out, -real_of(*step.out));
  } else {
    set_computed(*step.out, [&] { return apply_unary(op, value_of(*step.out)); });
  }
}

template <Operator op>
void run_binary(const Step& step) {
  compute<op>(*step.in[0], *step.in[1], *step.out);
}

template <std::size_t... op>
constexpr auto list_binary_steps(std::index_sequence<op...> /*operators*/) {
  return std::array<StepFunction, sizeof...(op)>{run_binary<static_cast<Operator>(op)>...};
}

template <Reduction min_or_max>
void run_extreme(const Step& step) {
  keep_extreme<min_or_max>(*step.in[0], *step.in[1], *step.out);
}

template <typename... Registers>
void call_with(const Step& step, const Registers&... in) {
  const auto apply = [&](const auto&... values) {
    return step.builtin->apply(std::array{&values...});
  };
  if ((has_failed(in) || ...)) {
    set_failed(*step.out);
  } else {
    set_computed(*step.out, [&] { return apply(value_of(in)...); });
  }
}

}  // namespace

void compute_with_values(Operator op, const Register& left, const Register& right, Register& out) {
  if (has_failed(left) || has_failed(right)) {
    set_failed(out);
    return;
  }
  const auto apply = is_comparison(op) ? apply_comparison : apply_binary;
  set_computed(out, [&] { return apply(op, value_of(left), value_of(right)); });
}

StepFunction unary_step(Operator op) {
  if (op == Operator::invert) return run_unary<Operator::invert>;
  return op == Operator::add ? run_unary<Operator::add> : run_unary<Operator::subtract>;
}

StepFunction binary_step(Operator op) {
  static constexpr auto steps =
      list_binary_steps(std::make_index_sequence<static_cast<std::size_t>(Operator::in)>());
  return steps.at(static_cast<std::size_t>(op));
}

StepFunction extreme_step(Reduction min_or_max) {
  return min_or_max == Reduction::min ? run_extreme<Reduction::min> : run_extreme<Reduction::max>;
}

void not_step(const Step& step) {
  has_failed(*step.in[0]) ? set_failed(*step.out) : set_whole(*step.out, !truth_of(*step.in[0]));
}

void call_step(const Step& step) {
  const auto [first, second, third] = step.in;
  if (step.builtin->of_real != nullptr && second == nullptr && !has_failed(*first)) {
    set_real(*step.out, step.builtin->of_real(real_of(*first)));
  } else if (second == nullptr) {
    call_with(step, *first);
  } else if (third == nullptr) {
    call_with(step, *first, *second);
  } else {
    call_with(step, *first, *second, *third);
  }
}

void index_step(const Step& step) {
  const Register& index = *step.in[0];
  const std::uint64_t size = step.stride.count;
  const std::uint64_t place = static_cast<std::uint64_t>(index.bits) + (index.bits < 0 ? size : 0);
  if (index.kind == Register::Kind::whole && place < size) {
    set_item(*step.out, *step.items, place);
  } else {
    set_failed(*step.out);
  }
}

void choose_step(const Step& step) {
  if (has_failed(*step.in[0])) {
    set_failed(*step.out);
    return;
  }
  const bool truth = truth_of(*step.in[0]);
  run_block(truth ? step.body : step.otherwise);
  set_copy(*step.out, truth ? *step.in[1] : *step.in[2]);
}

}  // namespace xrun::expr

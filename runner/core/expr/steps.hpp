// The registers and steps that an expression of numbers is compiled to.
#pragma once

#include <array>
#include <bit>

#include "expr/builtins.hpp"
#include "expr/operators.hpp"
#include "expr/sequences.hpp"

namespace xrun::expr {

constexpr std::size_t batch_size = 64;
using Batch = std::array<std::int64_t, batch_size>;

struct Register {
  // `failed` stands for an error and for any value that a Number cannot hold. It spreads to all
  // that uses it and harms nothing else, so a step may run before it is known to be needed.
  enum class Kind : std::uint8_t { whole, real, failed };

  std::int64_t bits = 0;  // the whole number, or the bits of the real
  Kind kind = Kind::failed;
  std::uint32_t depth = 0;  // how many blocks lie around the step that sets it
  Batch* batch = nullptr;   // its bits for several items at once, all of one kind; see batches.hpp
};

inline bool has_failed(const Register& in) { return in.kind == Register::Kind::failed; }
inline double real_of(const Register& in) {
  return in.kind == Register::Kind::real ? std::bit_cast<double>(in.bits)
                                         : static_cast<double>(in.bits);
}
inline bool truth_of(const Register& in) { return real_of(in) != 0; }
inline Value value_of(const Register& in) {
  return in.kind == Register::Kind::real ? Value::real(real_of(in)) : Value::integer(in.bits);
}

inline void set_failed(Register& out) { out.kind = Register::Kind::failed; }
inline void set_whole(Register& out, std::int64_t whole) {
  out.bits = whole;
  out.kind = Register::Kind::whole;
}
inline void set_real(Register& out, double real) {
  out.bits = std::bit_cast<std::int64_t>(real);
  out.kind = Register::Kind::real;
}
inline void set_copy(Register& out, const Register& in) {
  out.bits = in.bits;
  out.kind = in.kind;
}
inline void set_number(Register& out, const Number& number) {
  number.is_real ? set_real(out, number.real) : set_whole(out, number.whole);
}
inline void set_value(Register& out, const Value& value) {
  Number number;
  to_number(value, number) ? set_number(out, number) : set_failed(out);
}
inline void set_item(Register& out, const Sequence& items, std::uint64_t index) {
  Number number;
  items.number_at(index, number) ? set_number(out, number) : set_failed(out);
}

// What the steps of one sum, min, max, any or all share.
struct Total {
  Register value;
  Reduction reduction = Reduction::none;
  bool empty = true;
  bool done = false;  // no further item can change the value
  // The registers that it reads from outside, and what they held when `value` was worked out.
  std::vector<std::pair<const Register*, Register>> inputs;
  bool has_run = false;
};

struct Step;
using Block = std::vector<Step>;
using StepFunction = void (*)(const Step&);

struct Step {
  StepFunction run = nullptr;
  bool (*run_batch)(const Step&, std::size_t count) = nullptr;  // a faster way, for common cases
  Register* out = nullptr;
  std::array<Register*, most_plain_arguments> in{};  // null where there is none
  const Sequence* items = nullptr;
  Stride stride;  // the places of `items`; without `items`, the numbers of a range
  const Builtin* builtin = nullptr;
  Total* total = nullptr;
  Register* element = nullptr;  // what the last clause gives to `total` after `body`
  Block body;
  Block otherwise;
};

inline void run_block(const Block& block) {
  for (const Step& step : block) step.run(step);
}

// The steps that work out one number from `in`.
StepFunction unary_step(Operator op);
StepFunction binary_step(Operator op);  // arithmetic, or a comparison other than `in`
StepFunction extreme_step(Reduction min_or_max);
void not_step(const Step& step);
void call_step(const Step& step);    // of `builtin`
void index_step(const Step& step);   // items[in[0]]
void choose_step(const Step& step);  // in[1] after `body` if in[0], else in[2] after `otherwise`

// The steps of a reduction. A loop sets `out` to each item and runs `body`.
void reduce_step(const Step& step);      // works out `total` by running `body`
void fixed_loop_step(const Step& step);  // over `stride`
void range_loop_step(const Step& step);  // over range(in[0], in[1], in[2])
void slice_loop_step(const Step& step);  // over items[in[0]:in[1]:in[2]]
void filter_step(const Step& step);      // runs `body` if in[0]

}  // namespace xrun::expr

// Evaluates a bound expression at many indices, much faster than its syntax tree can.
#pragma once

#include "expr/expression.hpp"

namespace xrun::expr {

struct Code;

// For one thread. The buffers that it reads must not change while it lives.
class Program {
 public:
  explicit Program(const Expression& bound);
  Program(const Program&) = delete;
  Program(Program&& other) noexcept;
  Program& operator=(const Program&) = delete;
  Program& operator=(Program&& other) noexcept;
  ~Program();

  // Gives the very bits of `bound.evaluate_at(i)`, or of its item `i` if that is a sequence. False
  // if it cannot: evaluate_at() then has the value or the error.
  bool run(std::uint64_t i, Number& result);

 private:
  bool start_batch(std::uint64_t i);

  Expression bound_;  // keeps the sequences alive
  std::unique_ptr<Code> code_;
  std::uint64_t batch_start_ = 0;  // the indices whose results are ready
  std::uint64_t batch_count_ = 0;
  std::uint64_t next_ = 0;  // the index after the last that was worked out
};

// The value of a sum, min, max, any or all that reads no variable from outside. None for any other
// node, and where only the evaluator can tell.
std::optional<Value> run_reduction(const Node& node);

}  // namespace xrun::expr

// Turns a bound syntax tree into steps.
#pragma once

#include <deque>

#include "expr/node.hpp"
#include "expr/steps.hpp"

namespace xrun::expr {

// The steps point into the rest of it, and at the tree's sequences.
struct Code {
  Block steps;
  Register index;  // `i`
  const Register* result = nullptr;
  std::deque<Register> registers;
  std::deque<Total> totals;
  std::deque<Batch> batches;
};

// A part that has no steps, such as a text or a stored list, becomes a register that has failed.
// The result of a constant sequence is its item `i`.
std::unique_ptr<Code> compile(const Node& root);

}  // namespace xrun::expr

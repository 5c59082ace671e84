// Runs a block for many items at once, so that a step is picked and its kinds are checked once for
// all of them. Whoever finds that a batch fails goes on item by item for good.
#pragma once

#include <deque>

#include "expr/steps.hpp"

namespace xrun::expr {

// The items of a register. One that has no batch is the same for each item.
class BatchView {
 public:
  explicit BatchView(const Register& in)
      : first_(in.batch != nullptr ? in.batch->data() : &in.bits), step_(in.batch != nullptr) {}
  [[nodiscard]] std::int64_t bits(std::size_t item) const { return first_[item * step_]; }
  [[nodiscard]] double real(std::size_t item) const { return std::bit_cast<double>(bits(item)); }

 private:
  const std::int64_t* first_;
  std::size_t step_;
};

// Gives a batch to `variable` and to what `block` sets, unless the block branches or loops.
void allow_batches(const Block& block, Register& variable, std::deque<Batch>& batches);
void count_batch(Register& out, std::uint64_t first, std::uint64_t distance, std::size_t count);

// These are false if an item fails, or if the items differ in kind.
bool run_batch(const Block& block, std::size_t count);
bool load_batch(const Sequence& items, const Register& index, Register& out, std::size_t count);

// For Step::run_batch. False leaves the items to Step::run.
decltype(Step::run_batch) binary_batch(Operator op);
bool index_batch(const Step& step, std::size_t count);

}  // namespace xrun::expr

// Runs compiled expressions.
#include "expr/program.hpp"

#include <limits>

#include "expr/batches.hpp"
#include "expr/compiler.hpp"
#include "expr/limits.hpp"

namespace xrun::expr {
namespace {

constexpr std::uint64_t largest_index = std::numeric_limits<std::int64_t>::max() - batch_size;

Number number_of(std::int64_t bits, Register::Kind kind) {
  if (kind == Register::Kind::whole) return {.whole = bits};
  return {.real = std::bit_cast<double>(bits), .is_real = true};
}

bool run_code(const Code& code) {
  try {
    run_block(code.steps);
  } catch (const Error&) {  // from a sequence, or from a range that is too long
    return false;
  }
  return !has_failed(*code.result);
}

bool gives_boolean(const Node& node) {
  if (node.builtin != nullptr) {
    return node.builtin->reduction == Reduction::any || node.builtin->reduction == Reduction::all;
  }
  return node.kind == Node::Kind::comparison || node.kind == Node::Kind::negation ||
         node.value.is(Value::Kind::boolean);
}

bool may_hold_boolean(const Node& root) {
  bool found = false;
  for_each_node(root, [&](const Node& node) {
    // Of the sequences only stored lists hold booleans, and those are short.
    found = found || gives_boolean(node) ||
            (node.value.is(Value::Kind::sequence) && length_of(node.value) <= longest_list);
  });
  return found;
}

}  // namespace

Program::Program(const Expression& bound) : bound_(bound), code_(compile(bound.root())) {}
Program::Program(Program&& other) noexcept = default;
Program& Program::operator=(Program&& other) noexcept = default;
Program::~Program() = default;

bool Program::run(std::uint64_t i, Number& result) {
  if (i - batch_start_ >= batch_count_ && !start_batch(i)) {
    next_ = i + 1;
    set_whole(code_->index, static_cast<std::int64_t>(i));
    if (i > largest_index || !run_code(*code_)) return false;
    result = number_of(code_->result->bits, code_->result->kind);
    return true;
  }
  result = number_of(BatchView(*code_->result).bits(i - batch_start_), code_->result->kind);
  return true;
}

// Works ahead only for a caller that goes through the indices in order.
bool Program::start_batch(std::uint64_t i) {
  batch_count_ = 0;
  if (code_->index.batch == nullptr || i != next_ || i > largest_index) return false;
  count_batch(code_->index, i, 1, batch_size);
  if (!run_batch(code_->steps, batch_size) || has_failed(*code_->result)) {
    code_->index.batch = nullptr;
    return false;
  }
  batch_start_ = i;
  batch_count_ = batch_size;
  next_ = i + batch_size;
  return true;
}

std::optional<Value> run_reduction(const Node& node) {
  if (node.builtin == nullptr || node.builtin->reduction == Reduction::none) return std::nullopt;
  const auto code = compile(node);
  if (!run_code(*code)) return std::nullopt;
  const Register& result = *code->result;
  if (gives_boolean(node)) return Value::boolean(truth_of(result));
  // min and max give one of their items, and a register does not tell True from 1.
  const bool unclear = node.builtin->reduction != Reduction::sum &&
                       result.kind == Register::Kind::whole &&
                       (result.bits == 0 || result.bits == 1) && may_hold_boolean(node);
  return unclear ? std::nullopt : std::optional(value_of(result));
}

}  // namespace xrun::expr

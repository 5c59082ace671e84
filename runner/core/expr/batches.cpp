// Runs a block for many items at once.
#include "expr/batches.hpp"

#include <algorithm>
#include <utility>

#include "expr/register_math.hpp"

namespace xrun::expr {
namespace {

// Sets the batch of `out` from what `set_one(item, one)` puts in `one`.
template <typename SetOne>
bool fill_batch(Register& out, std::size_t count, const SetOne& set_one) {
  Batch& batch = *out.batch;
  Register one;
  unsigned kinds = 0;
  for (std::size_t item = 0; item < count; ++item) {
    if (!set_one(item, one)) return false;
    batch[item] = one.bits;
    kinds |= 1U << static_cast<unsigned>(one.kind);
  }
  out.kind = one.kind;
  return std::has_single_bit(kinds) && !has_failed(out);
}

template <Operator op>
bool run_binary_batch(const Step& step, std::size_t count) {
  using enum Register::Kind;
  const BatchView a(*step.in[0]);
  const BatchView b(*step.in[1]);
  const Register::Kind left = step.in[0]->kind;
  const Register::Kind right = step.in[1]->kind;
  if (op != Operator::divide && left == whole && right == whole) {
    return fill_batch(*step.out, count, [=](std::size_t item, Register& one) {
      one.kind = whole;
      return compute_wholes<op>(a.bits(item), b.bits(item), one.bits);
    });
  }
  if (left == real && right == real) {
    return fill_batch(*step.out, count, [=](std::size_t item, Register& one) {
      return compute_reals<op>(a.real(item), b.real(item), one);
    });
  }
  return fill_batch(*step.out, count, [=](std::size_t item, Register& one) {
    const Register x{a.bits(item), left};
    const Register y{b.bits(item), right};
    return is_exact_as_real(x) && is_exact_as_real(y) &&
           compute_reals<op>(real_of(x), real_of(y), one);
  });
}

template <std::size_t... op>
constexpr auto list_binary_batches(std::index_sequence<op...> /*operators*/) {
  return std::array{run_binary_batch<static_cast<Operator>(op)>...};
}

bool run_item_by_item(const Step& step, std::size_t count) {
  return fill_batch(*step.out, count, [&](std::size_t item, Register& one) {
    for (Register* in : step.in) {
      if (in != nullptr && in->batch != nullptr) in->bits = (*in->batch)[item];
    }
    step.run(step);
    set_copy(one, *step.out);
    return !has_failed(one);
  });
}

}  // namespace

void allow_batches(const Block& block, Register& variable, std::deque<Batch>& batches) {
  const auto is_plain = [](const Step& step) {
    return step.total == nullptr && step.body.empty() && step.otherwise.empty();
  };
  if (!std::ranges::all_of(block, is_plain)) return;
  variable.batch = &batches.emplace_back();
  for (const Step& step : block) step.out->batch = &batches.emplace_back();
}

void count_batch(Register& out, std::uint64_t first, std::uint64_t distance, std::size_t count) {
  fill_batch(out, count, [=](std::size_t item, Register& one) {
    set_whole(one, static_cast<std::int64_t>(first + item * distance));
    return true;
  });
}

bool run_batch(const Block& block, std::size_t count) {
  try {
    return std::ranges::all_of(block, [&](const Step& step) {
      return (step.run_batch != nullptr && step.run_batch(step, count)) ||
             run_item_by_item(step, count);
    });
  } catch (const Error&) {  // from a sequence, perhaps for an item that nobody will ask for
    return false;
  }
}

bool load_batch(const Sequence& items, const Register& index, Register& out, std::size_t count) {
  if (index.kind != Register::Kind::whole) return false;
  const BatchView places(index);
  const std::uint64_t size = items.size();
  Number number;
  return fill_batch(out, count, [&, places, size](std::size_t item, Register& one) {
    const auto place = static_cast<std::uint64_t>(places.bits(item));
    if (place >= size || !items.number_at(place, number)) return false;
    set_number(one, number);
    return true;
  });
}

decltype(Step::run_batch) binary_batch(Operator op) {
  static constexpr auto batches =
      list_binary_batches(std::make_index_sequence<static_cast<std::size_t>(Operator::in)>());
  return batches.at(static_cast<std::size_t>(op));
}

bool index_batch(const Step& step, std::size_t count) {
  return load_batch(*step.items, *step.in[0], *step.out, count);
}

}  // namespace xrun::expr

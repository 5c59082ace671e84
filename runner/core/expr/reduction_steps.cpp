// The steps of sum, min, max, any and all, and of their loops.
#include <algorithm>

#include "expr/batches.hpp"
#include "expr/limits.hpp"
#include "expr/register_math.hpp"

namespace xrun::expr {
namespace {

constexpr std::size_t smallest_batch = 4;

void give_up(Total& total) {
  set_failed(total.value);
  total.done = true;
}

bool fits_register(Int value) { return value == static_cast<std::int64_t>(value); }

void take_item(Total& total, const Register& item) {
  if (total.reduction == Reduction::sum) {
    compute<Operator::add>(total.value, item, total.value);
  } else if (total.reduction == Reduction::max) {
    keep_extreme<Reduction::max>(total.empty ? item : total.value, item, total.value);
  } else if (total.reduction == Reduction::min) {
    keep_extreme<Reduction::min>(total.empty ? item : total.value, item, total.value);
  } else if (has_failed(item)) {
    give_up(total);
  } else if (truth_of(item) == (total.reduction == Reduction::any)) {
    set_whole(total.value, truth_of(item));
    total.done = true;
  }
  total.empty = false;
  if (has_failed(total.value)) total.done = true;
}

void run_body(const Step& step) {
  run_block(step.body);
  if (step.element != nullptr) take_item(*step.total, *step.element);
}

void take_batch(Total& total, const Register& element, std::size_t count) {
  using enum Reduction;
  const BatchView items(element);
  std::size_t next = 0;
  // Once a sum, a min or a max is real, further reals need no checks.
  for (; next < count && !total.done; ++next) {
    if (element.kind == Register::Kind::real && total.value.kind == element.kind) break;
    take_item(total, {items.bits(next), element.kind});
  }
  if (next == count || total.done) return;
  double value = real_of(total.value);
  const auto take_rest = [&](const auto& combine) {
    for (; next < count; ++next) value = combine(value, items.real(next));
  };
  if (total.reduction == sum) take_rest([](double a, double b) { return add_reals(a, b); });
  if (total.reduction == min) take_rest([](double a, double b) { return std::min(a, b); });
  if (total.reduction == max) take_rest([](double a, double b) { return std::max(a, b); });
  set_real(total.value, value);
}

// Takes the next `count` items of a loop, or none of them.
bool loop_batch(const Step& step, std::uint64_t place, std::uint64_t distance, std::size_t count) {
  Register& variable = *step.out;
  count_batch(variable, place, distance, count);
  if ((step.items == nullptr || load_batch(*step.items, variable, variable, count)) &&
      run_batch(step.body, count)) {
    take_batch(*step.total, *step.element, count);
    return true;
  }
  variable.batch = nullptr;
  return false;
}

void run_loop(const Step& step, const Stride& stride) {
  Total& total = *step.total;
  if (stride.count == 0) return;
  if (stride.count > longest_loop || !fits_register(stride.start) ||
      !fits_register(place_at(stride, stride.count - 1))) {
    give_up(total);
    return;
  }
  // Unsigned, as the place after the last may overflow.
  auto place = static_cast<std::uint64_t>(stride.start);
  const auto distance = static_cast<std::uint64_t>(stride.step);
  std::uint64_t left = stride.count;
  while (left >= smallest_batch && step.out->batch != nullptr && !total.done) {
    const std::size_t count = std::min<std::uint64_t>(left, batch_size);
    if (!loop_batch(step, place, distance, count)) break;
    left -= count;
    place += count * distance;
  }
  for (; left > 0 && !total.done; --left, place += distance) {
    if (step.items == nullptr) {
      set_whole(*step.out, static_cast<std::int64_t>(place));
    } else {
      set_item(*step.out, *step.items, place);
    }
    // Even an item that the body never reads may be an error.
    has_failed(*step.out) ? give_up(total) : run_body(step);
  }
}

// False, having given up, unless each bound that there is is whole and the step is not 0.
bool check_bounds(const Step& step) {
  bool good = step.in[2] == nullptr || step.in[2]->bits != 0;
  for (const Register* bound : step.in) {
    good = good && (bound == nullptr || bound->kind == Register::Kind::whole);
  }
  if (!good) give_up(*step.total);
  return good;
}

std::optional<Int> bound_of(const Register* in) {
  return in != nullptr ? std::optional<Int>(in->bits) : std::nullopt;
}

}  // namespace

void reduce_step(const Step& step) {
  Total& total = *step.total;
  // Neighbouring indices often want the same total, as each item of a row wants the row's sum.
  bool same = total.has_run;
  for (auto& [input, last] : total.inputs) {
    same = same && input->bits == last.bits && input->kind == last.kind;
    set_copy(last, *input);
  }
  if (same) return;
  set_whole(total.value, total.reduction == Reduction::all);
  total.has_run = false;  // in case a sequence throws
  total.empty = true;
  total.done = false;
  run_block(step.body);
  const bool needs_item = total.reduction == Reduction::min || total.reduction == Reduction::max;
  if (needs_item && total.empty) set_failed(total.value);
  total.has_run = true;
}

void fixed_loop_step(const Step& step) { run_loop(step, step.stride); }

void range_loop_step(const Step& step) {
  if (!check_bounds(step)) return;
  run_loop(step, stride_between(bound_of(step.in[0]).value_or(0), step.in[1]->bits,
                                bound_of(step.in[2]).value_or(1)));
}

void slice_loop_step(const Step& step) {
  if (!check_bounds(step)) return;
  const SliceBounds bounds{bound_of(step.in[0]), bound_of(step.in[1]), bound_of(step.in[2])};
  run_loop(step, slice_stride(bounds, step.stride.count));
}

void filter_step(const Step& step) {
  if (has_failed(*step.in[0])) {
    give_up(*step.total);
  } else if (truth_of(*step.in[0])) {
    run_body(step);
  }
}

}  // namespace xrun::expr

// Indexing, and the lazy sequences: ranges and slices.
#include "expr/sequences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "expr/limits.hpp"
#include "expr/operators.hpp"

namespace xrun::expr {
namespace {

class Range final : public Sequence {
 public:
  explicit Range(const Stride& stride) : stride_(stride) {}
  [[nodiscard]] std::uint64_t size() const override { return stride_.count; }
  [[nodiscard]] Value at(std::uint64_t index) const override {
    return Value::integer(place_at(stride_, index));
  }
  [[nodiscard]] const Stride& stride() const { return stride_; }

 private:
  Stride stride_;
};

class Slice final : public Sequence {
 public:
  Slice(Value whole, const Stride& stride) : whole_(std::move(whole)), stride_(stride) {}
  [[nodiscard]] std::uint64_t size() const override { return stride_.count; }
  [[nodiscard]] Value at(std::uint64_t index) const override {
    return whole_.as_sequence().at(static_cast<std::uint64_t>(place_at(stride_, index)));
  }
  bool number_at(std::uint64_t index, Number& number) const override {
    const auto place = static_cast<std::uint64_t>(place_at(stride_, index));
    return whole_.as_sequence().number_at(place, number);
  }

 private:
  Value whole_;
  Stride stride_;
};

[[noreturn]] void throw_out_of_range(Int index, std::uint64_t size) {
  throw Error(fmt::format("index {} is out of range for {} item{}; keep it within the length",
                          index, size, size == 1 ? "" : "s"));
}

std::uint64_t place_of(Int index, std::uint64_t size) {
  const Int place = index < 0 ? index + size : index;
  if (place < 0 || place >= size) throw_out_of_range(index, size);
  return static_cast<std::uint64_t>(place);
}

}  // namespace

Stride stride_between(Int start, Int stop, Int step) {
  if (step == 0) throw Error("the step of a range or slice is 0; use another step");
  if (step > 0 ? start >= stop : start <= stop) return {start, step, 0};
  Int distance = 0;
  const bool overflow = __builtin_sub_overflow(step > 0 ? stop - 1 : stop + 1, start, &distance) ||
                        distance == std::numeric_limits<Int>::min();
  const Int steps = overflow || step == 1 ? distance : distance / step;
  if (overflow || steps >= std::numeric_limits<std::uint64_t>::max()) {
    throw Error("the range has 2**64 items or more; shorten it");
  }
  return {start, step, static_cast<std::uint64_t>(steps) + 1};
}

Stride range_stride(std::span<const Value* const> arguments) {
  if (arguments.size() == 1) return stride_between(0, arguments[0]->as_integer(), 1);
  return stride_between(arguments[0]->as_integer(), arguments[1]->as_integer(),
                        arguments.size() > 2 ? arguments[2]->as_integer() : 1);
}

Stride slice_stride(const SliceBounds& bounds, std::uint64_t size) {
  const Int step = bounds.step.value_or(1);
  const Int low = step > 0 ? 0 : -1;
  const Int high = low + size;
  const auto settle = [&](const std::optional<Int>& bound, Int otherwise) {
    return bound ? std::clamp<Int>(*bound < 0 ? *bound + size : *bound, low, high) : otherwise;
  };
  return stride_between(settle(bounds.start, step > 0 ? low : high),
                        settle(bounds.stop, step > 0 ? high : low), step);
}

Value make_range(const Stride& stride) {
  return Value::sequence(std::make_shared<const Range>(stride));
}

const Stride* stride_of_range(const Sequence& items) {
  const auto* range = dynamic_cast<const Range*>(&items);
  return range != nullptr ? &range->stride() : nullptr;
}

Value make_slice(const Value& container, const SliceBounds& bounds) {
  const Stride stride = slice_stride(bounds, length_of(container));
  if (!container.is(Value::Kind::text)) {
    return Value::sequence(std::make_shared<const Slice>(container, stride));
  }
  std::string text;
  for (std::uint64_t index = 0; index < stride.count; ++index) {
    text += container.as_text()[static_cast<std::size_t>(place_at(stride, index))];
  }
  return Value::text(std::move(text));
}

std::uint64_t length_of(const Value& container) {
  return container.is(Value::Kind::text) ? container.as_text().size()
                                         : container.as_sequence().size();
}

Value item_at(const Value& container, const Value& index) {
  if (is_unknown(container) || is_unknown(index)) return {};
  if (container.is(Value::Kind::text)) {
    const std::string& text = container.as_text();
    return Value::text(text.substr(place_of(index.as_integer(), text.size()), 1));
  }
  const Sequence& items = container.as_sequence();
  return items.at(place_of(index.as_integer(), items.size()));
}

void append(std::vector<Value>& items, Value item) {
  if (items.size() >= longest_list) {
    throw Error(fmt::format(
        "the list would have over {} items; shorten it, or use a generator in sum, min, max, any "
        "or all",
        longest_list));
  }
  items.push_back(std::move(item));
}

void append_all(std::vector<Value>& items, const Sequence& more) {
  for (std::uint64_t index = 0; index < more.size(); ++index) append(items, more.at(index));
}

void require_loop_length(std::uint64_t count) {
  if (count <= longest_loop) return;
  throw Error(
      fmt::format("a loop over {} items is past the limit of {}; shorten it", count, longest_loop));
}

}  // namespace xrun::expr

// Indexing, and the lazy sequences: ranges and slices.
#pragma once

#include <optional>
#include <span>

#include "expr/value.hpp"

namespace xrun::expr {

// Evenly spaced integers: the items of a range, or the places that a slice takes.
struct Stride {
  Int start = 0;
  Int step = 1;
  std::uint64_t count = 0;
};

inline Int place_at(const Stride& stride, std::uint64_t index) {
  return stride.start + stride.step * index;
}

struct SliceBounds {
  std::optional<Int> start;
  std::optional<Int> stop;
  std::optional<Int> step;
};

Stride stride_between(Int start, Int stop, Int step);
Stride range_stride(std::span<const Value* const> arguments);  // one to three, as range() takes
Stride slice_stride(const SliceBounds& bounds, std::uint64_t size);
Value make_range(const Stride& stride);
const Stride* stride_of_range(const Sequence& items);                 // null for any other sequence
Value make_slice(const Value& container, const SliceBounds& bounds);  // of text or a sequence

std::uint64_t length_of(const Value& container);
Value item_at(const Value& container, const Value& index);

// These throw Error past the limits.
void append(std::vector<Value>& items, Value item);
void append_all(std::vector<Value>& items, const Sequence& more);
void require_loop_length(std::uint64_t count);

}  // namespace xrun::expr

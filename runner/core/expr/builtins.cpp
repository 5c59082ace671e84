// The functions that the language itself has.
#include "expr/builtins.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "expr/limits.hpp"
#include "expr/operators.hpp"
#include "expr/sequences.hpp"
#include "expr/sorting.hpp"

namespace xrun::expr {
namespace {

bool is_below(const Value& left, const Value& right) {
  return apply_comparison(Operator::less, left, right).as_truth();
}

bool is_nan(const Value& value) {
  return value.is(Value::Kind::real) && std::isnan(value.as_real());
}

Value negated(const Value& value) { return apply_unary(Operator::subtract, value); }

template <double (*function)(double)>
Value real_function(Arguments in) {
  return Value::real(function(in[0]->as_real()));
}

template <double (*function)(double)>
Value rounding_function(Arguments in) {
  const Value rounded = is_whole(*in[0]) ? *in[0] : Value::real(function(in[0]->as_real()));
  return Value::integer(rounded.as_integer());
}

Value call_abs(Arguments in) {
  if (!is_whole(*in[0])) return Value::real(std::abs(in[0]->as_real()));
  return in[0]->as_integer() < 0 ? negated(*in[0]) : Value::integer(in[0]->as_integer());
}

Value call_round(Arguments in) {
  if (in.size() == 1) return rounding_function<std::nearbyint>(in);
  const Int digits = in[1]->as_integer();
  if (digits < 0 || digits > 300) throw Error("round() takes 0 to 300 digits");
  if (is_whole(*in[0])) return Value::integer(in[0]->as_integer());
  // Scaling by a power of ten would round twice.
  const std::string text = fmt::format("{:.{}f}", in[0]->as_real(), static_cast<int>(digits));
  return Value::real(std::strtod(text.c_str(), nullptr));
}

Value call_log(Arguments in) {
  const Value natural = real_function<std::log>(in);
  if (in.size() == 1) return Value::real(natural.as_real());
  return apply_binary(Operator::divide, natural, real_function<std::log>(in.subspan(1)));
}

Value call_pow(Arguments in) { return apply_binary(Operator::power, *in[0], *in[1]); }

Value call_ceil_div(Arguments in) {
  const Value top = negated(Value::integer(in[0]->as_integer()));
  return negated(apply_binary(Operator::floor_divide, top, Value::integer(in[1]->as_integer())));
}

Value call_clamp(Arguments in) {
  if (is_below(*in[2], *in[1])) throw Error("clamp(x, low, high) has low above high; swap them");
  if (is_below(*in[0], *in[1])) return *in[1];
  return is_below(*in[2], *in[0]) ? *in[2] : *in[0];
}

// The high and the low word of the absolute value.
std::array<std::uint64_t, 2> magnitude_words(Int value) {
  const auto bits = static_cast<unsigned __int128>(value);
  const auto magnitude = value < 0 ? -bits : bits;
  return {static_cast<std::uint64_t>(magnitude >> 64U), static_cast<std::uint64_t>(magnitude)};
}

Value call_bit_length(Arguments in) {
  const auto [high, low] = magnitude_words(in[0]->as_integer());
  return Value::integer(high != 0 ? 64 + std::bit_width(high) : std::bit_width(low));
}

Value call_popcount(Arguments in) {
  if (in[0]->as_integer() < 0) {
    throw Error("popcount() of a negative number depends on its width; mask it: x & 0xFFFFFFFF");
  }
  const auto [high, low] = magnitude_words(in[0]->as_integer());
  return Value::integer(std::popcount(high) + std::popcount(low));
}

float to_f32(const Value& value) {
  return is_whole(value) ? static_cast<float>(value.as_integer())
                         : static_cast<float>(value.as_real());
}

Value call_f32(Arguments in) { return Value::real(to_f32(*in[0])); }

Value call_bits_of_f32(Arguments in) {
  return Value::integer(std::bit_cast<std::uint32_t>(to_f32(*in[0])));
}

Value call_f32_of_bits(Arguments in) {
  const Int bits = in[0]->as_integer();
  if (bits < std::numeric_limits<std::int32_t>::min() ||
      bits > std::numeric_limits<std::uint32_t>::max()) {
    throw Error(fmt::format("{} does not fit 32 bits; mask it: x & 0xFFFFFFFF", bits));
  }
  return Value::real(std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
}

Value call_float(Arguments in) { return Value::real(in[0]->as_real()); }
Value call_len(Arguments in) { return Value::integer(length_of(*in[0])); }
Value call_range(Arguments in) { return make_range(range_stride(in)); }

// One pass, where a sum for each bin would read the values once for each.
Value call_bincount(Arguments in) {
  const Sequence& values = in[0]->as_sequence();
  const Int bins = in[1]->as_integer();
  if (bins < 0 || bins > static_cast<Int>(longest_list)) {
    throw Error(fmt::format("bincount() takes 0 to {} bins, not {}", longest_list, bins));
  }
  require_loop_length(values.size());
  std::vector<std::uint64_t> counts(static_cast<std::size_t>(bins));
  for (std::uint64_t index = 0; index < values.size(); ++index) {
    const Value value = values.at(index);
    if (is_unknown(value)) return {};
    const Int bin = value.as_integer();
    if (bin < 0 || bin >= bins) {
      throw Error(fmt::format("bincount() has {} bins, and none for {}; give more", bins, bin));
    }
    ++counts[static_cast<std::size_t>(bin)];
  }
  std::vector<Value> items;
  for (const std::uint64_t count : counts) append(items, Value::integer(count));
  return Value::list(std::move(items));
}

Value call_sorted(Arguments in) {
  if (auto numbers = sorted_numbers(in[0]->as_sequence())) return *std::move(numbers);
  std::vector<Value> items;
  append_all(items, in[0]->as_sequence());
  if (std::ranges::any_of(items, is_unknown)) return {};
  std::ranges::stable_sort(items, [](const Value& left, const Value& right) {
    return is_below(left, right) || (is_nan(right) && !is_nan(left));
  });
  return Value::list(std::move(items));
}

template <double (*function)(double)>
constexpr Builtin real_builtin(std::string_view name) {
  return {name, 1, 1, real_function<function>, Reduction::none, function};
}

constexpr std::size_t any_count = std::numeric_limits<std::size_t>::max();

constexpr std::array builtin_table{
    Builtin{"abs", 1, 1, call_abs},
    Builtin{"all", 1, 1, nullptr, Reduction::all},
    Builtin{"any", 1, 1, nullptr, Reduction::any},
    Builtin{"bincount", 2, 2, call_bincount},
    Builtin{"bit_length", 1, 1, call_bit_length},
    Builtin{"bits_of_f32", 1, 1, call_bits_of_f32},
    Builtin{"ceil", 1, 1, rounding_function<std::ceil>},
    Builtin{"ceil_div", 2, 2, call_ceil_div},
    Builtin{"clamp", 3, 3, call_clamp},
    real_builtin<std::cos>("cos"),
    real_builtin<std::erf>("erf"),
    real_builtin<std::exp>("exp"),
    Builtin{"f32", 1, 1, call_f32},
    Builtin{"f32_of_bits", 1, 1, call_f32_of_bits},
    Builtin{"float", 1, 1, call_float},
    Builtin{"floor", 1, 1, rounding_function<std::floor>},
    Builtin{"int", 1, 1, rounding_function<std::trunc>},
    Builtin{"len", 1, 1, call_len},
    Builtin{"log", 1, 2, call_log, Reduction::none, std::log},
    real_builtin<std::log10>("log10"),
    real_builtin<std::log2>("log2"),
    Builtin{"max", 1, any_count, nullptr, Reduction::max},
    Builtin{"min", 1, any_count, nullptr, Reduction::min},
    Builtin{"popcount", 1, 1, call_popcount},
    Builtin{"pow", 2, 2, call_pow},
    Builtin{"range", 1, 3, call_range},
    Builtin{"round", 1, 2, call_round},
    real_builtin<std::sin>("sin"),
    Builtin{"sorted", 1, 1, call_sorted},
    real_builtin<std::sqrt>("sqrt"),
    Builtin{"sum", 1, 1, nullptr, Reduction::sum},
    real_builtin<std::tan>("tan"),
    real_builtin<std::tanh>("tanh"),
};

}  // namespace

std::span<const Builtin> builtins() { return builtin_table; }

const Builtin* find_builtin(std::string_view name) {
  const auto* found = std::ranges::find(builtin_table, name, &Builtin::name);
  return found == builtin_table.end() ? nullptr : found;
}

void Reducer::add_to_sum(const Value& item) {
  if (value_.is(Value::Kind::real)) {
    value_ = Value::real(add_reals(value_.as_real(), item.as_real()));
  } else {
    value_ = apply_binary(Operator::add, is_unknown(value_) ? Value::integer(0) : value_, item);
  }
}

bool Reducer::add(const Value& item) {
  const bool logical = reduction_ == Reduction::any || reduction_ == Reduction::all;
  if (is_unknown(item)) {
    unsure_ = true;
    return logical;
  }
  if (logical) {
    if (item.as_truth() != (reduction_ == Reduction::any)) return true;
    value_ = Value::boolean(item.as_truth());
    unsure_ = false;
    return false;
  }
  if (reduction_ == Reduction::sum) {
    add_to_sum(item);
  } else if (is_unknown(value_) ||
             (reduction_ == Reduction::min ? is_below(item, value_) : is_below(value_, item))) {
    value_ = item;
  }
  return true;
}

Value Reducer::result() const {
  if (unsure_) return {};
  if (!is_unknown(value_)) return value_;
  if (reduction_ == Reduction::sum) return Value::integer(0);
  if (reduction_ == Reduction::min || reduction_ == Reduction::max) {
    throw Error("min() or max() of no items; give it at least one");
  }
  return Value::boolean(reduction_ == Reduction::all);
}

}  // namespace xrun::expr

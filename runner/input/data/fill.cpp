// Makes the values of buffers, and those expected of them. The same on every machine.
#include "data/fill.hpp"

#include <fmt/core.h>

#include <boost/random/normal_distribution.hpp>
#include <cstring>

#include "common/hash.hpp"
#include "common/host.hpp"
#include "data/array_file.hpp"
#include "data/formula_scope.hpp"
#include "data/parts.hpp"

namespace xrun {
namespace {

// SplitMix64, started afresh for each element so that no value depends on the count or on threads.
class ElementRandom {
 public:
  using result_type = std::uint64_t;
  ElementRandom(std::uint64_t stream, std::uint64_t element) : state_(stream + element * step) {
    state_ = (*this)();
  }
  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return UINT64_MAX; }
  result_type operator()() {
    std::uint64_t x = state_ += step;
    x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9U;
    x = (x ^ (x >> 27U)) * 0x94D049BB133111EBU;
    return x ^ (x >> 31U);
  }

 private:
  static constexpr std::uint64_t step = 0x9E3779B97F4A7C15U;
  std::uint64_t state_;
};

// `write(i, place)` sets one value. `piece` is small where one value may take long.
template <typename Write>
Array generate(Scalar scalar, std::uint64_t count, std::uint64_t piece, const std::string& what,
               const Write& write) {
  Array array(scalar, count);
  for_each_piece(count, piece, [&](std::uint64_t begin, std::uint64_t end) {
    std::uint64_t i = begin;
    try {
      for (; i < end; ++i) write(i, array.place(i));
    } catch (const expr::Error& error) {
      throw expr::Error(fmt::format("{} at i = {}: {}", what, i, error.what()));
    }
  });
  return array;
}

constexpr std::uint64_t cheap_piece = 1U << 16U;

void write_uniform(Scalar scalar, const Fill& fill, ElementRandom& random, std::byte* place) {
  if (!is_float(scalar)) {
    const expr::Int low = fill.values[0].as_integer();
    const auto span = static_cast<unsigned __int128>(fill.values[1].as_integer() - low);
    const expr::Int value = low + static_cast<expr::Int>(span * random() >> 64U);
    std::memcpy(place, &value, size_of(scalar));
    return;
  }
  const double low = fill.values[0].as_real();
  const double high = fill.values[1].as_real();
  const double share = static_cast<double>(random() >> 11U) * 0x1p-53;
  const double value = low * (1 - share) + high * share;
  store_real(scalar, value, place);
  // Rounding to the type may step outside the range.
  const double rounded = load_real(scalar, place);
  if (rounded >= high) store_real(scalar, rounded - ulp_at(scalar, value), place);
  if (rounded < low) store_real(scalar, rounded + ulp_at(scalar, value), place);
}

Array random_values(const Argument& argument, std::uint64_t seed, const std::string& what) {
  const Scalar scalar = element_type(argument).scalar;
  const Fill& fill = argument.fill;
  const std::uint64_t stream = std::stoull(Key().add(seed, argument.name).digest(16), nullptr, 16);
  return generate(scalar, value_count(argument), cheap_piece, what, [&](auto i, std::byte* place) {
    ElementRandom random(stream, i);
    if (fill.kind == Fill::Kind::uniform) {
      write_uniform(scalar, fill, random, place);
    } else if (fill.kind == Fill::Kind::normal) {
      // The standard library's distributions differ between its implementations.
      const double value = boost::random::normal_distribution<double>(
          fill.values[0].as_real(), fill.values[1].as_real())(random);
      store(scalar, expr::Value::real(is_float(scalar) ? value : std::round(value)), place);
    } else {
      const std::uint64_t bits = random();
      std::memcpy(place, &bits, size_of(scalar));
    }
  });
}

Array file_values(const Argument& argument, const Fill& fill, std::uint64_t count) {
  if (!fill.whole_structs || !argument.part)
    return read_array_file(fill.file, element_type(argument).scalar, count);
  const std::uint64_t structs = argument.count / argument.part->offsets.size();
  return take_part(argument,
                   read_array_file(fill.file, Scalar::u8, structs * argument.part->stride));
}

Array given_values(const Argument& argument, const Fill& fill, Scalar scalar, std::uint64_t count,
                   const Arrays& arrays, const std::string& what) {
  if (fill.kind == Fill::Kind::repeat) {
    return generate(scalar, count, cheap_piece, what, [&](auto i, std::byte* place) {
      store(scalar, fill.values[i % fill.values.size()], place);
    });
  }
  if (fill.kind == Fill::Kind::file) {
    Array stored = file_values(argument, fill, count);
    if (stored.scalar() == scalar) return stored;
    return generate(scalar, count, cheap_piece, what,
                    [&](auto i, std::byte* place) { store(scalar, stored.value(i), place); });
  }
  const expr::Expression formula = bind_formula(fill.formula, arrays);
  const std::uint64_t piece = std::clamp<std::uint64_t>(count / 256, 1, cheap_piece);
  return generate(scalar, count, piece, fill.formula.place + ": " + what,
                  [&](auto i, std::byte* place) {
                    const expr::Value value = formula.evaluate_at(i);
                    const bool list = value.is(expr::Value::Kind::sequence);
                    if (list && i >= value.as_sequence().size())
                      throw expr::Error("the list is too short");
                    store(scalar, list ? value.as_sequence().at(i) : value, place);
                  });
}

}  // namespace

Array make_input(const Argument& argument, std::uint64_t seed, const Arrays& earlier) {
  const Scalar scalar = element_type(argument).scalar;
  const std::string what = "the fill of '" + argument.name + "'";
  if (argument.fill.kind <= Fill::Kind::normal) return random_values(argument, seed, what);
  if (argument.fill.kind == Fill::Kind::owner && argument.part)
    return take_part(argument, *earlier.at(argument.part->owner));
  return given_values(argument, argument.fill, scalar, value_count(argument), earlier, what);
}

Array make_expected(const Argument& argument, std::uint64_t count, const Arrays& inputs) {
  const Scalar declared = element_type(argument).scalar;
  Scalar wide = declared == Scalar::u64 ? Scalar::u64 : Scalar::i64;
  if (is_float(declared)) wide = Scalar::f64;
  return given_values(argument, argument.expected, wide, count, inputs,
                      "the expected value of '" + argument.name + "'");
}

std::uint64_t judged_count(const Argument& argument, const Arrays& buffers) {
  if (!argument.check.count) return value_count(argument);
  const Formula& formula = *argument.check.count;
  try {
    const expr::Int count = bind_formula(formula, buffers).evaluate_at(0).as_integer();
    if (count < 0 || count > argument.count) {
      throw expr::Error(
          fmt::format("it is {}, outside the buffer's {} elements", count, argument.count));
    }
    return static_cast<std::uint64_t>(count) * element_type(argument).lanes;
  } catch (const expr::Error& error) {
    throw expr::Error(fmt::format("{}: the check's count for '{}': {}", formula.place,
                                  argument.name, error.what()));
  }
}

}  // namespace xrun

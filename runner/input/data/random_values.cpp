// Random fills. A seed gives the same values on every machine.
#include "data/random_values.hpp"

#include <fmt/format.h>

#include <boost/random/normal_distribution.hpp>
#include <cstring>

#include "common/hash.hpp"
#include "common/host.hpp"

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

class UniformIntegers {
 public:
  UniformIntegers(Scalar scalar, const Fill& fill)
      : scalar_(scalar),
        low_(fill.values[0].as_integer()),
        span_(static_cast<unsigned __int128>(fill.values[1].as_integer() - low_)) {}

  void operator()(ElementRandom random, std::byte* place) const {
    store_low_bytes(scalar_, static_cast<std::uint64_t>(low_ + (span_ * random() >> 64U)), place);
  }

 private:
  Scalar scalar_;
  expr::Int low_;
  unsigned __int128 span_;
};

class UniformFloats {
 public:
  UniformFloats(Scalar scalar, const Fill& fill)
      : scalar_(scalar), low_(fill.values[0].as_real()), high_(fill.values[1].as_real()) {}

  void operator()(ElementRandom random, std::byte* place) const {
    const double share = static_cast<double>(random() >> 11U) * 0x1p-53;
    const double value = low_ * (1 - share) + high_ * share;
    store_real(scalar_, value, place);
    // Rounding to the type may step outside the range.
    const double rounded = load_real(scalar_, place);
    if (rounded >= high_) store_real(scalar_, rounded - ulp_at(scalar_, value), place);
    if (rounded < low_) store_real(scalar_, rounded + ulp_at(scalar_, value), place);
  }

 private:
  Scalar scalar_;
  double low_;
  double high_;
};

template <typename Draw>
Array draw_each(const Argument& argument, std::uint64_t seed, const Draw& draw) {
  const std::uint64_t stream = std::stoull(Key().add(seed, argument.name).digest(16), nullptr, 16);
  Array array(element_type(argument).scalar, value_count(argument));
  for_each_piece(array.size(), values_per_piece, [&](std::uint64_t begin, std::uint64_t end) {
    // Copies, which the compiler knows that no store can change.
    const Draw own = draw;
    const std::uint64_t own_stream = stream;
    const std::size_t width = array.width();
    std::byte* const first = array.place(0);
    std::uint64_t i = begin;
    try {
      for (; i < end; ++i) own(ElementRandom(own_stream, i), first + i * width);
    } catch (const expr::Error& error) {
      throw expr::Error(
          fmt::format("the fill of '{}' at i = {}: {}", argument.name, i, error.what()));
    }
  });
  return array;
}

}  // namespace

Array random_values(const Argument& argument, std::uint64_t seed) {
  const Scalar scalar = element_type(argument).scalar;
  const Fill& fill = argument.fill;
  if (fill.kind == Fill::Kind::uniform) {
    return is_float(scalar) ? draw_each(argument, seed, UniformFloats(scalar, fill))
                            : draw_each(argument, seed, UniformIntegers(scalar, fill));
  }
  if (fill.kind == Fill::Kind::bits) {
    return draw_each(argument, seed, [scalar](ElementRandom random, std::byte* place) {
      store_low_bytes(scalar, random(), place);
    });
  }
  return draw_each(argument, seed, [&](ElementRandom random, std::byte* place) {
    // The standard library's distributions differ between its implementations.
    const double value = boost::random::normal_distribution<double>(
        fill.values[0].as_real(), fill.values[1].as_real())(random);
    store(scalar, expr::Value::real(is_float(scalar) ? value : std::round(value)), place);
  });
}

}  // namespace xrun

// Makes the values of buffers, and those expected of them. The same on every machine.
#include "data/fill.hpp"

#include <fmt/format.h>

#include <atomic>
#include <cmath>

#include "common/host.hpp"
#include "data/array_file.hpp"
#include "data/formula_scope.hpp"
#include "data/parts.hpp"
#include "data/random_values.hpp"
#include "expr/program.hpp"

namespace xrun {
namespace {

// An array to be made.
struct Wanted {
  Scalar scalar;
  std::uint64_t count;
  std::string what;      // starts a message
  bool exactly = false;  // a value that the type would round throws Inexact
};

struct Inexact {};

bool is_same_number(double stored, double given) { return stored == given || std::isnan(given); }

// False leaves the value to store_slowly.
inline bool store_quickly(Scalar scalar, bool exactly, const expr::Number& number,
                          std::byte* place) {
  if (!is_float(scalar)) {
    store_low_bytes(scalar, static_cast<std::uint64_t>(number.whole), place);
    return !number.is_real && load_integer(scalar, place) == number.whole;
  }
  const double value = number.is_real ? number.real : static_cast<double>(number.whole);
  store_real(scalar, value, place);
  return exactly ? load_real(scalar, place) == value : std::isfinite(load_real(scalar, place));
}

void store_slowly(const Wanted& wanted, const expr::Value& value, std::byte* place) {
  store(wanted.scalar, value, place);
  if (wanted.exactly && is_float(wanted.scalar) &&
      !is_same_number(load_real(wanted.scalar, place), value.as_real()))
    throw Inexact();
}

// `make_quick()` gives one thread a function `(i, number)`, which may return false and so leave
// that value to `slow(i)`. `piece` is small where one value may take long.
template <typename MakeQuick, typename Slow>
Array generate(const Wanted& wanted, std::uint64_t piece, const MakeQuick& make_quick,
               const Slow& slow, const OnShare& on_share = {}) {
  Array array(wanted.scalar, wanted.count);
  std::atomic<std::uint64_t> done = 0;
  for_each_piece(wanted.count, piece, [&](std::uint64_t begin, std::uint64_t end) {
    auto quick = make_quick();
    expr::Number number;
    std::uint64_t i = begin;
    try {
      for (; i < end; ++i) {
        if (!quick(i, number) ||
            !store_quickly(wanted.scalar, wanted.exactly, number, array.place(i)))
          store_slowly(wanted, slow(i), array.place(i));
      }
    } catch (const expr::Error& error) {
      if (wanted.exactly) throw Inexact();
      throw expr::Error(fmt::format("{} at i = {}: {}", wanted.what, i, error.what()));
    }
    if (on_share)
      on_share(static_cast<double>(done += end - begin) / static_cast<double>(wanted.count));
  });
  return array;
}

Array from_array(const Wanted& wanted, const Array& given) {
  const auto quick = [&](std::uint64_t i, expr::Number& number) {
    return load_number(given.scalar(), given.place(i), number);
  };
  return generate(
      wanted, values_per_piece, [&] { return quick; }, [&](auto i) { return given.value(i); });
}

Array from_list(const Wanted& wanted, const std::vector<expr::Value>& values) {
  Array once = generate(
      {wanted.scalar, std::min<std::uint64_t>(values.size(), wanted.count), wanted.what,
       wanted.exactly},
      values_per_piece, [] { return [](auto, auto&) { return false; }; },
      [&](auto i) { return values[i]; });
  Array array(wanted.scalar, wanted.count);
  for_each_piece(wanted.count, values_per_piece, [&](std::uint64_t begin, std::uint64_t end) {
    for (std::uint64_t i = begin; i < end; ++i)
      std::memcpy(array.place(i), once.place(i % once.size()), once.width());
  });
  return array;
}

Array from_formula(Wanted wanted, const Formula& written, const Arrays& arrays,
                   const expr::Expression& formula, const OnShare& on_share) {
  wanted.what = written.place + ": " + wanted.what;
  // The start of `2 * x` is x itself, so a kernel that forgot the factor would pass.
  const bool joins = joins_buffers(written, arrays);
  const auto make_quick = [&] {
    return
        [joins, program = expr::Program(formula)](std::uint64_t i, expr::Number& number) mutable {
          return !joins && program.run(i, number);
        };
  };
  const auto slow = [&](std::uint64_t i) {
    expr::Value value = formula.evaluate_at(i);
    if (!value.is(expr::Value::Kind::sequence)) return value;
    if (i >= value.as_sequence().size()) throw expr::Error("the list is too short");
    if (joins && value.as_sequence().size() > wanted.count) {
      throw expr::Error(
          "+ and * join and repeat whole buffers, which makes this list too long; for arithmetic "
          "write x[i], or use {python: ...}");
    }
    return value.as_sequence().at(i);
  };
  return generate(wanted, std::clamp<std::uint64_t>(wanted.count / 1024, 1, values_per_piece),
                  make_quick, slow, on_share);
}

Array file_values(const Argument& argument, const Fill& fill, std::uint64_t count) {
  if (!fill.whole_structs || !argument.part)
    return read_array_file(fill, element_type(argument).scalar, count);
  return take_part(argument, read_array_file(fill, Scalar::u8, bytes_of_structs(argument)));
}

// Expected values have 64 bits. Many are kept in the buffer's own type if that holds them all,
// which saves memory, and lets a right output be compared byte for byte.
template <typename Make>
Array in_expected_type(const Argument& argument, std::uint64_t count, const std::string& what,
                       const Make& make) {
  const Scalar own = element_type(argument).scalar;
  const Scalar wide = is_float(own) ? Scalar::f64 : own == Scalar::u64 ? own : Scalar::i64;
  // The bound of an 8-bit float depends on the reference's type.
  if (count >= 1U << 20U && own != wide && own <= Scalar::f64) {
    try {
      return make(Wanted{own, count, what, true});
    } catch (const Inexact&) {  // NOLINT(bugprone-empty-catch): nearly always at the first value
    }
  }
  return make(Wanted{wide, count, what});
}

}  // namespace

std::string describe_fill(const Argument& argument) {
  return "the fill of '" + argument.name + "'";
}

std::string describe_expected(const Argument& argument) {
  return "the expected value of '" + argument.name + "'";
}

Array converted(const Array& given, Scalar scalar, const std::string& what) {
  return from_array({scalar, given.size(), what}, given);
}

Array as_input(const Argument& argument, Array given, const std::string& what) {
  const Scalar scalar = element_type(argument).scalar;
  return given.scalar() == scalar ? std::move(given) : converted(given, scalar, what);
}

Array as_expected(const Argument& argument, Array given, const std::string& what) {
  return in_expected_type(argument, given.size(), what, [&](const Wanted& wanted) {
    return given.scalar() == wanted.scalar ? std::move(given) : from_array(wanted, given);
  });
}

Array make_input(const Argument& argument, std::uint64_t seed, const Arrays& earlier,
                 const OnShare& on_share) {
  const Fill& fill = argument.fill;
  const Wanted wanted{element_type(argument).scalar, value_count(argument),
                      describe_fill(argument)};
  if (is_random(fill)) return random_values(argument, seed);
  if (fill.kind == Fill::Kind::owner && argument.part)
    return take_part(argument, *earlier.at(argument.part->owner));
  if (fill.kind == Fill::Kind::repeat) return from_list(wanted, fill.values);
  if (fill.kind == Fill::Kind::file)
    return as_input(argument, file_values(argument, fill, wanted.count), wanted.what);
  return from_formula(wanted, fill.formula, earlier, bind_formula(fill.formula, earlier), on_share);
}

Array make_expected(const Argument& argument, std::uint64_t count, const Arrays& inputs,
                    const OnShare& on_share) {
  const Fill& fill = argument.expected;
  const std::string what = describe_expected(argument);
  if (fill.kind == Fill::Kind::file)
    return as_expected(argument, file_values(argument, fill, count), what);
  const auto formula = fill.kind == Fill::Kind::formula
                           ? std::optional(bind_formula(fill.formula, inputs))
                           : std::nullopt;
  return in_expected_type(argument, count, what, [&](const Wanted& wanted) {
    return formula ? from_formula(wanted, fill.formula, inputs, *formula, on_share)
                   : from_list(wanted, fill.values);
  });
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

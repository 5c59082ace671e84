// The element types of scalars and buffers.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "expr/value.hpp"

namespace xrun {

enum class Scalar : std::uint8_t {
  i8,
  i16,
  i32,
  i64,
  u8,
  u16,
  u32,
  u64,
  f16,
  bf16,
  f32,
  f64,
  f8e4m3,
  f8e5m2
};

constexpr bool is_float(Scalar scalar) { return scalar >= Scalar::f16; }
constexpr bool is_signed_integer(Scalar scalar) { return scalar <= Scalar::i64; }
inline std::size_t size_of(Scalar scalar) {
  static constexpr std::array<std::uint8_t, 14> bytes{1, 2, 4, 8, 1, 2, 4, 8, 2, 2, 4, 8, 1, 1};
  return bytes[static_cast<std::size_t>(scalar)];
}
std::string name_of(Scalar scalar);

struct ElementType {
  Scalar scalar = Scalar::f32;
  std::uint32_t lanes = 1;

  friend bool operator==(const ElementType&, const ElementType&) = default;
};

inline std::size_t size_of(ElementType type) { return size_of(type.scalar) * type.lanes; }
std::string name_of(ElementType type);  // "f32", "f32x4"

// Takes xrun's, C's, CUDA's and OpenCL's names: f32x4, float4, unsigned int, uint, uint32_t,
// __half. Three-lane vectors come back too, though CUDA and OpenCL lay them out differently.
std::optional<ElementType> parse_element_type(std::string_view name);
std::vector<std::string> scalar_type_names();

// Rounds a float to nearest. Throws expr::Error if the value does not fit the type.
void store(Scalar scalar, const expr::Value& value, std::byte* place);
expr::Value load(Scalar scalar, const std::byte* place);

// The distance between neighbouring values of the type around `value`.
double ulp_at(Scalar scalar, double value);

// Of the floats of 8 and 16 bits.
unsigned to_short_float(Scalar scalar, double value);
double from_short_float(Scalar scalar, unsigned bits);

// The rest is inline, since it runs for every value of a buffer.

template <typename Number>
Number read_as(const std::byte* place) {
  Number number;
  std::memcpy(&number, place, sizeof number);
  return number;
}

template <typename Number>
void write_as(Number number, std::byte* place) {
  std::memcpy(place, &number, sizeof number);
}

inline expr::Int load_integer(Scalar scalar, const std::byte* place) {
  static_assert(std::endian::native == std::endian::little);
  switch (scalar) {
    case Scalar::i8:
      return read_as<std::int8_t>(place);
    case Scalar::i16:
      return read_as<std::int16_t>(place);
    case Scalar::i32:
      return read_as<std::int32_t>(place);
    case Scalar::i64:
      return read_as<std::int64_t>(place);
    case Scalar::u8:
      return read_as<std::uint8_t>(place);
    case Scalar::u16:
      return read_as<std::uint16_t>(place);
    case Scalar::u32:
      return read_as<std::uint32_t>(place);
    default:
      return read_as<std::uint64_t>(place);
  }
}

inline void store_low_bytes(Scalar scalar, std::uint64_t bits, std::byte* place) {
  switch (size_of(scalar)) {
    case 1:
      write_as(static_cast<std::uint8_t>(bits), place);
      break;
    case 2:
      write_as(static_cast<std::uint16_t>(bits), place);
      break;
    case 4:
      write_as(static_cast<std::uint32_t>(bits), place);
      break;
    default:
      write_as(bits, place);
  }
}

// For floats. It overflows to infinity.
inline void store_real(Scalar scalar, double value, std::byte* place) {
  if (scalar == Scalar::f32) {
    write_as(static_cast<float>(value), place);
  } else if (scalar == Scalar::f64) {
    write_as(value, place);
  } else {
    store_low_bytes(scalar, to_short_float(scalar, value), place);
  }
}

inline double load_real(Scalar scalar, const std::byte* place) {
  if (scalar == Scalar::f32) return read_as<float>(place);
  if (scalar == Scalar::f64) return read_as<double>(place);
  if (scalar == Scalar::u64) return static_cast<double>(read_as<std::uint64_t>(place));
  if (!is_float(scalar))
    return static_cast<double>(static_cast<std::int64_t>(load_integer(scalar, place)));
  return from_short_float(
      scalar, size_of(scalar) == 1 ? read_as<std::uint8_t>(place) : read_as<std::uint16_t>(place));
}

// False for a u64 that a Number cannot hold.
inline bool load_number(Scalar scalar, const std::byte* place, expr::Number& number) {
  number.is_real = is_float(scalar);
  if (number.is_real) {
    number.real = load_real(scalar, place);
    return true;
  }
  number.whole = static_cast<std::int64_t>(load_integer(scalar, place));
  return scalar != Scalar::u64 || number.whole >= 0;
}

}  // namespace xrun

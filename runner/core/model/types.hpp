// The element types of scalars and buffers.
#pragma once

#include <cstddef>
#include <cstdint>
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
std::size_t size_of(Scalar scalar);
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
void store_real(Scalar scalar, double value, std::byte* place);  // floats; overflows to infinity
expr::Value load(Scalar scalar, const std::byte* place);
double load_real(Scalar scalar, const std::byte* place);
expr::Int load_integer(Scalar scalar, const std::byte* place);  // integers only

// The distance between neighbouring values of the type around `value`.
double ulp_at(Scalar scalar, double value);

}  // namespace xrun

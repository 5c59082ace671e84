// The element types of scalars and buffers.
#include "model/types.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <map>

#include "common/text.hpp"

namespace xrun {
namespace {

struct Format {
  std::string_view name;
  int fraction_bits;
  int min_exponent;
  std::string_view other_names;
};

constexpr std::array<Format, 14> formats{{
    {"i8", 0, 0, "char,signed char,int8_t"},
    {"i16", 0, 0, "short,short int,signed short,int16_t,int16"},
    {"i32", 0, 0, "int,signed,signed int,int32_t,int32"},
    {"i64", 0, 0, "long,long int,long long,long long int,longlong,int64_t,int64,ptrdiff_t"},
    {"u8", 0, 0, "uchar,unsigned char,uint8_t,bool"},
    {"u16", 0, 0, "ushort,unsigned short,unsigned short int,uint16_t"},
    {"u32", 0, 0, "uint,unsigned,unsigned int,uint32_t,uint32"},
    {"u64", 0, 0,
     "ulong,unsigned long,unsigned long int,unsigned long long,unsigned long long int,ulonglong,"
     "uint64_t,uint64,size_t"},
    {"f16", 10, -14, "half,__half"},
    {"bf16", 7, -126, "bfloat16,nv_bfloat16,__nv_bfloat16"},
    {"f32", 23, -126, "float,float32"},
    {"f64", 52, -1022, "double,float64"},
    {"f8e4m3", 3, -6, "__nv_fp8_e4m3"},
    {"f8e5m2", 2, -14, "__nv_fp8_e5m2"},
}};

const Format& format_of(Scalar scalar) { return formats[static_cast<std::size_t>(scalar)]; }

std::map<std::string, ElementType, std::less<>> all_type_names() {
  std::map<std::string, ElementType, std::less<>> names;
  // Vectors come first, so that int16 and float16 mean what they do in OpenCL C: sixteen lanes.
  for (const std::uint32_t lanes : {2U, 3U, 4U, 8U, 16U, 1U}) {
    for (std::size_t index = 0; index < formats.size(); ++index) {
      const ElementType type{static_cast<Scalar>(index), lanes};
      names.emplace(name_of(type), type);
      for (const std::string_view name : split(formats[index].other_names, ',')) {
        names.emplace(std::string(name) + (lanes > 1 ? std::to_string(lanes) : ""), type);
      }
    }
  }
  return names;
}

// The floats of 8 and 16 bits have IEEE layouts, so one conversion serves them. Only f8e4m3
// differs: it has no infinity, and its last exponent holds numbers and one NaN.
struct ShortLayout {
  explicit ShortLayout(Scalar scalar)
      : format(&format_of(scalar)),
        fraction_bits(static_cast<unsigned>(format->fraction_bits)),
        sign(1U << (8 * size_of(scalar) - 1)),
        infinity(scalar == Scalar::f8e4m3 ? sign - 1
                                          : (sign - 1) >> fraction_bits << fraction_bits) {}

  const Format* format;
  unsigned fraction_bits;
  unsigned sign;
  unsigned infinity;  // the first pattern above the numbers
};

// 2 to a power that a double can hold, without the time that std::ldexp takes.
double power_of_two(int exponent) {
  if (exponent < -1022 || exponent > 1023) return std::ldexp(1.0, exponent);
  return std::bit_cast<double>(static_cast<std::uint64_t>(exponent + 1023) << 52U);
}

int exponent_of(double value) {
  if (!std::isnormal(value)) return std::ilogb(value);
  return static_cast<int>(std::bit_cast<std::uint64_t>(value) >> 52U & 0x7FFU) - 1023;
}

}  // namespace

unsigned to_short_float(Scalar scalar, double value) {
  const auto [format, fraction_bits, sign_bit, infinity] = ShortLayout(scalar);
  const unsigned sign = std::signbit(value) ? sign_bit : 0U;
  if (std::isnan(value)) return infinity | 1U << (fraction_bits - 1);
  if (std::isinf(value)) return sign | infinity;
  const int exponent = std::max(exponent_of(value), format->min_exponent);
  const auto steps = static_cast<unsigned>(std::nearbyint(std::abs(value) / ulp_at(scalar, value)));
  // `steps` holds the hidden bit, which carries into the exponent field.
  const unsigned bits =
      (static_cast<unsigned>(exponent - format->min_exponent) << fraction_bits) + steps;
  return sign | std::min(bits, infinity);
}

double from_short_float(Scalar scalar, unsigned bits) {
  const auto [format, fraction_bits, sign_bit, infinity] = ShortLayout(scalar);
  const unsigned size = bits & (sign_bit - 1);
  const unsigned field = size >> fraction_bits;
  const unsigned fraction = bits & ((1U << fraction_bits) - 1);
  const double sign = (bits & sign_bit) != 0 ? -1 : 1;
  if (size >= infinity) return fraction == 0 ? sign * HUGE_VAL : std::nan("");
  const int exponent = static_cast<int>(std::max(field, 1U)) - 1 + format->min_exponent;
  return sign * (fraction + (field > 0 ? 1U << fraction_bits : 0U)) *
         power_of_two(exponent - format->fraction_bits);
}

std::string name_of(Scalar scalar) { return std::string(format_of(scalar).name); }

std::string name_of(ElementType type) {
  return name_of(type.scalar) + (type.lanes > 1 ? "x" + std::to_string(type.lanes) : "");
}

std::optional<ElementType> parse_element_type(std::string_view name) {
  static const auto names = all_type_names();
  name = trim(name);
  if (name.starts_with("std::")) name.remove_prefix(5);
  const auto found = names.find(name);
  return found == names.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> scalar_type_names() {
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const Format& format : formats) names.emplace_back(format.name);
  return names;
}

void store(Scalar scalar, const expr::Value& value, std::byte* place) {
  bool fits = true;
  if (is_float(scalar)) {
    store_real(scalar, value.as_real(), place);
    fits = !std::isfinite(value.as_real()) || std::isfinite(load_real(scalar, place));
  } else {
    const expr::Int number = value.as_integer();
    std::memcpy(place, &number, size_of(scalar));
    fits = load_integer(scalar, place) == number;
  }
  if (!fits) {
    throw expr::Error(fmt::format("{} does not fit {}; use a wider type or another value",
                                  value.to_string(), name_of(scalar)));
  }
}

expr::Value load(Scalar scalar, const std::byte* place) {
  return is_float(scalar) ? expr::Value::real(load_real(scalar, place))
                          : expr::Value::integer(load_integer(scalar, place));
}

double ulp_at(Scalar scalar, double value) {
  if (!is_float(scalar)) return 1;
  const Format& format = format_of(scalar);
  return power_of_two(std::max(exponent_of(value), format.min_exponent) - format.fraction_bits);
}

}  // namespace xrun

// Element types: their names, their rounding and their ranges.
#include "model/types.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace xrun {
namespace {

std::uint16_t short_bits(Scalar scalar, double value) {
  std::uint16_t bits = 0;
  store_real(scalar, value, reinterpret_cast<std::byte*>(&bits));
  return bits;
}

TEST(Types, EveryShortFloatReadsBackAsItself) {
  for (const Scalar scalar : {Scalar::f16, Scalar::bf16}) {
    for (unsigned pattern = 0; pattern <= 0xFFFF; ++pattern) {
      const auto bits = static_cast<std::uint16_t>(pattern);
      const double value = load_real(scalar, reinterpret_cast<const std::byte*>(&bits));
      if (!std::isnan(value)) {
        ASSERT_EQ(short_bits(scalar, value), bits);
      }
    }
  }
}

TEST(Types, ShortFloatsRoundToNearestEven) {
  EXPECT_EQ(short_bits(Scalar::f16, 1), 0x3C00);
  EXPECT_EQ(short_bits(Scalar::f16, 1 + 0x1p-11), 0x3C00);
  EXPECT_EQ(short_bits(Scalar::f16, 1 + 0x3p-11), 0x3C02);
  EXPECT_EQ(short_bits(Scalar::f16, 65519), 0x7BFF);
  EXPECT_EQ(short_bits(Scalar::f16, 65520), 0x7C00);
  EXPECT_EQ(short_bits(Scalar::f16, 0x1p-24), 1);
  EXPECT_EQ(short_bits(Scalar::bf16, -2), 0xC000);
  EXPECT_EQ(short_bits(Scalar::bf16, 1e300), 0x7F80);
}

TEST(Types, AValueMustFit) {
  std::array<std::byte, 8> place{};
  EXPECT_THROW(store(Scalar::u8, expr::Value::integer(256), place.data()), expr::Error);
  EXPECT_THROW(store(Scalar::u64, expr::Value::integer(-1), place.data()), expr::Error);
  EXPECT_THROW(store(Scalar::f16, expr::Value::real(1e5), place.data()), expr::Error);
  store(Scalar::i8, expr::Value::integer(-128), place.data());
  EXPECT_EQ(load_real(Scalar::i8, place.data()), -128);
}

TEST(Types, CAndOpenClNamesAreKnown) {
  EXPECT_EQ(parse_element_type("unsigned int"), (ElementType{Scalar::u32, 1}));
  EXPECT_EQ(parse_element_type("std::int64_t"), (ElementType{Scalar::i64, 1}));
  EXPECT_EQ(parse_element_type("float4"), (ElementType{Scalar::f32, 4}));
  EXPECT_EQ(parse_element_type("__half2"), (ElementType{Scalar::f16, 2}));
  EXPECT_FALSE(parse_element_type("real"));
}

TEST(Types, EightBitFloatsHaveTheirOwnLargestValues) {
  const auto value_of = [](Scalar scalar, unsigned bits) {
    const auto byte = static_cast<std::byte>(bits);
    return load_real(scalar, &byte);
  };
  EXPECT_EQ(value_of(Scalar::f8e4m3, 0x7E), 448);
  EXPECT_EQ(value_of(Scalar::f8e4m3, 0x81), -0x1p-9);
  EXPECT_TRUE(std::isnan(value_of(Scalar::f8e4m3, 0x7F)));
  EXPECT_EQ(value_of(Scalar::f8e5m2, 0x7B), 57344);
  EXPECT_EQ(value_of(Scalar::f8e5m2, 0x7C), HUGE_VAL);
  std::byte place{};
  EXPECT_THROW(store(Scalar::f8e4m3, expr::Value::real(480), &place), expr::Error);
  store(Scalar::f8e4m3, expr::Value::real(0.3), &place);
  EXPECT_EQ(load_real(Scalar::f8e4m3, &place), 0.3125);
}

}  // namespace
}  // namespace xrun

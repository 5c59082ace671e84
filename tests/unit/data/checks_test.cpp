// Fills and checks, on seeded random buffers.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>

#include "data/output_check.hpp"

namespace xrun {
namespace {

Argument uniform_input(Scalar scalar, std::uint64_t count, double low = 1, double high = 100) {
  return {.name = "x",
          .type = ElementType{scalar, 1},
          .count = count,
          .fill = {Fill::Kind::uniform, {expr::Value::real(low), expr::Value::real(high)}}};
}

Output output_of(const Array& values) {
  return {"y", std::make_shared<Array>(values), values.size()};
}

Array floats(const std::vector<double>& values) {
  Array array(Scalar::f32, values.size());
  for (std::size_t i = 0; i < values.size(); ++i)
    store_real(Scalar::f32, values[i], array.place(i));
  return array;
}

TEST(Fills, AreFixedBySeedAndNameAndNotByCount) {
  const Array few = make_input(uniform_input(Scalar::f32, 10), 5, {});
  const Array many = make_input(uniform_input(Scalar::f32, 200'000), 5, {});
  EXPECT_TRUE(std::ranges::equal(few.bytes(), many.bytes().first(40)));
  EXPECT_NE(few.real(0), make_input(uniform_input(Scalar::f32, 10), 6, {}).real(0));
  Argument renamed = uniform_input(Scalar::f32, 10);
  renamed.name = "w";
  EXPECT_NE(few.real(0), make_input(renamed, 5, {}).real(0));
}

TEST(Fills, UniformStaysInItsRangeAfterRounding) {
  for (const Scalar scalar : {Scalar::bf16, Scalar::f16, Scalar::f32, Scalar::i8}) {
    const Array values = make_input(uniform_input(scalar, 20'000, -1, 1), 0, {});
    double sum = 0;
    for (std::uint64_t i = 0; i < values.size(); ++i) {
      ASSERT_GE(values.real(i), -1);
      ASSERT_LT(values.real(i), 1);
      sum += values.real(i);
    }
    EXPECT_NEAR(sum / 20'000, is_float(scalar) ? 0 : -0.5, 0.02);
  }
}

TEST(Checks, CountExactlyTheValuesThatWereSpoiled) {
  std::mt19937 random(3);
  for (int trial = 0; trial < 300; ++trial) {
    const auto scalar = static_cast<Scalar>(random() % 12);
    const Array reference = make_input(uniform_input(scalar, 1 + random() % 200), random(), {});
    Array actual = reference;
    std::uint64_t spoiled = 0;
    for (std::uint64_t i = 0; i < actual.size(); ++i) {
      if (random() % 10 != 0) continue;
      const bool nan = is_float(scalar) && random() % 2 == 0;
      store(scalar, expr::Value::real(nan ? std::nan("") : actual.real(i) + 20), actual.place(i));
      ++spoiled;
    }
    ASSERT_EQ(compare(output_of(actual), output_of(reference), {}).mismatches, spoiled) << trial;
  }
}

TEST(Checks, AnyOrderAcceptsShufflesAndNothingElse) {
  std::mt19937 random(4);
  for (int trial = 0; trial < 100; ++trial) {
    std::vector<double> values(2 + random() % 100);
    for (double& value : values) value = static_cast<double>(random() % 50);
    const Output reference = sorted(output_of(floats(values)));
    std::ranges::shuffle(values, random);
    EXPECT_EQ(compare(sorted(output_of(floats(values))), reference, {}).mismatches, 0U);
    values[0] += 1;
    EXPECT_GT(compare(sorted(output_of(floats(values))), reference, {}).mismatches, 0U);
  }
}

TEST(Checks, AnElementPassesByAnyBound) {
  const Output reference = output_of(floats({1, 1024}));
  const Output actual = output_of(floats({1.5, 1025}));
  EXPECT_EQ(compare(actual, reference, {.abs = 0.5}).mismatches, 1U);
  EXPECT_EQ(compare(actual, reference, {.rel = 0.001}).mismatches, 1U);
  EXPECT_EQ(compare(actual, reference, {.ulp = 8192}).mismatches, 1U);
  const Difference both = compare(actual, reference, {.abs = 0.5, .rel = 0.001});
  EXPECT_EQ(both.mismatches, 0U);
  EXPECT_EQ(both.max_abs, 1);
  EXPECT_EQ(both.max_rel, 0.5);
  EXPECT_EQ(both.max_ulp, 0x1p22);
}

TEST(Checks, NanAndInfinityMatchOnlyThemselves) {
  const std::vector<double> odd{std::nan(""), HUGE_VAL, -HUGE_VAL, 3e38};
  for (std::size_t a = 0; a < odd.size(); ++a) {
    for (std::size_t b = 0; b < odd.size(); ++b) {
      const Difference difference =
          compare(output_of(floats({odd[a], 1})), output_of(floats({odd[b], 1})), {});
      EXPECT_EQ(difference.mismatches, a == b ? 0U : 1U);
      EXPECT_EQ(difference.measurable, a == b);
    }
  }
}

TEST(Checks, LargeIntegersAreComparedExactly) {
  Array a(Scalar::u64, 1);
  Array b(Scalar::u64, 1);
  store(Scalar::u64, expr::Value::integer(UINT64_MAX), a.place(0));
  store(Scalar::u64, expr::Value::integer(UINT64_MAX - 1), b.place(0));
  EXPECT_EQ(compare(output_of(a), output_of(b), {}).mismatches, 1U);
}

// What two launches leave in four bytes, of which the kernel writes the first `written`.
std::array<Arrays, 2> launches_writing(std::size_t written, int value) {
  std::array<Arrays, 2> launches;
  for (std::size_t launch = 0; launch < 2; ++launch) {
    auto bytes = std::make_shared<Array>(Scalar::u8, 4);
    std::ranges::fill(bytes->bytes(), poisons[launch]);
    std::memset(bytes->place(0), value, written);
    launches[launch]["y"] = bytes;
  }
  return launches;
}

TEST(Checks, AValueEqualToOnePoisonCountsAsWritten) {
  const Case subject{
      .arguments = {
          {.name = "y", .access = Access::out, .type = ElementType{Scalar::u8, 1}, .count = 4}}};
  Values values;
  OutputChecker judge(values);
  EXPECT_FALSE(judge.check(subject, {}, launches_writing(3, 0xA5), true).problem);
  EXPECT_FALSE(judge.check(subject, {}, launches_writing(3, 0xA5), false).problem);
  EXPECT_EQ(judge.check(subject, {}, launches_writing(2, 0xA5), false).problem,
            "y[2] is unwritten, and the reference is 165 (1 of 4 differ)");
  EXPECT_EQ(judge.check(subject, {}, launches_writing(4, 0xA5), false).problem,
            "y[3] is 165, and the reference is unwritten (1 of 4 differ)");
}

}  // namespace
}  // namespace xrun

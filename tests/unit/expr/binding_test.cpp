// Binding, and seeded properties of evaluation.
#include <gtest/gtest.h>

#include <atomic>
#include <bit>
#include <cmath>
#include <random>
#include <thread>

#include "support.hpp"

namespace xrun::expr {
namespace {

class CountingBuffer final : public Sequence {
 public:
  explicit CountingBuffer(std::uint64_t size) : size_(size) {}
  [[nodiscard]] std::uint64_t size() const override { return size_; }
  [[nodiscard]] Value at(std::uint64_t index) const override {
    ++reads_;
    return Value::real(static_cast<double>(index));
  }
  [[nodiscard]] std::uint64_t reads() const { return reads_; }

 private:
  std::uint64_t size_;
  mutable std::atomic<std::uint64_t> reads_ = 0;
};

std::string bound_outcome(const std::string& text, const Scope& scope, std::uint64_t i) {
  const Expression bound = Expression::parse(text).bind(scope);
  return outcome_of([&] { return bound.evaluate_at(i); });
}

TEST(Binding, WorksOutConstantPartsOnce) {
  const auto x = std::make_shared<CountingBuffer>(10);
  const auto bound = Expression::parse("sum(k * i + max(v for v in x) for k in range(3))")
                         .bind(MapScope({{"x", Value::sequence(x)}}));
  EXPECT_EQ(bound.evaluate_at(2), Value::real(33));
  EXPECT_EQ(bound.evaluate_at(3), Value::real(36));
  EXPECT_EQ(x->reads(), 10U);
}

TEST(Binding, RaisesOnlyErrorsThatAreReached) {
  const MapScope scope({{"n", Value::integer(0)}});
  EXPECT_EQ(bound_outcome("1 // n if i else 5", scope, 0), "5");
  EXPECT_TRUE(bound_outcome("1 // n if i else 5", scope, 1).starts_with("error: division"));
  EXPECT_EQ(bound_outcome("sum(range(2**33)) if n else i", scope, 4), "4");
  EXPECT_EQ(bound_outcome("sum(i for i in range(4)) + i", scope, 1), "7");
}

TEST(Binding, MultipliesMatricesFromSeveralThreads) {
  constexpr std::uint64_t n = 8;
  const Value matrix = Value::sequence(std::make_shared<CountingBuffer>(n * n));
  const auto bound =
      Expression::parse("sum(a[i // n * n + k] * b[k * n + i % n] for k in range(n))")
          .bind(MapScope({{"a", matrix}, {"b", matrix}, {"n", Value::integer(n)}}));
  std::vector<std::jthread> threads;
  threads.reserve(n);
  for (std::uint64_t row = 0; row < n; ++row) {
    threads.emplace_back([&bound, row] {
      for (std::uint64_t column = 0; column < n; ++column) {
        std::uint64_t sum = 0;
        for (std::uint64_t k = 0; k < n; ++k) sum += (row * n + k) * (k * n + column);
        EXPECT_EQ(bound.evaluate_at(row * n + column).as_integer(), sum);
      }
    });
  }
}

// Each '#' of a form becomes a smaller expression.
std::string random_expression(std::mt19937_64& random, int depth) {
  static const std::vector<std::string> leaves{"i", "n", "k", "0", "1", "3", "2.5", "u", "2**63"};
  static const std::vector<std::string> forms{"(# + #)",
                                              "(# * #)",
                                              "(# // #)",
                                              "(# * # % #)",
                                              "(# - #)",
                                              "(# >> #)",
                                              "(# < # <= #)",
                                              "(# and #)",
                                              "(# or #)",
                                              "(not #)",
                                              "(# if # else #)",
                                              "x[#]",
                                              "sum(x[#:#])",
                                              "min(#, #)",
                                              "sum(# for k in range(# % 4))",
                                              "len([# for k in x if #])",
                                              "any(# for n in x)",
                                              "(# in x)"};
  if (depth == 0 || random() % 5 == 0) return leaves[random() % leaves.size()];
  std::string text;
  for (const char c : forms[random() % forms.size()]) {
    text += c == '#' ? random_expression(random, depth - 1) : std::string(1, c);
  }
  return text;
}

TEST(Properties, BindingNeverChangesAnOutcome) {
  std::mt19937_64 random(1);
  int values = 0;
  for (int trial = 0; trial < 4000; ++trial) {
    const std::string text = random_expression(random, 4);
    const std::uint64_t i = random() % 4;
    const MapScope scope({{"i", Value::integer(i)},
                          {"n", Value::integer(2)},
                          {"u", Value()},
                          {"k", Value::integer(-1)},
                          {"x", Value::list({Value::integer(0), Value::integer(2)})}});
    const std::string plain = outcome(text, scope);
    ASSERT_EQ(bound_outcome(text, scope, i), plain) << text << " at " << i;
    values += plain.starts_with("error") ? 0 : 1;
  }
  EXPECT_GT(values, 1000);
}

TEST(Properties, DivisionFloors) {
  std::mt19937_64 random(2);
  const auto draw = [&] { return static_cast<std::int64_t>(random()) >> (random() % 62); };
  const auto law = Expression::parse(
      "b == 0 or a // b * b + a % b == a and (0 <= a % b < b or b < a % b <= 0)"
      " and ceil_div(a, b) == a // b + (a % b != 0)");
  for (int trial = 0; trial < 5000; ++trial) {
    const Value a = Value::integer(draw());
    const Value b = Value::integer(draw());
    ASSERT_TRUE(law.evaluate(MapScope({{"a", a}, {"b", b}})).as_truth())
        << a.to_string() << ", " << b.to_string();
  }
}

TEST(Properties, RealsReadBack) {
  std::mt19937_64 random(3);
  for (int trial = 0; trial < 5000; ++trial) {
    const Value real = Value::real(std::bit_cast<double>(random()));
    ASSERT_EQ(Expression::parse(real.to_string()).evaluate(MapScope()), real) << real.to_string();
  }
}

TEST(Properties, DamagedTextGivesAValueOrOneLine) {
  std::mt19937_64 random(4);
  const std::string noise = "()[],:.'\"\\ e_x-\xFF";
  int errors = 0;
  for (int trial = 0; trial < 5000; ++trial) {
    std::string text = random_expression(random, 2);
    text[random() % text.size()] = noise[random() % noise.size()];
    const std::string got = outcome(text);
    ASSERT_EQ(got.find('\n'), std::string::npos) << text;
    errors += got.starts_with("error: ") ? 1 : 0;
  }
  EXPECT_GT(errors, 2500);
}

}  // namespace
}  // namespace xrun::expr

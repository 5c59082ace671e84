// Programs, and the reductions that binding works out with them, against the evaluator.
#include "expr/program.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <random>

#include "support.hpp"

namespace xrun::expr {
namespace {

class FormulaBuffer final : public Sequence {
 public:
  FormulaBuffer(std::uint64_t size, Value (*item)(std::uint64_t)) : size_(size), item_(item) {}
  [[nodiscard]] std::uint64_t size() const override { return size_; }
  [[nodiscard]] Value at(std::uint64_t index) const override {
    EXPECT_LT(index, size_);
    ++reads_;
    return item_(index);
  }
  [[nodiscard]] std::uint64_t reads() const { return reads_; }

 private:
  std::uint64_t size_;
  Value (*item_)(std::uint64_t);
  mutable std::uint64_t reads_ = 0;
};

Value wave_item(std::uint64_t k) { return Value::real(std::sin(static_cast<double>(k))); }

Value formula_buffer(std::uint64_t size, Value (*item)(std::uint64_t)) {
  return Value::sequence(std::make_shared<FormulaBuffer>(size, item));
}

Value constant_value(const std::string& text) {
  return Expression::parse(text).evaluate(MapScope());
}

const MapScope& program_scope() {
  static const MapScope scope({
      {"n", Value::integer(10)},
      {"u", Value()},
      {"x", formula_buffer(200, wave_item)},
      {"w", formula_buffer(200, [](auto k) { return Value::integer(Int{k} * 37 % 23 - 9); })},
      {"bad", formula_buffer(9, [](auto k) { return k == 6 ? throw Error("no") : wave_item(k); })},
      {"reals", constant_value("[0.0, -0.0, 1.5, nan, -nan, inf, -inf, -2.0, 1.5, 2.0**63]")},
      {"mixed", constant_value("[1, 1.0, True, -0.0, 0, -7, 2**63, 2.5, 'a', 2**62]")},
      {"edges", constant_value("[0, 1, -1, 2, 3, -7, 63, 64, 2**31, 2**32, 2**53 + 1, 2**63 - 1, "
                               "-2**63, 2**63, True, 0.0, -0.0, 2.0, -2.5, 2.0**53, 2.0**63, "
                               "1e308, inf, -inf, nan, -nan]")},
  });
  return scope;
}

// Tells -0.0 from 0.0, and one NaN from another.
std::string exact_text(const Value& value) {
  if (!value.is(Value::Kind::real)) return value.to_string();
  return value.to_string() + "/" + std::to_string(std::bit_cast<std::uint64_t>(value.as_real()));
}

std::string evaluated_text(const Expression& bound, std::uint64_t i) {
  return outcome_of([&] {
    Value value = bound.evaluate_at(i);
    if (value.is(Value::Kind::sequence) && i < value.as_sequence().size()) {
      value = value.as_sequence().at(i);
    }
    if (value.is(Value::Kind::boolean)) value = Value::integer(value.as_integer());
    return Value::text(exact_text(value));
  });
}

// Checks each answer for the first `count` indices, in both directions, and counts the answers.
std::uint64_t checked_answers(const std::string& text, std::uint64_t count) {
  const Expression bound = Expression::parse(text).bind(program_scope());
  Program program(bound);
  std::uint64_t answers = 0;
  for (std::uint64_t turn = 0; turn < 2 * count; ++turn) {
    const std::uint64_t i = turn < count ? turn : 2 * count - 1 - turn;
    Number number;
    if (!program.run(i, number)) continue;
    ++answers;
    const Value value = number.is_real ? Value::real(number.real) : Value::integer(number.whole);
    EXPECT_EQ(exact_text(value), evaluated_text(bound, i)) << text << " at " << i;
  }
  return answers / 2;
}

// Each '#' of `form` becomes what `part` gives next.
template <typename Part>
std::string filled_form(const std::string& form, const Part& part) {
  std::string text;
  for (const char c : form) text += c == '#' ? part() : std::string(1, c);
  return text;
}

TEST(Program, AnswersTheCommonShapes) {
  for (const char* text : {
           "x",
           "sorted(x)",
           "sorted(w)[i]",
           "2.5",
           "x[-1 - i]",
           "2.5 * x[i] + w[i]",
           "exp(x[i]) if x[i] > 0 else 0",
           "max(x[i], 0)",
           "x[i] / sum(x)",
           "w[i] // -4 + w[i] % -4 + (w[i] >> 1) + w[i] ** 2",
           "clamp(f32(x[i]), -0.5, abs(w[i])) + log(i + 1, 2)",
           "i * 2654435761 % 2**32",
           "x[i - 1] if 0 < i < 50 and not w[i] or i == 7 else -x[i]",
           "sum(x[i // n * n + k] * x[k * n + i % n] for k in range(n))",
           "sum(x[k] * w[i] for k in range(i, 200))",
           "sum(x[k] for k in range(i, 0, -3))",
           "sum(w[:i]) + min(x[i::-1])",
           "w[i] == max(w[i // n * n : (i // n + 1) * n])",
           "sum(exp(v - max(x[i : i + n])) for v in x[i : i + n])",
           "sum(x[a * n + b] for a in range(i % 7) if a != 2 for b in range(a, n))",
           "any(v > 0.99 for v in x[i:]) + all(w[i : i + n])",
           "sum(k * (7 // i) * x[i - 201] if i else k for k in range(n))",
           "sum(k // i + 1 // i for k in range(i))",
           "1 if i < 100 else sum(k * i for k in range(2**33)) + len('a' * i)",
       }) {
    EXPECT_EQ(checked_answers(text, 100), 100U) << text;
  }
}

TEST(Program, LeavesTheRestToTheEvaluator) {
  for (const char* text :
       {"x[i + 200]", "x[-201 - i]", "1 // (i - i)", "i / 0.0", "2**63 - 1 + (i + 1)", "u + i",
        "'a' * i", "[]", "max(x[i:i])", "sum(x[i::0])", "sum(i for v in bad)", "f(i)",
        "sum(i for k in range(2**35))", "sum(i for k in range(2**63 - 2, 2**63 + 2))",
        "sum(1 for k in range(-2**63 + i, 2**63 - 1))", "sum(u * i for k in range(n))"}) {
    EXPECT_EQ(checked_answers(text, 3), 0U) << text;
  }
  EXPECT_EQ(checked_answers("x", 300), 200U);
  EXPECT_EQ(checked_answers("bad[i % 9]", 9), 8U);
  Number number;
  EXPECT_FALSE(Program(Expression::parse("i").bind(MapScope())).run(UINT64_MAX, number));
}

TEST(Program, AgreesOnEveryPairOfEdgeValues) {
  constexpr std::uint64_t size = 26;
  ASSERT_EQ(program_scope().lookup("edges")->as_sequence().size(), size);
  std::vector<std::string> forms{"min(#, #)", "max(#, #)", "-# + ~#", "+# * (not #)"};
  for (const char* op : {"+", "-", "*",  "/",  "//", "%",  "**", "<<", ">>",  "&",
                         "|", "^", "==", "!=", "<",  "<=", ">",  ">=", "and", "or"}) {
    forms.push_back(std::string("# ") + op + " #");
  }
  for (const std::string& form : forms) {
    // The second wrapper sends each pair through a batch.
    for (const char* wrapper : {"#", "max(# for k in range(4))"}) {
      int side = 0;
      const std::string pair = filled_form(form, [&] {
        const std::string index = side++ == 0 ? "i // 26" : "i % 26";
        return "edges[" + index + (wrapper[0] == '#' ? "]" : " + 0 * k]");
      });
      const std::string text = filled_form(wrapper, [&] { return std::string(pair); });
      EXPECT_GT(checked_answers(text, size * size), 0U) << text;
    }
  }
}

TEST(Program, AgreesOnEveryFunction) {
  for (const std::string& name : builtin_function_names()) {
    const bool two = name == "pow" || name == "ceil_div" || name == "bincount";
    const char* rest = name == "clamp" ? ", -1, 2.5)" : two ? ", 3)" : ")";
    checked_answers(name + "(edges[i]" + rest, 26);
    checked_answers(name + "(x[i]" + rest, 70);
  }
}

std::string random_formula(std::mt19937_64& random, int depth) {
  static const std::vector<std::string> leaves{
      "i",   "i",    "k",     "k",    "j",    "0",    "1",    "-3",          "n",
      "2.5", "-0.0", "2**62", "True", "x[k]", "w[j]", "x[i]", "reals[k % n]"};
  static const std::vector<std::string> forms{"(# + #)",
                                              "(# - #)",
                                              "(# * #)",
                                              "(# / #)",
                                              "(# // #)",
                                              "(# * # % #)",
                                              "(# << #)",
                                              "(-#)",
                                              "(# < #)",
                                              "(# <= # != #)",
                                              "(# and #)",
                                              "(# or #)",
                                              "(not #)",
                                              "(# if # else #)",
                                              "x[#]",
                                              "mixed[#]",
                                              "exp(#)",
                                              "min(#, #, #)",
                                              "sum(x[#:#])",
                                              "max(reals[#::#])",
                                              "min(mixed[#:6])",
                                              "sum(# for k in range(n))",
                                              "sum(# for j in range(# % 7))",
                                              "max(# for k in w[#:n])",
                                              "min(# for j in reals)",
                                              "max(# for j in range(5) if #)",
                                              "any(# for k in range(i, 7))",
                                              "all(# for j in mixed)",
                                              "sum(# for k in range(3) for j in range(k, 6))"};
  if (depth == 0 || random() % 6 == 0) return leaves[random() % leaves.size()];
  return filled_form(forms[random() % forms.size()],
                     [&] { return random_formula(random, depth - 1); });
}

TEST(Program, AgreesOnRandomFormulas) {
  std::mt19937_64 random(5);
  std::uint64_t answers = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    const std::string formula = random_formula(random, 1 + trial % 4);
    answers += checked_answers("max(" + formula + " for k in [2] for j in [1])", 4);
    answers += checked_answers(formula, 4);
  }
  EXPECT_GT(answers, 8000U);
}

TEST(Program, FoldsReductionsToTheSameValueAndKind) {
  std::mt19937_64 random(6);
  const std::array<std::string, 5> names{"sum", "min", "max", "any", "all"};
  for (std::size_t trial = 0; trial < 3000; ++trial) {
    const Expression parsed =
        Expression::parse(names.at(trial % 5) + "(" + random_formula(random, 2) +
                          " for i in range(2) for j in [1] for k in range(5))");
    const auto exact = [](const Value& value) { return Value::text(exact_text(value)); };
    ASSERT_EQ(outcome_of([&] { return exact(parsed.bind(program_scope()).evaluate_at(0)); }),
              outcome_of([&] { return exact(parsed.evaluate(program_scope())); }))
        << parsed.text();
  }
}

TEST(Program, WorksOutARowsTotalOnceForTheRow) {
  const auto x = std::make_shared<FormulaBuffer>(100, wave_item);
  Program program(Expression::parse("x[i] / sum(x[i // 10 * 10 : i // 10 * 10 + 10])")
                      .bind(MapScope({{"x", Value::sequence(x)}})));
  Number number;
  for (std::uint64_t i = 0; i < 100; ++i) ASSERT_TRUE(program.run(i, number));
  EXPECT_EQ(x->reads(), 200U);
}

TEST(Sorting, KeepsTheOrderOfZerosAndNans) {
  for (const std::string items :
       {"0.0, nan, -0.0, 1.5, -nan, -inf, -0.0, 0.0, -2.0", "0.1, -0.0, -nan, 0.0, nan, -1e300",
        "3, -2**31, 0", "2**32 - 1, 0, 7", "2**63 - 1, -2**63, 5", "2**64 - 1, 0, 2**63",
        "2**64 - 1, -1", "1, 1.0, 0.5", "True, False"}) {
    // An item of another kind sends the list through the general, stable sort.
    const Value general = constant_value("sorted([-2**100, " + items + "])");
    const Value compact = constant_value("sorted([" + items + "])");
    std::vector<std::string> wanted;
    std::vector<std::string> got;
    for (std::uint64_t k = 0; k < general.as_sequence().size(); ++k) {
      wanted.push_back(exact_text(general.as_sequence().at(k)));
      if (k > 0) got.push_back(exact_text(compact.as_sequence().at(k - 1)));
    }
    std::erase(wanted, outcome("-2**100"));
    EXPECT_EQ(got, wanted) << items;
  }
  EXPECT_EQ(outcome("sorted([])"), "[]");
}

TEST(Sorting, TakesMoreThanAStoredList) {
  constexpr std::uint64_t size = std::uint64_t{1} << 21U;
  const auto shuffled = [](std::uint64_t k) { return Value::integer(k * 2654435761U % size); };
  Program program(
      Expression::parse("sorted(x)").bind(MapScope({{"x", formula_buffer(size, shuffled)}})));
  Number number;
  for (std::int64_t i = 0; i < std::int64_t{size}; ++i) {
    ASSERT_TRUE(program.run(i, number) && number.whole == i) << i;
  }
  EXPECT_TRUE(outcome("sorted(range(2**31))").starts_with("error: sorted() takes up to"));
}

}  // namespace
}  // namespace xrun::expr

// What expressions mean, and how bad ones are refused.
#include <gtest/gtest.h>

#include "support.hpp"

namespace xrun::expr {
namespace {

using Examples = std::vector<std::pair<std::string, std::string>>;

void expect_values(const Examples& examples, const Scope& scope = MapScope()) {
  for (const auto& [text, value] : examples) EXPECT_EQ(outcome(text, scope), value) << text;
}

void expect_errors(const Examples& examples) {
  for (const auto& [text, part] : examples) {
    const std::string got = outcome(text);
    EXPECT_TRUE(got.starts_with("error: ") && got.find(part) != std::string::npos)
        << text.substr(0, 60) << " gave " << got;
  }
}

std::string times(const std::string& text, int count) {
  std::string all;
  for (int done = 0; done < count; ++done) all += text;
  return all;
}

TEST(Language, ReadsLiterals) {
  expect_values({{"010", "10"},
                 {"0xFF_FF", "65535"},
                 {"0b101", "5"},
                 {"0o17", "15"},
                 {"1_000", "1000"},
                 {"1e6", "1000000.0"},
                 {".5e-1", "0.05"},
                 {"0xE+1", "15"},
                 {"True and true", "true"},
                 {R"('\bLD\.')", R"(\bLD\.)"},
                 {R"("a\"b\\c")", R"(a"b\c)"},
                 {R"(r"a\\b")", R"(a\\b)"},
                 {"(1,)", "[1]"},
                 {"[1, 'a', [2.0],]", "[1, 'a', [2.0]]"},
                 {"-inf", "-inf"},
                 {"[]", "[]"}});
}

TEST(Language, FollowsPythonsArithmetic) {
  expect_values({{"-7 // 2", "-4"},
                 {"-7 % 2", "1"},
                 {"7 % -2", "-1"},
                 {"-7.5 // 2", "-4.0"},
                 {"-7.5 % 2", "0.5"},
                 {"1 // 0.1", "9.0"},
                 {"4 / 2", "2.0"},
                 {"-2**2", "-4"},
                 {"2**3**2", "512"},
                 {"2**-1", "0.5"},
                 {"1 + 2 << 1 | 1 ^ 3 & 2", "7"},
                 {"10 - 3 - 2", "5"},
                 {"~5", "-6"},
                 {"-1 >> 200", "-1"},
                 {"True + True", "2"},
                 {"2**64 - 1", "18446744073709551615"},
                 {"1e3 >> 1", "500"},
                 {"(2**64 - 1) * (2**64 - 1) % 2**64", "1"},
                 {"(2**64 - 1) * (2**64 - 2) & 0xFF", "2"},
                 {"'ab' * 2 + 'c'", "ababc"},
                 {"2 * [1] + [2]", "[1, 1, 2]"}});
}

TEST(Language, ComparesAndShortCircuits) {
  expect_values({{"1 < 2 <= 2 != 3", "true"},
                 {"3 < 2 < 1 / 0", "false"},
                 {"0 and 1 / 0", "0"},
                 {"0 or 'a'", "a"},
                 {"not 1 == 2", "true"},
                 {"1 if 2 else 1 / 0", "1"},
                 {"2**53 + 1 > 2.0**53", "true"},
                 {"nan == nan", "false"},
                 {"1 == '1'", "false"},
                 {"'a' in ('a', 'b')", "true"},
                 {"'90' not in 'sm_90'", "false"},
                 {"[1, 2] < [1, 3]", "true"},
                 {"[1] == [1.0]", "true"}});
}

TEST(Language, IndexesSlicesAndLoops) {
  expect_values({{"[1, 2, 3][-1]", "3"},
                 {"range(10)[7:1:-2]", "[7, 5, 3]"},
                 {"'abc'[::-1]", "cba"},
                 {"range(5)[-2:99]", "[3, 4]"},
                 {"range(10**18)[-1]", "999999999999999999"},
                 {"[a * b for a in range(3) if a for b in range(a + 1)]", "[0, 1, 0, 2, 4]"},
                 {"[[k for k in range(k)] for k in [1, 2]]", "[[0], [0, 1]]"},
                 {"[(k for k in [1])]", "[[1]]"},
                 {"sum(range(9)[1::3])", "12"},
                 {"sum(1 for k in range(2**20 + 1))", "1048577"},
                 {"any(1 / k for k in [1, 0])", "true"}});
}

TEST(Language, HasTheUsualFunctions) {
  expect_values(
      {{"[min(3, 1, 2), max([1, 5]), abs(-2), len('abc'), sum([])]", "[1, 5, 2, 3, 0]"},
       {"[ceil_div(7, 2), ceil_div(-7, 2), ceil_div(1e3, 8)]", "[4, -3, 125]"},
       {"[floor(-1.5), ceil(1.2), int(-1.9), round(2.5), round(2.675, 2)]", "[-2, 2, -1, 2, 2.67]"},
       {"[sqrt(-1), log(0), log2(8), log10(100), exp(0)]", "[nan, -inf, 3.0, 2.0, 1.0]"},
       {"[round(f, 3) for f in [sin(1), cos(1), tan(1), tanh(1), erf(1), log(9, 3), pi]]",
        "[0.841, 0.54, 1.557, 0.762, 0.843, 2.0, 3.142]"},
       {"[bit_length(2**64), bit_length(0), popcount(2**65 - 1)]", "[65, 0, 65]"},
       {"[clamp(5, 0, 3), pow(2, 5), float(1), all([])]", "[3, 32, 1.0, true]"},
       {"[f32(2**24 + 1), bits_of_f32(1), f32_of_bits(0xC0000000)]",
        "[16777216.0, 1065353216, -2.0]"},
       {"bincount([2, 0, 2], 4)", "[1, 0, 2, 0]"},
       {"sorted([3, nan, 1.5])", "[1.5, 3, nan]"}});
}

TEST(Language, SpreadsUnknownWithThreeValuedLogic) {
  const MapScope scope({{"u", Value()}});
  for (const char* text :
       {"u + 1", "-u", "u < 1", "not u", "u and True", "False or u", "1 if u else 2", "max(1, u)",
        "sqrt(u)", "u.x", "[1][u]", "[1][u:]", "1 in [u]", "any([0, u])", "sum(range(u))",
        "len([1 for k in [1] if u])", "1 < 2 < u", "sorted([u])", "[u] == [1]"}) {
    EXPECT_EQ(outcome(text, scope), "unknown") << text;
  }
  expect_values({{"u and False", "false"},
                 {"u or True", "true"},
                 {"all([u, 0])", "false"},
                 {"any([u, 1])", "true"},
                 {"u < 2 < 1", "false"},
                 {"1 in [u, 1]", "true"}},
                scope);
}

TEST(Language, NamesTheCauseOfAnError) {
  expect_errors({{"1 / 0", "division by zero"},
                 {"1.0 % 0", "division by zero"},
                 {"0**-1", "division by zero"},
                 {"2**127", "overflows"},
                 {"1 << 127", "overflows"},
                 {"(-2)**127 // -1", "overflows"},
                 {"abs((-2)**127)", "overflows"},
                 {"int(inf)", "overflows"},
                 {times("9", 40), "overflows"},
                 {"1 << -1", "shift"},
                 {"range(2.5)", "whole number is needed, not 2.5"},
                 {"[1][1]", "out of range"},
                 {"1.0f", "no suffix"},
                 {"1__0", "not a number"},
                 {"1 && 2", "write 'and'"},
                 {"'a", "quote"},
                 {"(1", "')' is missing"},
                 {"1 2", "column 3"},
                 {"", "missing"},
                 {"x", "unknown name 'x'"},
                 {"f(1)", "unknown function 'f'"},
                 {"'a' - 1", "does not work"},
                 {"'a' < 1", "cannot compare"},
                 {"min([])", "no items"},
                 {"sqrt(1, 2)", "takes 1 argument, not 2"},
                 {"range(1, 2, 0)", "step"},
                 {"popcount(-1)", "mask"}});
}

TEST(Language, RefusesRunaways) {
  expect_errors({{times("(", 5000) + "1", "nests"},
                 {times("-", 5000) + "1", "nests"},
                 {times("not ", 5000) + "1", "nests"},
                 {times("2**", 5000) + "1", "nests"},
                 {times("1+", 5000) + "1", "chains"},
                 {"x" + times(".y", 5000), "chains"},
                 {"[1 for k in x" + times(" if 1", 5000) + "]", "chains"},
                 {times(" ", 70000), "characters"},
                 {"[0] * 10**30", "list would have"},
                 {"[k for k in range(10**9)]", "list would have"},
                 {"'a' * 10**9", "text would be"},
                 {"sum(range(10**18))", "past the limit"},
                 {"range(2**100)", "2**64"}});
}

class ObjectScope : public MapScope {
 public:
  ObjectScope() : MapScope({{"thing", Value::handle(7)}, {"pi", Value::integer(3)}}) {}
  [[nodiscard]] std::optional<Value> attribute(const Value& object,
                                               const std::string& field) const override {
    return field == "size" ? std::optional(Value::integer(object.as_handle())) : std::nullopt;
  }
  [[nodiscard]] std::optional<Value> call(const std::string& /*function*/,
                                          std::span<const Value> arguments) const override {
    return arguments.back();
  }
};

TEST(Language, AsksTheScope) {
  expect_values({{"last(1, thing).size + pi", "10"}}, ObjectScope());
  EXPECT_NE(outcome("thing.weight", ObjectScope()).find("no field 'weight'"), std::string::npos);
  const auto parsed = Expression::parse("f(a) if b else sum(g(k, c, a) for k in d) + k");
  EXPECT_EQ(parsed.names(), (std::vector<std::string>{"a", "b", "c", "d", "k"}));
  EXPECT_EQ(parsed.foreign_functions(), (std::vector<std::string>{"f", "g"}));
}

}  // namespace
}  // namespace xrun::expr

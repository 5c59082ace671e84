// Checking claims before a run, and deciding them from rows.
#include "claims/claims.hpp"

#include <gtest/gtest.h>

#include "../stats/made_rows.hpp"

namespace xrun::made {
namespace {

Experiment claiming(const std::string& test, std::optional<std::string> when = {}) {
  return {.name = "demo",
          .variants = {"a", "b", "c", "odd-name"},
          .settings = {"n", "BLOCK", "MODE"},
          .claims = {{"it is so", test, std::move(when), {"spec.yaml", 7}}}};
}

std::vector<TestResult> results_of(const Experiment& experiment, const std::vector<Row>& rows) {
  const auto listing = [](const Row& of, Listing kind) -> std::optional<std::string> {
    if (of.variant != "a") return std::nullopt;
    return kind == Listing::ptx ? "call.uni f;\n" : "LDL R1\nSTL R2\nLDL.64 R3\n";
  };
  return evaluate_tests(experiment, split_groups(rows), listing).claims;
}

// The outcome in each group.
std::string decided(const std::vector<Row>& rows, const std::string& test,
                    std::optional<std::string> when = {}) {
  const Experiment experiment = claiming(test, std::move(when));
  std::vector<std::string> words;
  for (const TestResult& result : results_of(experiment, rows))
    words.push_back(word(result.outcome));
  return join(words, " ");
}

// `b` beats `a` at 64 and loses at 128. Only `a` has 256, and `c` sweeps nothing.
std::vector<Row> block_sweep() {
  const auto config = [](const char* variant, int mode, int block, double time_us) {
    return row(variant, time_us, {number("MODE", mode), number("BLOCK", block)});
  };
  return group({config("a", 0, 64, 100), config("a", 0, 128, 50), config("a", 0, 256, 70),
                config("b", 1, 64, 80), config("b", 1, 128, 60), config("c", 2, 32, 500)});
}

TEST(Claims, RefusesMistakesBeforeARun) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"faster(a, nobody)", "unknown variant 'nobody'"},
      {"a.register < 9", "did you mean 'registers'"},
      {"fastr(a, b)", "did you mean 'faster'"},
      {"BLOK > 1", "did you mean 'BLOCK'"},
      {"count(a, '(') > 0", "not a regular expression"},
      {"a.spills ==", "unexpected end"},
      {"faster(a)", "takes 2 arguments"},
      {"a < b", "add a field"},
      {"best(a) < 1", "add a field"},
      {"registers < 9", "each.registers"},
      {"at(a, 'BLOK', 1).spills", "unknown define"},
      {"at(a, BLOCK, 1).spills", "in quotes"},
      {"faster(a.time_us, b)", "name a variant here"}};
  for (const auto& [test, part] : mistakes) {
    for (const Experiment& experiment : {claiming(test), claiming("True", test)}) {
      try {
        validate_tests(experiment);
        ADD_FAILURE() << test << " passed";
      } catch (const InputError& error) {
        EXPECT_TRUE(contains(error.what(), "spec.yaml:7: ") && contains(error.what(), part))
            << error.what();
      }
    }
  }
}

TEST(Claims, TellsWhatARunMustProvide) {
  using Pairs = decltype(TestNeeds::timed_pairs);
  const TestNeeds needs = needs_of(claiming("slower(best(b), a.cuda) and count(c, 'LDL') == 0"));
  EXPECT_EQ(needs.timed_pairs, (Pairs{{"a", "b"}}));
  EXPECT_EQ(needs.variants, (std::vector<std::string>{"b", "a", "c"}));
  EXPECT_TRUE(needs.assembly);
  EXPECT_EQ(needs_of(claiming("c.time_us < 2 * a.time_us")).timed_pairs, (Pairs{{"a", "c"}}));
  EXPECT_EQ(needs_of(claiming("all(faster(a, v) for v in [b, c])")).timed_pairs.size(), 3U);
  const TestNeeds untimed = needs_of(claiming("count_ptx(a, 'call') < 'odd-name'.registers"));
  EXPECT_TRUE(untimed.timed_pairs.empty());
  EXPECT_FALSE(untimed.assembly);
}

TEST(Claims, PairsCasesAtEqualDefines) {
  const auto rows = block_sweep();
  EXPECT_EQ(decided(rows, "faster(b, a)"), "refuted");
  EXPECT_EQ(decided(rows, "faster(b, a)", "BLOCK == 64"), "holds");
  EXPECT_EQ(decided(rows, "faster(b, a)", "BLOCK == 1"), "");
  EXPECT_EQ(decided(rows, "faster(a, b)", "BLOCK == 256"), "unknown");
  EXPECT_EQ(decided(rows, "not same(a, b)"), "holds");
  EXPECT_EQ(decided(rows, "slower(c, a)", "BLOCK > 64"), "holds");
  EXPECT_EQ(decided(rows, "faster(best(a), best(b)) and best(each).BLOCK == 128"), "holds");
  EXPECT_EQ(decided(rows, "faster(at(a, 'BLOCK', 2 * BLOCK), a)", "BLOCK == 64"), "holds");
  EXPECT_EQ(decided(rows, "all(faster(v, c) for v in [a, b])"), "holds");
  EXPECT_EQ(decided(rows, "each.time_us < 400"), "refuted");
  EXPECT_EQ(decided(rows, "each.time_us < 400", "MODE != 2"), "holds");
}

TEST(Claims, KeepsTheFiguresThatDecided) {
  const auto rows = block_sweep();
  const Experiment experiment = claiming("b.time_us < 90 and faster(b, a)");
  const TestResult result = results_of(experiment, rows).at(0);
  EXPECT_EQ(result.pairings, 2U);
  EXPECT_EQ(result.agreeing, 1U);
  EXPECT_EQ(to_string(result.evidence.defines), "BLOCK=128");
  EXPECT_EQ(to_string(result.evidence.figures), "b.time_us=60.0");
  EXPECT_EQ(result.evidence.comparisons.at(0).first, "b / a");
  EXPECT_NEAR(*result.evidence.comparisons.at(0).second.ratio, 1.2, 1e-9);
}

TEST(Claims, IsUnknownAndNeverFalseWithoutAFigure) {
  auto rows = group({row("a", 100), row("b", 101, {}, 0.2)});
  for (const char* test : {"a.registers < 9", "not a.spills", "faster(a, b)", "not same(a, b)",
                           "faster(a, c)", "same_code(a, b)", "count(b, 'LDL') == 0",
                           "same(a.cuda, a.opencl)", "1 / (a.time_us - 100) > 0"}) {
    EXPECT_EQ(decided(rows, test), "unknown") << test;
  }
  EXPECT_EQ(decided(rows, "a.spills and a.status != 'ok'"), "refuted");
  EXPECT_EQ(decided(rows, R"(count(a, "^LDL\b") == 2 and count_ptx(a, "call") == 1)"), "holds");
  rows[1].resources.registers = 40;
  EXPECT_EQ(decided(rows, "each.registers < 32"), "refuted");
  EXPECT_EQ(decided(rows, "each.registers < 64"), "unknown");
}

TEST(Claims, FindsTwinsAndLimitsGroups) {
  auto rows = group({row("a", 100)});
  add_on("opencl", group({row("a", 150)}), rows);
  EXPECT_EQ(decided(rows, "faster(a.cuda, a.opencl)"), "holds holds");
  EXPECT_EQ(decided(rows, "a.time_us < 120"), "holds refuted");
  EXPECT_EQ(decided(rows, "a.time_us < 120", "backend == 'opencl' and on_device"), "refuted");
  rows[1].device = "Another GPU";
  EXPECT_EQ(decided(rows, "faster(a.cuda, a.opencl)"), "unknown unknown");
}

}  // namespace
}  // namespace xrun::made

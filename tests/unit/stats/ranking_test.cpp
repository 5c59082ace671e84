// Comparing rows, and finding a group's finalists.
#include "stats/ranking.hpp"

#include <gtest/gtest.h>

#include "made_rows.hpp"

namespace xrun::made {
namespace {

TEST(Ranking, PairsRoundsOnlyWithinOneBatch) {
  // The noise is common to both, so it cancels only in shared rounds.
  auto rows = group({row("base", 200), row("a", 100, {}, 0.1), row("b", 103, {}, 0.1)});
  EXPECT_EQ(compare(rows[1], rows[2], 0.01).verdict, Verdict::faster);
  rows[2].batch = "second";
  EXPECT_EQ(compare(rows[1], rows[2], 0.01).verdict, Verdict::unclear);
}

TEST(Ranking, GoesByRatiosWhereBatchesDrifted) {
  auto rows = group({row("base", 100), row("a", 80)});
  Row late = group({row("base", 200), row("b", 120)})[1];
  late.batch = "second";
  rows.push_back(late);
  const Comparison comparison = compare(rows[2], rows[1], 0.01);
  EXPECT_EQ(comparison.verdict, Verdict::faster);
  EXPECT_NEAR(*comparison.ratio, 0.75, 1e-9);
  EXPECT_EQ(compare(rows[0], rows[2], 0.01).verdict, Verdict::slower);
  EXPECT_EQ(best_cases_of(rows, 0.01).best->variant, "b");
}

TEST(Ranking, AllowsForDriftBetweenBackends) {
  const auto verdict_for = [](double time_us, double noise) {
    Row twin = row("a", time_us, {}, noise);
    twin.backend = "opencl";
    return compare(twin, row("a", 100), 0.01).verdict;
  };
  EXPECT_EQ(verdict_for(104, 0.001), Verdict::same);
  EXPECT_EQ(verdict_for(110, 0.001), Verdict::slower);
  EXPECT_EQ(verdict_for(90, 0.001), Verdict::faster);
  EXPECT_EQ(verdict_for(110, 0.1), Verdict::unclear);
}

TEST(Ranking, NeverSeparatesEqualCode) {
  auto rows = group({row("a", 100), row("b", 90)});
  for (Row& each : rows) each.code_kind = each.code_digest = "machine";
  EXPECT_EQ(compare(rows[1], rows[0], 0.01).verdict, Verdict::unclear);
  EXPECT_EQ(best_cases_of(rows, 0.01).tied, RowList{rows.data()});
}

TEST(Ranking, SortsTheBestCasesAndPassesOverWrongCases) {
  auto rows = group({row("slow", 200), row("wrong", 10), row("best", 100), row("tie", 100.2),
                     row("noisy", 101, {}, 0.2), failed("broken", Status::crashed, "fault")});
  rows[1].status = Status::mismatch;
  const BestCases best_cases = best_cases_of(rows, 0.01);
  EXPECT_EQ(best_cases.best, &rows[2]);
  EXPECT_EQ(best_cases.tied, RowList{&rows[3]});
  EXPECT_EQ(best_cases.unclear, RowList{&rows[4]});
  EXPECT_EQ(best_cases.slower, RowList{rows.data()});
}

TEST(Ranking, TrustsNoSmallLeadUntilTheFinalistsShareABatch) {
  auto rows = group({row("base", 200), row("a", 100), row("b", 103), row("c", 120)});
  rows[2].batch = rows[3].batch = "second";
  const BestCases apart = best_cases_of(rows, 0.01);
  EXPECT_FALSE(apart.timed_together);
  EXPECT_EQ(apart.unclear, RowList{&rows[2]});
  EXPECT_EQ(apart.slower, (RowList{&rows[3], rows.data()}));

  rows[1].retimed_among = 2;  // by a shard
  EXPECT_FALSE(best_cases_of(rows, 0.01).timed_together);
  rows[1].retimed_among = 4;
  EXPECT_TRUE(best_cases_of(rows, 0.01).timed_together);
  EXPECT_TRUE(best_cases_of(rows, 0.01).unclear.empty());
}

TEST(Ranking, NeverRanksThroughAMuchSlowerBaseline) {
  auto rows = group({row("base", 1000), row("quick", 90)});
  // The baseline was disturbed in this batch, and the short kernel was not.
  Row late = group({row("base", 2500), row("lucky", 100)})[1];
  late.batch = "second";
  rows.push_back(late);
  EXPECT_EQ(ranked(rows_of(rows)), (RowList{&rows[1], &rows[2], rows.data()}));
  const Comparison comparison = compare(rows[2], rows[1], 0.01);
  EXPECT_NEAR(*comparison.ratio, 100.0 / 90, 1e-9);
  EXPECT_EQ(comparison.verdict, Verdict::unclear);
}

TEST(Ranking, ComparesACaseThatStoppedEarlyOverTheRoundsThatItRan) {
  auto rows = group({row("base", 1000), row("stopped", 110), row("fastest", 100)});
  rows[2].samples_us.resize(40, 203);  // the machine became busy
  rows[2].time_us = 200;
  rows[0].samples_us.resize(40, 2003);
  rows[0].time_us = 2000;
  EXPECT_EQ(ranked(rows_of(rows)), (RowList{&rows[2], &rows[1], rows.data()}));
}

TEST(Ranking, NeverComparesARatioWithATime) {
  auto rows = group({row("base", 1), row("slow", 3), row("quick", 0.5)});
  rows[1].batch = "second";
  rows[1].ratio = 0.3;
  rows[2].ratio.reset();
  EXPECT_EQ(ranked(rows_of(rows)), (RowList{&rows[2], rows.data(), &rows[1]}));
}

TEST(Ranking, DoesNotMixRatiosToDifferentBaselines) {
  auto rows = group({row("base", 200), row("quick", 100), row("slow", 150)});
  rows[2].baseline_digest = "a slower one";
  rows[2].batch = "second";
  rows[2].ratio = 0.1;
  rows[2].ratio_ci = {0.099, 0.101};
  EXPECT_EQ(best_cases_of(rows, 0.01).best, &rows[1]);
  EXPECT_EQ(compare(rows[2], rows[1], 0.01).verdict, Verdict::slower);
}

TEST(Ranking, GivesNoRatioBelowTheTimersResolution) {
  const Comparison comparison = compare_unpaired(row("a", 0.2), row("b", 0), 0.01);
  EXPECT_FALSE(comparison.ratio);
  EXPECT_EQ(comparison.verdict, Verdict::same);
}

}  // namespace
}  // namespace xrun::made

// Verdicts on seeded noise, drift and outliers, sampled as a run samples them.
#include "stats/statistics.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <numeric>
#include <random>

#include "stats/stopping.hpp"

namespace xrun {
namespace {

// Not the library's distributions, which differ between its implementations.
class Noise {
 public:
  explicit Noise(std::uint64_t seed) : engine_(seed) {}
  double uniform() { return (static_cast<double>(engine_() >> 11U) + 0.5) * 0x1p-53; }
  double skewed() { return -std::log(uniform()); }

 private:
  std::mt19937_64 engine_;
};

Row timed_row(std::vector<double> samples, double floor = 3) {
  return {.vendor = "nvidia", .floor_us = floor, .samples_us = std::move(samples)};
}

// The share of 1,000 comparisons with each verdict. `disturb` turns a true time into a sample.
std::map<Verdict, double> verdict_shares(
    double ratio, const std::function<double(double, double, Noise&)>& disturb) {
  std::map<Verdict, double> shares;
  Noise noise(7);
  for (int trial = 0; trial < 1000; ++trial) {
    std::vector<Series> rows(2, {.timer = {3, true}});
    std::vector<std::size_t> active{0, 1};
    double clock = 0;
    for (auto look = next_look(0); look && !active.empty(); look = next_look(*look)) {
      while (rows[0].samples_us.size() < *look) {
        const std::size_t first = noise.uniform() < 0.5 ? 0 : 1;
        for (const std::size_t turn : {first, 1 - first}) {
          rows[turn].samples_us.push_back(3 +
                                          disturb(turn == 0 ? 100 : 100 * ratio, ++clock, noise));
        }
      }
      active = still_undecided(rows, active, 0, {}, 0.01);
    }
    shares[compare_series(rows[1], rows[0], 0.01).verdict] += 0.001;
  }
  return shares;
}

TEST(Statistics, TheIntervalHoldsTheMedian99TimesIn100) {
  Noise noise(1);
  for (const std::size_t count : {8U, 12U, 27U, 135U}) {
    int held = 0;
    for (int trial = 0; trial < 4000; ++trial) {
      std::vector<double> values(count);
      for (double& value : values) value = noise.skewed();
      const Interval interval = median_interval(values).value();
      held +=
          static_cast<int>(interval[0] <= std::numbers::ln2 && std::numbers::ln2 <= interval[1]);
    }
    EXPECT_GE(held, 3945) << count;
    EXPECT_LT(held, 4000) << count;
  }
}

TEST(Statistics, TheIntervalUsesTheSignTestsRanks) {
  std::vector<double> ranks(100);
  std::iota(ranks.begin(), ranks.end(), 1);
  EXPECT_EQ(median_interval(ranks), (Interval{37, 64}));
  EXPECT_EQ(median_interval(std::span(ranks).first(12)), (Interval{2, 11}));
  EXPECT_EQ(median_interval(std::span(ranks).first(8)), (Interval{1, 8}));
  EXPECT_FALSE(median_interval(std::span(ranks).first(7)));
}

TEST(Statistics, DriftMakesNoWinner) {
  auto shares = verdict_shares(1, [](double time, double clock, Noise& noise) {
    return time * (1.6 + 0.6 * std::sin(clock / 40)) * (1 + 0.01 * noise.skewed());
  });
  EXPECT_LE(shares[Verdict::faster] + shares[Verdict::slower], 0.005);
  EXPECT_GE(shares[Verdict::same], 0.9);
}

TEST(Statistics, OutliersNeitherMakeNorHideAWinner) {
  const auto spiky = [](double time, double /*clock*/, Noise& noise) {
    return time * (noise.uniform() < 0.1 ? 10 : 1) + 0.5 * noise.skewed();
  };
  auto equal = verdict_shares(1, spiky);
  EXPECT_LE(equal[Verdict::faster] + equal[Verdict::slower], 0.005);
  EXPECT_GE(verdict_shares(1.02, spiky)[Verdict::slower], 0.95);
  EXPECT_GE(verdict_shares(0.98, spiky)[Verdict::faster], 0.95);
}

TEST(Statistics, ADifferenceWithinTheTimersResolutionIsTheSame) {
  const Comparison result =
      compare_paired(timed_row(std::vector(8, 5.5)), timed_row(std::vector(8, 5.0)), 0.01);
  EXPECT_EQ(result.ratio, 1.25);
  EXPECT_EQ(result.verdict, Verdict::same);
}

TEST(Statistics, ABaselineBelowTheResolutionGivesAVerdictButNoRatio) {
  const Comparison result =
      compare_paired(timed_row(std::vector(8, 50.0)), timed_row(std::vector(8, 2.9)), 0.01);
  EXPECT_FALSE(result.ratio);
  EXPECT_EQ(result.verdict, Verdict::slower);
}

TEST(Statistics, EachCaseLosesTheFloorOfItsOwnSteps) {
  const Comparison result =
      compare_paired(timed_row(std::vector(8, 19.0), 9), timed_row(std::vector(8, 13.0)), 0.01);
  EXPECT_EQ(result.ratio, 1);
  EXPECT_EQ(result.verdict, Verdict::same);
}

Series series_of(std::vector<double> samples_us) { return {std::move(samples_us), {3, true}}; }

TEST(Stopping, AClearLoserStopsWhileTheFinalistsGoOn) {
  const std::vector cases{series_of(std::vector(8, 103.0)), series_of(std::vector(8, 203.0)),
                          series_of({98, 108, 98, 108, 98, 108, 98, 108})};
  const std::vector<std::size_t> all{0, 1, 2};
  EXPECT_EQ(still_undecided(cases, all, 0, {}, 0.01), (std::vector<std::size_t>{0, 2}));
}

TEST(Stopping, ACaseThatTiesWithTheFastestRunsAsLongAsItDoes) {
  const std::vector cases{series_of(std::vector(8, 1003.0)), series_of(std::vector(8, 103.0)),
                          series_of(std::vector(8, 103.1)),
                          series_of({98, 118, 98, 118, 98, 118, 98, 118})};
  const std::vector<std::size_t> all{0, 1, 2, 3};
  EXPECT_EQ(still_undecided(cases, all, 0, {}, 0.01), all);
}

TEST(Stopping, NoticesThatTheMachineSlowedAfterACaseStopped) {
  std::vector cases{series_of(std::vector(27, 103.0)), series_of(std::vector(8, 153.0))};
  const std::vector<std::size_t> active{0};
  EXPECT_FALSE(stopped_too_early(cases, active, 0));
  std::fill(cases[0].samples_us.begin() + 8, cases[0].samples_us.end(), 143.0);
  EXPECT_TRUE(stopped_too_early(cases, active, 0));
}

}  // namespace
}  // namespace xrun

// Power from a counter's steps, the energy of a launch, and ranking by it.
#include "stats/energy.hpp"

#include <gtest/gtest.h>

#include "stats/ranking.hpp"

namespace xrun {
namespace {

Row row_drawing(double time_us, const EnergyReading& reading) {
  Row row{.vendor = "nvidia",
          .time_us = time_us,
          .floor_us = 3,
          .samples_us = std::vector(9, time_us + 3),
          .batch = "b",
          .objective = Objective::energy};
  add_energy(reading, row);
  return row;
}

TEST(Energy, PowerIsTheSlopeAndItsSpreadGrowsWithScatter) {
  std::vector<CounterStep> steps{{0.03, 0}, {0.13, 3e4}, {0.23, 6e4}, {0.33, 9e4}, {0.43, 12e4}};
  EXPECT_NEAR(power_of(steps).watts, 300, 1e-6);
  EXPECT_LT(power_of(steps).spread, 1e-6);
  steps[2].energy_mj += 1500;
  EXPECT_NEAR(power_of(steps).watts, 300, 1e-6);
  EXPECT_NEAR(power_of(steps).spread, 0.0245, 1e-4);
}

TEST(Energy, StepsThatWereSeenLateDoNotChangeThePower) {
  std::vector<CounterStep> steps{{0, 0}, {0.103, 5e4}, {0.2, 10e4}, {0.304, 15e4}, {0.404, 20e4}};
  EXPECT_NEAR(power_of(steps).watts, 500, 1e-6);
  for (CounterStep& step : steps) step.at_s *= 1.25;
  EXPECT_NEAR(power_of(steps).watts, 400, 5);
}

TEST(Energy, TheSpreadHoldsTheDoubtAboutTheTimeThatIsCharged) {
  const Row unsteady = row_drawing(1000, {{500, 0}, 2000, 2003, false, 500});
  EXPECT_EQ(unsteady.energy_spread, 0.25);
  Row one_sample{.time_us = 100, .samples_us = {100}};
  add_energy({{500, 0.01}, 100, 100}, one_sample);
  EXPECT_EQ(one_sample.energy_spread, std::nullopt);
  EXPECT_EQ(compare_energies(one_sample, row_drawing(150, {{500, 0}, 150, 153}), 0.01).verdict,
            Verdict::unclear);
}

TEST(Energy, ALaunchIsChargedTheLongerOfItsTimes) {
  const Row throttled = row_drawing(1000, {{500, 0.01}, 1101, 1103});
  EXPECT_EQ(throttled.energy_mj, 550);
  EXPECT_TRUE(throttled.warnings.empty());
  const Row skipping = row_drawing(1000, {{500, 0.01}, 10, 12});
  EXPECT_EQ(skipping.energy_mj, 500);
  EXPECT_EQ(skipping.warnings.size(), 1);
  const Row mostly_idle = row_drawing(2, {{100, 0.01}, 6, 5});
  EXPECT_EQ(mostly_idle.energy_mj, 0.2);
  EXPECT_EQ(mostly_idle.warnings.size(), 1);
  EXPECT_FALSE(row_drawing(0, {{100, 0.01}, 6, 3}).energy_mj);
}

TEST(Energy, ASlowerCaseWinsIfItDrawsLessAndSmallGapsDecideNothing) {
  const auto drawing = [](double time_us, double watts, double spread) {
    return row_drawing(time_us, {{watts, spread}, time_us, time_us + 3});
  };
  const std::vector rows{drawing(100, 600, 0.005), drawing(150, 300, 0.005),
                         drawing(150, 303, 0.005), drawing(150, 330, 0.2)};
  const BestCases finalists = best_cases_of(Group(rows), 0.01);
  EXPECT_EQ(finalists.best, &rows[1]);
  EXPECT_EQ(finalists.tied, RowList{&rows[2]});
  EXPECT_EQ(finalists.unclear, RowList{&rows[3]});
  EXPECT_EQ(finalists.slower, RowList{rows.data()});
}

}  // namespace
}  // namespace xrun

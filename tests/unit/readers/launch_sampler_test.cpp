// Only launches that are both many and short go untimed.
#include <gtest/gtest.h>

#include <thread>

#include "opencl/sampling.hpp"

namespace xrun::hooks {
namespace {

int timed_of(LaunchSampler& sampler, int launches, std::uint64_t time_ns) {
  int timed = 0;
  for (int launch = 0; launch < launches; ++launch) {
    if (sampler.next() == Turn::passed_over) continue;
    sampler.add_time(time_ns);
    ++timed;
  }
  return timed;
}

TEST(LaunchSampler, TimesASampleOfManyShortLaunchesUntilTheyGrowLong) {
  LaunchSampler sampler;
  EXPECT_EQ(timed_of(sampler, 2000, 3000), 2000);
  EXPECT_NEAR(timed_of(sampler, 17000, 3000), 1000, 150);
  timed_of(sampler, 1000, 100'000'000);
  EXPECT_EQ(timed_of(sampler, 100, 100'000'000), 100);
}

TEST(LaunchSampler, SamplesTheLaunchesOfThreadsThatEachLaunchOnce) {
  LaunchSampler sampler;
  timed_of(sampler, 2000, 3000);
  int timed = 0;
  for (int launch = 0; launch < 340; ++launch)
    std::thread([&] { timed += timed_of(sampler, 1, 3000); }).join();
  EXPECT_NEAR(timed, 20, 15);
}

TEST(LaunchSampler, TimesEachLongLaunch) {
  LaunchSampler sampler;
  EXPECT_EQ(timed_of(sampler, 5000, 60'000), 5000);
}

}  // namespace
}  // namespace xrun::hooks

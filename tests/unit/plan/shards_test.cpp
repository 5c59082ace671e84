// Shards of seeded random runs.
#include "plan/shards.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <random>
#include <set>

namespace xrun {
namespace {

TEST(Shards, GiveEachCaseOnceAndDifferByAtMostOne) {
  std::mt19937 random(5);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<std::size_t> sizes(1 + random() % 6);
    for (std::size_t& size : sizes) size = 1 + random() % (trial % 2 == 0 ? 4 : 400);
    const std::size_t total = std::reduce(sizes.begin(), sizes.end());
    const std::uint64_t count = 1 + random() % 12;
    std::set<std::pair<std::size_t, std::uint32_t>> seen;
    for (std::uint64_t index = 1; index <= count; ++index) {
      const std::size_t before = seen.size();
      const auto dealt = deal_cases(sizes, {index, count});
      for (std::size_t group = 0; group < dealt.size(); ++group) {
        for (const std::uint32_t one : dealt[group]) ASSERT_TRUE(seen.emplace(group, one).second);
      }
      EXPECT_LE(seen.size() - before - total / count, 1U);
    }
    EXPECT_EQ(seen.size(), total);
  }
}

}  // namespace
}  // namespace xrun

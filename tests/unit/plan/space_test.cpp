// Spaces that `where` prunes: their counts, their order and their draws.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "common/locks.hpp"
#include "plan/case_space.hpp"
#include "spec/load.hpp"

namespace xrun {
namespace {

class Spaces : public testing::Test {
 protected:
  const PlannedGroup& plan(const std::string& text, std::optional<std::uint64_t> budget = {}) {
    write_file(folder.path() / "k.cu", "");
    LoadOptions options{.backends = {"cuda"}};
    if (budget) options.budget = Budget{.cases = budget};
    spec = parse_spec(text + "\nkernel: {name: k, cuda: k.cu}\nlaunch: {grid: 1, block: 1}",
                      folder.path() / "s.yaml", options);
    groups = plan_groups(spec, target);
    return groups.at(0);
  }
  std::string refusal(const std::string& text, std::optional<std::uint64_t> budget = {}) {
    try {
      plan(text, budget);
    } catch (const InputError& error) {
      return error.what();
    }
    return "";
  }
  [[nodiscard]] std::string label(const CaseConfig& config) const {
    return label_of(resolve_case(groups[0], config));
  }
  // So many defines of so many values, each at most as large as the next.
  static std::string rising(int defines, int values) {
    std::string text = "defines:\n";
    std::string where = "where:\n";
    for (int at = 0; at < defines; ++at) {
      text += fmt::format("  P{}: $(range({}))\n", at, values);
      if (at > 0) where += fmt::format("  - P{} <= P{}\n", at - 1, at);
    }
    return text + where;
  }

  ScratchFolder folder;
  Target target{.language = "cuda", .vendor = "nvidia", .arch = "sm_90"};
  Spec spec;
  std::vector<PlannedGroup> groups;
};

TEST_F(Spaces, TheLimitCountsWhatWhereLeaves) {
  EXPECT_EQ(plan(rising(17, 4)).configs.size(), 1140U);  // 20 choose 3
  EXPECT_TRUE(contains(refusal(rising(15, 16)), "--budget"));
  EXPECT_EQ(plan(rising(15, 16), 10).space->count(), 155'117'520U);  // 30 choose 15
  EXPECT_TRUE(contains(refusal(rising(16, 16), 10), "2**63"));
}

TEST_F(Spaces, AGroupThatFitsItsBudgetIsSwept) {
  EXPECT_EQ(plan(rising(2, 4), 10).space, nullptr);
  EXPECT_EQ(groups[0].configs.size(), 10U);
  EXPECT_NE(plan(rising(2, 4), 9).space, nullptr);
}

TEST_F(Spaces, AnEarlierConditionStillGuardsALaterOne) {
  const std::string defines = "defines: {A: [0, 2], B: [0, 1]}\nwhere: ";
  EXPECT_EQ(plan(defines + "[A * B != 0, 4 % A == 0]").configs.size(), 1U);
  EXPECT_EQ(plan(defines + "A * B != 0 and 4 % A == 0").configs.size(), 1U);
  EXPECT_TRUE(contains(refusal(defines + "[B != 0, 4 % A == 0]"), "A=0"));
  EXPECT_TRUE(contains(refusal(defines + "A < 0 and C"), "unknown name 'C'"));
}

TEST_F(Spaces, DrawsAreUniformAmongTheValidConfigurations) {
  const std::string dependent =
      "defines: {A: [1, 5], B: $(range(A))}\nvariants: {a: , b: {defines: {C: [1, 2]}, where: B < "
      "C}}";
  for (const auto& [text, count] : {std::pair(rising(12, 2), 13U), std::pair(dependent, 11U)}) {
    CaseSpace& space = *plan(text, 2).space;
    ASSERT_EQ(space.count(), count);
    search::Random random;
    std::map<std::string, int> hits;
    for (unsigned draw = 0; draw < 200 * count; ++draw)
      ++hits[label(space.case_at(space.draw(random)))];
    EXPECT_EQ(hits.size(), count);
    for (const auto& [name, times] : hits) EXPECT_NEAR(times, 200, 60) << name;
  }
}

TEST_F(Spaces, TheBaselineKeepsItsDefinesInASearch) {
  const PlannedGroup& group = plan(rising(4, 30) + "baseline: {defines: {P1: 7}}", 5);
  EXPECT_EQ(label(group.configs[group.baselines[0]]), "default P0=0 P1=7 P2=7 P3=7");
  for (const std::size_t index : group.baselines)
    EXPECT_TRUE(contains(label(group.configs[index]), "P1=7 "));
}

}  // namespace
}  // namespace xrun

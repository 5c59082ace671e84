// The run loop with a search as its source of cases.
#include <atomic>

#include "common/stop.hpp"
#include "scripted_run.hpp"
#include "stats/ranking.hpp"

namespace xrun::scripted {
namespace {

class SearchLoop : public Loop {
 protected:
  void SetUp() override { options.budget = Budget{.cases = 20}; }
  [[nodiscard]] Row winner() const {
    const std::vector<Row> all = rows();
    return *best_cases_of(all, 0.01).best;
  }
};

TEST_F(SearchLoop, ASlowBaselineIsTimedOnce) {
  int timings = 0;
  device.time_us = [&](const Turn& turn) {
    timings += turn.number == 0 ? 1 : 0;
    return turn.number == 0 ? 50'000 : 100 + turn.number;
  };
  attempt(200);
  EXPECT_EQ(timings, 1);
  EXPECT_EQ(rows().size(), 20U);
  EXPECT_EQ(winner().verdict, Verdict::faster);
  EXPECT_EQ(winner().retimed_among, 20U);
}

TEST_F(SearchLoop, FinalistsThatFailOnUnseenInputsDoNotWin) {
  device.time_us = [](const Turn& turn) { return 300 - turn.number; };
  for (int number = 150; number < 200; ++number) device.wrong_on_unseen.insert(number);
  attempt(200);
  EXPECT_LT(number_of(winner().defines), 150);
  EXPECT_EQ(winner().unseen_inputs, true);
}

TEST_F(SearchLoop, ALostBaselineIsReplacedWithinTheBudget) {
  device.fault = [](const Turn& turn) {
    return turn.number == 0 && turn.batch > 2 ? std::optional(Fault{Status::crashed})
                                              : std::nullopt;
  };
  attempt(200);
  EXPECT_EQ(failures(), (std::map<int, Status>{{0, Status::crashed}}));
  EXPECT_EQ(rows().size(), 20U);
  EXPECT_EQ(std::ranges::count(rows(), true, &Row::baseline), 1);
  EXPECT_TRUE(read_run(folder.path()).gaps.empty());
}

TEST_F(SearchLoop, ABuildThatNeverEndsHoldsUpNeitherTheOthersNorTheEnd) {
  options.budget = Budget{.seconds = 3};
  std::atomic<bool> one_hangs = false;
  while_building = [&](int number) {
    if (number == 0 || one_hangs.exchange(true)) return;
    for (;;) pause_for(std::chrono::milliseconds(5));
  };
  attempt(4);
  EXPECT_EQ(rows().size(), 3U);
  EXPECT_TRUE(read_run(folder.path()).searches.at(0).state.finished);
}

}  // namespace
}  // namespace xrun::scripted

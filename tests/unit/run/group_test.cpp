// The run loop against a device that crashes, hangs and drifts on cue.
#include <fstream>

#include "scripted_run.hpp"
#include "stats/ranking.hpp"

namespace xrun::scripted {
namespace {

using Failures = std::map<int, Status>;
using Batches = std::vector<std::vector<int>>;

std::optional<Fault> when(bool happens, Status status, bool names_the_case = true) {
  return happens ? std::optional(Fault{status, names_the_case}) : std::nullopt;
}

int winner_of(const std::vector<Row>& rows) {
  const BestCases finalists = best_cases_of(rows, 0.01);
  EXPECT_TRUE(finalists.timed_together);
  return number_of(finalists.best->defines);
}

TEST_F(Loop, ChecksTheBaselineAndThenTimesASmallGroupOnce) {
  attempt(3);
  EXPECT_EQ(device.batches, (Batches{{0}, {0, 1, 2}}));
  const auto stored = rows();
  ASSERT_EQ(stored.size(), 3U);
  EXPECT_EQ(stored[0].verdict, Verdict::baseline);
  EXPECT_EQ(stored[2].time_us, 102);
  EXPECT_EQ(stored[2].ratio, 1.02);
}

TEST_F(Loop, BlamesOnlyTheCasesThatCrashOrHang) {
  unbuildable = {9};
  device.fault = [](const Turn& turn) {
    return turn.number == 5 ? Fault{Status::crashed}
                            : when(turn.number == 37, Status::timeout, false);
  };
  attempt(50);
  EXPECT_EQ(rows().size(), 50U);
  EXPECT_EQ(failures(),
            (Failures{{5, Status::crashed}, {9, Status::build_failed}, {37, Status::timeout}}));
  for (const auto& batch : device.batches) EXPECT_EQ(batch[0], 0);
}

TEST_F(Loop, ForgivesACrashThatDoesNotHappenAgain) {
  device.fault = [](const Turn& turn) {
    return when(turn.batch == 1 && turn.number == 2, Status::crashed);
  };
  attempt(4);
  EXPECT_EQ(rows().size(), 4U);
  EXPECT_EQ(failures(), Failures());
}

TEST_F(Loop, TakesTheNextBaselineIfTheFirstCannotRun) {
  unbuildable = {0};
  device.fault = [](const Turn& turn) { return when(turn.number == 1, Status::crashed); };
  attempt(4);
  EXPECT_EQ(failures(), (Failures{{0, Status::build_failed}, {1, Status::crashed}}));
  EXPECT_TRUE(rows().at(2).baseline);
}

TEST_F(Loop, MeasuresEveryCaseAgainAfterLosingItsBaseline) {
  device.fault = [](const Turn& turn) {
    return when(turn.number == 0 && turn.batch >= 2, Status::crashed);
  };
  attempt(70);
  EXPECT_EQ(failures(), (Failures{{0, Status::crashed}}));
  const auto stored = rows();
  ASSERT_EQ(stored.size(), 70U);
  EXPECT_TRUE(stored[1].baseline);
  for (const Row& row : std::span(stored).subspan(1))
    EXPECT_DOUBLE_EQ(row.ratio.value_or(0), row.time_us.value_or(0) / 101);
}

TEST_F(Loop, FindsTheWinnerWhileTheDeviceSlowsDown) {
  device.time_us = [](const Turn& turn) {
    return (turn.number == 90 ? 90 : 100) * (1 + 0.1 * static_cast<double>(turn.batch));
  };
  attempt(100);
  EXPECT_EQ(winner_of(rows()), 90);
}

TEST_F(Loop, GivesNoWinToALuckyBatch) {
  device.time_us = [](const Turn& turn) {
    if (turn.number == 0) return 1000.0;
    return (turn.number == 90 ? 90 : 100) * (turn.batch == 1 ? 0.5 : 1);
  };
  attempt(100);
  const auto stored = rows();
  EXPECT_EQ(winner_of(stored), 90);
  for (const Row& row : stored) EXPECT_GE(row.time_us, 90);
}

TEST_F(Loop, KeepsTheFinalistsThroughAnUnluckyTiming) {
  device.time_us = [](const Turn& turn) {
    return turn.number == 0 ? 1000 : (100 + turn.number) * (turn.batch == 5 ? 1.4 : 1);
  };
  attempt(100);
  EXPECT_EQ(device.batches.at(5).size(), 9U);
  EXPECT_EQ(winner_of(rows()), 1);
}

TEST_F(Loop, RanksFinalistsAgainstEachOtherWhenASlowBaselineIsUnsteady) {
  device.time_us = [](const Turn& turn) {
    if (turn.number == 0) return turn.batch % 2 == 0 ? 1000.0 : 2500.0;
    return turn.number == 40 ? 90.0 : 100.0 + turn.number;
  };
  attempt(100);
  const auto stored = rows();
  EXPECT_EQ(winner_of(stored), 40);
  const RowList order = ranked(rows_of(stored));
  EXPECT_TRUE(std::ranges::is_sorted(order, {}, &Row::time_us));
  EXPECT_EQ(order[1]->batch, order[0]->batch);
}

TEST_F(Loop, GoesDownTheRankingUntilTheBestPassesItsLastChecks) {
  sanitize = true;
  device.time_us = [](const Turn& turn) { return turn.number == 0 ? 1000 : 100 + 5 * turn.number; };
  for (int number = 1; number < 90; ++number)
    (number % 2 == 0 ? device.racy : device.wrong_on_unseen).insert(number);
  attempt(150);
  const auto stored = rows();
  EXPECT_EQ(winner_of(stored), 90);
  EXPECT_EQ(stored[90].sanitized, true);
  EXPECT_EQ(stored[149].sanitized, std::nullopt);
  EXPECT_EQ(std::set(device.sanitized.begin(), device.sanitized.end()).size(),
            device.sanitized.size());
}

TEST_F(Loop, SanitizesAFinishedRunWhenItIsResumed) {
  device.racy = {11};
  attempt(12);
  EXPECT_EQ(failures(), Failures());
  sanitize = true;
  attempt(12);
  EXPECT_EQ(failures(), (Failures{{11, Status::mismatch}}));
}

TEST_F(Loop, ResumesAfterAKillWithOnlyTheCasesThatHaveNoRow) {
  device.fault = [](const Turn& turn) -> std::optional<Fault> {
    if (turn.batch == 2) throw MachineError("killed");
    return std::nullopt;
  };
  EXPECT_THROW(attempt(40), MachineError);
  std::ofstream(attempt_files(folder.path()).at(0), std::ios::app) << R"({"record":"case","id)";
  const xrun::Run partial = read_run(folder.path());
  EXPECT_EQ(partial.rows.size(), 32U);
  EXPECT_EQ(partial.gaps.at(0).cases, 8U);

  device.fault = ScriptedRunner().fault;
  attempt(40);
  EXPECT_EQ(device.batches.at(1), (std::vector{0, 32, 33, 34, 35, 36, 37, 38, 39}));
  EXPECT_EQ(rows().size(), 40U);
  attempt(40);
  EXPECT_EQ(device.batches, Batches{{0}});
}

TEST_F(Loop, ALongerTimeoutRunsOnlyTheCasesThatTimedOutAgain) {
  device.fault = [](const Turn& turn) {
    return when(turn.number == 2 && turn.timeout_s < 100, Status::timeout);
  };
  attempt(4);
  attempt(4);
  EXPECT_EQ(failures(), (Failures{{2, Status::timeout}}));
  EXPECT_EQ(device.batches, Batches{{0}});
  options.timeout_s = 100;
  attempt(4);
  EXPECT_EQ(device.batches.at(1), (std::vector{0, 2}));
  EXPECT_EQ(failures(), Failures());
}

TEST_F(Loop, KeepsSavedRowsIfTheirBaselineNoLongerRuns) {
  attempt(3);
  device.fault = [](const Turn& turn) { return when(turn.number == 0, Status::crashed); };
  EXPECT_THROW(attempt(4), MachineError);
  EXPECT_EQ(rows().size(), 3U);
  EXPECT_EQ(failures(), Failures());
}

// Walks up the cases, one at a time, for as long as they get faster.
class Descent : public CaseSource {
 public:
  std::vector<std::uint32_t> next(std::size_t /*most*/) override {
    return std::exchange(next_, {});
  }
  void tell(std::uint32_t index, const Row& row) override {
    if (row.time_us >= best_us_) return;
    best_us_ = row.time_us.value_or(0);
    next_ = {index + 1};
  }

 private:
  std::vector<std::uint32_t> next_{0};
  double best_us_ = 1e9;
};

TEST_F(Loop, AsksASourceThatChoosesItsCasesByTheirResults) {
  device.time_us = [](const Turn& turn) { return 100 + 10 * std::abs(turn.number - 5); };
  Descent descent;
  attempt(1000, &descent);
  EXPECT_EQ(rows().size(), 7U);
  EXPECT_EQ(winner_of(rows()), 5);
}

TEST_F(Loop, ProfilesTheBaselineAndTheFinalistsOnceAndTimesNothingAgain) {
  device.time_us = [](const Turn& turn) { return 200 - turn.number; };
  attempt(100);
  const std::vector<Row> before = rows();
  profile = true;
  device.refusal = "no permission";
  attempt(100);
  EXPECT_EQ(rows().at(99).warnings, std::vector<std::string>{"no counters: no permission"});

  device.refusal.reset();
  device.profiled.clear();
  attempt(100);
  attempt(100);
  EXPECT_EQ(device.profiled, (std::vector{99, 98, 97, 96, 95, 94, 93, 92, 0}));
  for (const Row& row : rows()) {
    const int number = number_of(row.defines);
    EXPECT_EQ(row.batch, before.at(number).batch);
    EXPECT_TRUE(row.warnings.empty());
    EXPECT_EQ(row.counters.value_or(Counters()).instructions,
              number == 0 || number >= 92 ? std::optional<double>(number) : std::nullopt);
  }
}

// A sweep that notes how far the loop takes cases ahead of their results.
class WatchedSweep : public CaseSource {
 public:
  std::vector<std::uint32_t> next(std::size_t most) override {
    std::vector<std::uint32_t> cases;
    while (cases.size() < most && given < 600) cases.push_back(given++);
    most_ahead = std::max(most_ahead, given - told.size());
    return cases;
  }
  void tell(std::uint32_t index, const Row& /*row*/) override { told.insert(index); }

  std::uint32_t given = 0;
  std::set<std::uint32_t> told;
  std::size_t most_ahead = 0;
};

TEST_F(Loop, BuildsABoundedDistanceAhead) {
  WatchedSweep sweep;
  attempt(600, &sweep);
  EXPECT_EQ(sweep.told.size(), 600U);
  EXPECT_EQ(sweep.most_ahead, most_cases_ahead);
}

}  // namespace
}  // namespace xrun::scripted

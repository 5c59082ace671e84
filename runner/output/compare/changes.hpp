// What changed between two runs, case by case.
#pragma once

#include "stats/statistics.hpp"
#include "store/run.hpp"

namespace xrun {

// How much slower a case may get. Runs share no rounds, and a CPU shares its cores.
struct Thresholds {
  double gpu = 0.10;
  double cpu = 0.30;
};

enum class Effect : std::uint8_t { regression, improvement, note, added, removed };
constexpr auto words_of(Effect /*kind*/) {
  return std::array{"regression", "improvement", "note", "added", "removed"};
}

struct Change {
  const Row* row = nullptr;  // the new one, unless it was removed
  Effect effect = Effect::note;
  std::string field;   // "status", "time_us", "registers", "best"...
  expr::Value before;  // either may be unknown
  expr::Value after;
  std::string remark;
  Comparison times;  // new over old, for a time or a rate
};

// Points into both runs.
struct Changes {
  const Run* old_run = nullptr;
  const Run* new_run = nullptr;
  Thresholds thresholds;
  std::vector<Change> list;
  std::size_t joined = 0;
  std::size_t added = 0;
  std::size_t removed = 0;
  std::size_t untried = 0;            // cases of one run that the other's search did not try
  std::size_t worse_bests = 0;        // searched groups whose best is clearly worse than it was
  std::size_t timed = 0;              // joined cases whose times could be judged
  std::vector<std::string> problems;  // why the comparison is incomplete, and so cannot pass
  std::vector<std::string> warnings;
};

Changes changes_between(const Run& old_run, const Run& new_run, const Thresholds& thresholds);
std::size_t count_of(const Changes& changes, Effect effect);
inline bool passes(const Changes& changes) {
  return changes.problems.empty() && count_of(changes, Effect::regression) == 0;
}

}  // namespace xrun

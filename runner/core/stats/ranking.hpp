// Comparing any two rows, and finding the fastest of a group.
#pragma once

#include "stats/groups.hpp"
#include "stats/statistics.hpp"

namespace xrun {

// How `a` stands to `b`, rows of one run, by the most exact method that their samples allow.
Comparison compare(const Row& a, const Row& b, double margin);
Comparison compare_energies(const Row& a, const Row& b, double margin);
// The same for what the objective counts; see cost_of().
Comparison compare_costs(const Row& a, const Row& b, double margin);
// It has too few samples for an interval, or shared no rounds, but each sample is far behind.
bool is_clear_loser(const Row& row, const Row& best);
// For rows that share neither rounds nor a baseline: other backends, other runs.
Comparison compare_unpaired(const Row& a, const Row& b, double margin);

// Shards may have fallen back on different baselines, and their ratios then do not compare.
bool share_a_baseline(const RowList& rows);

// The timed rows that are `ok`, fastest first.
RowList ranked(const RowList& rows);

struct BestCases {
  const Row* best = nullptr;   // null if no case is both `ok` and timed
  RowList tied;                // the same as the best, in time or in code
  RowList unclear;             // not shown to be slower, nor the same
  RowList slower;              // each list is fastest first
  bool timed_together = true;  // whether the best was timed beside the finalists of other batches
};

BestCases best_cases_of(const RowList& rows, double margin);  // of one group

// The first of the finalists is `best`, even if others tie with it or are close to it.
enum class Rank : std::uint8_t { best, tie, close };
constexpr auto words_of(Rank /*kind*/) { return std::array{"best", "tie", "close"}; }
std::map<const Row*, Rank> ranks_of(const BestCases& best_cases);

inline BestCases best_cases_of(Group group, double margin) {
  return best_cases_of(rows_of(group), margin);
}

}  // namespace xrun

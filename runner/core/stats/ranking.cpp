// Comparing any two rows, and finding the fastest of a group.
#include "stats/ranking.hpp"

#include <algorithm>
#include <cmath>

#include "stats/rank.hpp"
#include "stats/stopping.hpp"

namespace xrun {
namespace {

std::optional<double> quotient(double top, double bottom) {
  return bottom > 0 && std::isfinite(top / bottom) ? std::optional(top / bottom) : std::nullopt;
}

// Holds a / b wherever both intervals hold their values.
std::optional<Interval> widest_quotient(const Interval& a, const Interval& b) {
  const auto high = quotient(a[1], b[0]);
  if (!high) return std::nullopt;
  return Interval{a[0] / b[1], *high};
}

Comparison inverted(const Comparison& comparison) {
  Comparison result{.verdict = comparison.verdict};
  if (comparison.ratio) result.ratio = quotient(1, *comparison.ratio);
  if (comparison.interval) result.interval = widest_quotient({1, 1}, *comparison.interval);
  if (comparison.verdict == Verdict::faster) result.verdict = Verdict::slower;
  if (comparison.verdict == Verdict::slower) result.verdict = Verdict::faster;
  return result;
}

double coarser_resolution(const Row& a, const Row& b) {
  return std::max(resolution_us(timer_of(a)), resolution_us(timer_of(b)));
}

// Judges by the ends of two intervals of times, which were not measured in pairs.
Verdict verdict_between(const Interval& a, const Interval& b, double margin, double resolution) {
  const auto beyond = [&](double high, double low) {
    return high > low * (1 + margin) && high - low > resolution;
  };
  if (beyond(a[0], b[1])) return Verdict::slower;
  if (beyond(b[0], a[1])) return Verdict::faster;
  return beyond(a[1], b[0]) || beyond(b[1], a[0]) ? Verdict::unclear : Verdict::same;
}

std::optional<Interval> net_interval(const Row& row) {
  auto interval = median_interval(row.samples_us);
  if (interval && is_net_of_floor(row)) {
    for (double& end : *interval) end = std::max(end - row.floor_us.value_or(0), 0.0);
  }
  return interval;
}

Comparison compare_times(const Row& a, const Row& b, double margin) {
  if (!a.time_us || !b.time_us) return {};
  const double resolution = coarser_resolution(a, b);
  Comparison result;
  if (*b.time_us >= resolution) result.ratio = quotient(*a.time_us, *b.time_us);
  const auto first = net_interval(a);
  const auto second = net_interval(b);
  if (!first || !second) return result;
  if (result.ratio) result.interval = widest_quotient(*first, *second);
  result.verdict = verdict_between(*first, *second, margin, resolution);
  return result;
}

Comparison compare_through_baseline(const Row& a, const Row& b, double margin) {
  const double baseline_us = *b.time_us / *b.ratio;
  const double resolution = coarser_resolution(a, b);
  Comparison result;
  if (*b.time_us >= resolution) result.ratio = quotient(*a.ratio, *b.ratio);
  if (!a.ratio_ci || !b.ratio_ci) return result;
  if (result.ratio) result.interval = widest_quotient(*a.ratio_ci, *b.ratio_ci);
  result.verdict = verdict_between(*a.ratio_ci, *b.ratio_ci, margin, resolution / baseline_us);
  return result;
}

// For cases far ahead of the baseline the times give the ratio, and the verdict stands only if the
// way through the baseline gives the same one.
Comparison compare_across_batches(const Row& a, const Row& b, double margin) {
  const Comparison through_baseline = compare_through_baseline(a, b, margin);
  if (!is_far_ahead_of_baseline(std::max(*a.ratio, *b.ratio))) return through_baseline;
  Comparison by_time = compare_times(a, b, margin);
  if (by_time.verdict != through_baseline.verdict) by_time.verdict = Verdict::unclear;
  return by_time;
}

// The stored verdict comes first, so that a claim never contradicts the table.
Comparison compare_in_group(const Row& a, const Row& b, double margin) {
  if (a.baseline_digest != b.baseline_digest) return compare_unpaired(a, b, margin);
  if (b.baseline && a.verdict) return {a.ratio, a.ratio_ci, *a.verdict};
  if (a.baseline && b.verdict) return inverted({b.ratio, b.ratio_ci, *b.verdict});
  if (a.batch && a.batch == b.batch) {
    return compare_paired(a, b, margin);
  }
  if (a.ratio && b.ratio.value_or(0) > 0 && *b.time_us > 0) {
    return allowing_for_other_work(compare_across_batches(a, b, margin), a, b);
  }
  return compare_unpaired(a, b, margin);
}

Ranking rank_rows(const RowList& rows, double margin) {
  std::vector<RankKey> keys;
  keys.reserve(rows.size());
  for (const Row* row : rows) keys.push_back(rank_key_of(*row));
  return rank(keys, margin);
}

}  // namespace

Comparison compare_unpaired(const Row& a, const Row& b, double margin) {
  return allowing_for_other_work(compare_times(a, b, margin + drift_allowance), a, b);
}

Comparison compare(const Row& a, const Row& b, double margin) {
  if (!a.time_us || !b.time_us) return {};
  if (&a == &b) return {1, Interval{1, 1}, Verdict::same};
  if (!in_one_group(a, b)) return compare_unpaired(a, b, margin);
  Comparison result = compare_in_group(a, b, margin);
  // Equal code cannot differ in speed, so the timer was disturbed.
  if (result.verdict != Verdict::same && same_code(a, b).value_or(false)) {
    result.verdict = Verdict::unclear;
  }
  return result;
}

Comparison compare_energies(const Row& a, const Row& b, double margin) {
  if (!a.energy_mj || !b.energy_mj) return {};
  const auto range_of = [](const Row& row) {
    const double spread = std::min(row.energy_spread.value_or(1), 0.9);
    return Interval{*row.energy_mj * (1 - spread), *row.energy_mj * (1 + spread)};
  };
  if (&a == &b) return {1, Interval{1, 1}, Verdict::same};
  Comparison result{quotient(*a.energy_mj, *b.energy_mj), widest_quotient(range_of(a), range_of(b)),
                    verdict_between(range_of(a), range_of(b), margin + energy_drift_allowance, 0)};
  if (result.verdict != Verdict::same && same_code(a, b) == true) result.verdict = Verdict::unclear;
  return result;
}

bool is_clear_loser(const Row& row, const Row& best) {
  if (row.objective == Objective::energy) return false;
  const double factor = row.core_wait ? 2 * (1 + *row.core_wait) : 1.25;
  return (row.stopped_early == true || row.batch != best.batch) && !row.samples_us.empty() &&
         is_always_above({row.samples_us, timer_of(row), true, work_of(row)},
                         factor * cost_of(best).value_or(0));
}

Comparison compare_costs(const Row& a, const Row& b, double margin) {
  if (a.objective == Objective::energy) return compare_energies(a, b, margin);
  if (work_of(a) == work_of(b)) return compare(a, b, margin);
  if (a.baseline && !b.baseline) return inverted(compare_costs(b, a, margin));
  return compare(scaled_to(a, work_of(b)), b, margin);
}

bool share_a_baseline(const RowList& rows) {
  const Row* first = nullptr;
  return std::ranges::all_of(rows, [&](const Row* row) {
    if (row->ratio && first == nullptr) first = row;
    return !row->ratio || row->baseline_digest == first->baseline_digest;
  });
}

RowList ranked(const RowList& rows) {
  RowList order;
  for (const std::size_t index : rank_rows(rows, 0).order) order.push_back(rows[index]);
  return order;
}

BestCases best_cases_of(const RowList& rows, double margin) {
  BestCases best_cases;
  const Ranking ranking = rank_rows(rows, margin);
  for (const std::size_t index : ranking.order) {
    const Row* row = rows[index];
    if (best_cases.best == nullptr) {
      best_cases.best = row;
      continue;
    }
    Verdict verdict = compare_costs(*row, *best_cases.best, margin).verdict;
    // Whole batches can read a few percent apart, which no interval shows.
    if (!ranking.settled && !row->baseline && row->batch != best_cases.best->batch) {
      best_cases.timed_together = false;
      if (verdict == Verdict::slower &&
          compare_costs(*row, *best_cases.best, margin + drift_allowance).verdict != verdict) {
        verdict = Verdict::unclear;
      }
    }
    if (is_clear_loser(*row, *best_cases.best)) verdict = Verdict::slower;
    if (verdict == Verdict::same ||
        (same_code(*row, *best_cases.best) == true && work_of(*row) == work_of(*best_cases.best))) {
      best_cases.tied.push_back(row);
    } else {
      (verdict == Verdict::slower ? best_cases.slower : best_cases.unclear).push_back(row);
    }
  }
  // If the best case only ties with the baseline, no case is faster than the baseline, and timing
  // the finalists together would add nothing.
  if (const Row* best = best_cases.best;
      best != nullptr &&
      (best->objective_verdict ? best->objective_verdict : best->verdict) == Verdict::same)
    best_cases.timed_together = true;
  return best_cases;
}

std::map<const Row*, Rank> ranks_of(const BestCases& best_cases) {
  std::map<const Row*, Rank> ranks;
  for (const Row* row : best_cases.tied) ranks[row] = Rank::tie;
  for (const Row* row : best_cases.unclear) ranks[row] = Rank::close;
  if (best_cases.best != nullptr) ranks[best_cases.best] = Rank::best;
  return ranks;
}

}  // namespace xrun

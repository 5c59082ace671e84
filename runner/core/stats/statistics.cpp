// Medians, their intervals, and the verdict on two series of samples taken in shared rounds.
#include "stats/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace xrun {
namespace {

// How many values can be dropped from each end of `count` sorted ones while the chance that the
// true median lies beyond one end stays within 0.5%. That chance is a binomial tail.
std::size_t droppable(std::size_t count) {
  const auto n = static_cast<double>(count);
  double log_term = -n * std::numbers::ln2;
  double tail = std::exp(log_term);
  for (std::size_t dropped = 0;; ++dropped) {
    const auto k = static_cast<double>(dropped);
    log_term += std::log((n - k) / (k + 1));
    tail += std::exp(log_term);
    if (tail > 0.005) return dropped;
  }
}

bool inside(const Interval& interval, double low, double high) {
  return interval[0] >= low && interval[1] <= high;
}

}  // namespace

double median(std::span<const double> values) {
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

std::optional<Interval> median_interval(std::span<const double> values) {
  if (values.size() < fewest_samples_for_verdict) return std::nullopt;
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  const std::size_t dropped = droppable(sorted.size());
  return Interval{sorted[dropped], sorted[sorted.size() - 1 - dropped]};
}

double resolution_us(const Timer& timer) { return std::max(timer.floor_us / 4, 0.1); }

double net_time_us(std::span<const double> samples_us, const Timer& timer) {
  return std::max(median(samples_us) - (timer.subtracted ? timer.floor_us : 0), 0.0);
}

Comparison compare_rounds(std::span<const double> samples_us, std::span<const double> other_us,
                          const Timer& timer, double margin) {
  const std::size_t rounds = std::min(samples_us.size(), other_us.size());
  if (rounds == 0) return {};
  const double floor = timer.subtracted ? timer.floor_us : 0;
  const double resolution = resolution_us(timer);
  std::vector<double> ratios(rounds);
  std::vector<double> differences(rounds);
  for (std::size_t round = 0; round < rounds; ++round) {
    ratios[round] = std::max(samples_us[round] - floor, 0.0) /
                    std::max(other_us[round] - floor, resolution / 2);
    differences[round] = samples_us[round] - other_us[round];
  }

  Comparison result;
  if (net_time_us(other_us.first(rounds), timer) >= resolution) {
    result.ratio = median(ratios);
    result.interval = median_interval(ratios);
  }
  const auto gap = median_interval(differences);
  if (!gap) return result;

  const auto& ratio = result.interval;
  if ((*gap)[0] > resolution && (!ratio || (*ratio)[0] > 1 + margin)) {
    result.verdict = Verdict::slower;
  } else if ((*gap)[1] < -resolution && ratio && (*ratio)[1] < 1 - margin) {
    result.verdict = Verdict::faster;
  } else if ((ratio && inside(*ratio, 1 - margin, 1 + margin)) ||
             inside(*gap, -resolution, resolution)) {
    result.verdict = Verdict::same;
  }
  return result;
}

Series scaled_to(Series series, double work) {
  if (series.work == work) return series;
  const double floor = series.timer.subtracted ? series.timer.floor_us : 0;
  for (double& sample : series.samples_us) sample = floor + (sample - floor) * work / series.work;
  series.work = work;
  return series;
}

Row scaled_to(Row row, double work) {
  const double factor = work / work_of(row);
  if (factor == 1) return row;
  row.samples_us = scaled_to({row.samples_us, timer_of(row), true, work_of(row)}, work).samples_us;
  if (row.time_us) *row.time_us *= factor;
  if (row.ratio) *row.ratio *= factor;
  if (row.ratio_ci) row.ratio_ci = {(*row.ratio_ci)[0] * factor, (*row.ratio_ci)[1] * factor};
  row.verdict = row.objective_verdict;
  row.code_digest.reset();  // equal code says nothing of rates whose work differs
  return row;
}

Comparison compare_series(const Series& series, const Series& other, double margin) {
  std::vector<double> other_us = other.samples_us;
  if (series.timer.subtracted) {
    for (double& sample : other_us) sample += series.timer.floor_us - other.timer.floor_us;
  }
  return compare_rounds(series.samples_us, other_us, series.timer, margin);
}

Comparison compare_paired(const Row& row, const Row& other, double margin) {
  Comparison result =
      compare_series({row.samples_us, timer_of(row)}, {other.samples_us, timer_of(other)}, margin);
  // Equal code cannot differ in speed, so the timer was disturbed.
  const bool differs = result.verdict == Verdict::faster || result.verdict == Verdict::slower;
  if (differs && same_code(row, other) == true) result.verdict = Verdict::unclear;
  return allowing_for_other_work(result, row, other);
}

Comparison allowing_for_other_work(Comparison comparison, const Row& a, const Row& b) {
  const auto wait = std::max(a.core_wait, b.core_wait);
  if (!wait) return comparison;
  // In shared rounds both cases wait alike.
  const double factor = a.batch && a.batch == b.batch ? 2 : 2 * (1 + *wait);
  const auto& interval = comparison.interval;
  if (!interval || ((*interval)[0] < factor && (*interval)[1] > 1 / factor))
    comparison.verdict = Verdict::unclear;
  return comparison;
}

std::optional<bool> same_code(const Row& a, const Row& b) {
  if (!a.code_digest || !b.code_digest || a.code_kind != b.code_kind) return std::nullopt;
  if (a.code_digest == b.code_digest) return true;
  // Different sources may still compile to the same code.
  return a.code_kind == "source" ? std::nullopt : std::optional(false);
}

}  // namespace xrun

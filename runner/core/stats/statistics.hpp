// Medians, their intervals, and the verdict on two series of samples taken in shared rounds.
#pragma once

#include <span>

#include "model/row.hpp"

namespace xrun {

constexpr std::size_t fewest_samples_for_verdict = 8;
// How far times that were not taken in shared rounds may differ with no change in the kernel.
constexpr double drift_allowance = 0.05;
// A GPU draws more as it warms up, so cases that are read one after another differ by this much.
constexpr double energy_drift_allowance = 0.02;

double median(std::span<const double> values);  // not empty
// Holds the true median with a probability of at least 99%, whatever the distribution. None for
// fewer than 8 values.
std::optional<Interval> median_interval(std::span<const double> values);

// What the timer itself adds to every sample.
struct Timer {
  double floor_us = 0;
  bool subtracted = false;
};

inline Timer timer_of(const Row& row) { return {row.floor_us.value_or(0), is_net_of_floor(row)}; }
double resolution_us(const Timer& timer);
double net_time_us(std::span<const double> samples_us, const Timer& timer);

struct Comparison {
  std::optional<double> ratio;  // none where the other's time is below the timer's resolution
  std::optional<Interval> interval;
  Verdict verdict = Verdict::unclear;
};

// How `samples_us` stand to `other_us`, over the rounds that both took part in.
Comparison compare_rounds(std::span<const double> samples_us, std::span<const double> other_us,
                          const Timer& timer, double margin);

// The samples of one case in a batch.
struct Series {
  std::vector<double> samples_us;
  Timer timer;
  bool right = true;  // it passed its check
  double work = 1;    // see work_of()
};

// The samples that it would have if it did this much work at the same rate.
Series scaled_to(Series series, double work);

// The same for two cases of one batch, which have different floors if their steps differ in number.
Comparison compare_series(const Series& series, const Series& other, double margin);
Comparison compare_paired(const Row& row, const Row& other, double margin);

// The times and the ratio that it would have if it did this much work at the same rate.
Row scaled_to(Row row, double work);

// While other work competes for a CPU, equal kernels can measure well apart, with narrow intervals.
// This makes the verdict `unclear` unless the times differ by more than that can explain.
Comparison allowing_for_other_work(Comparison comparison, const Row& a, const Row& b);

// Whether two rows ran the same code, constants, launch and arguments; none if that is unknown.
std::optional<bool> same_code(const Row& a, const Row& b);

}  // namespace xrun

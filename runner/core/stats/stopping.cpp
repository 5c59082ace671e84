// Decides when to look at the samples, and which cases need more.
#include "stats/stopping.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace xrun {
namespace {

bool time_is_pinned(const Series& series, double margin) {
  const auto interval = median_interval(series.samples_us);
  if (!interval) return false;
  const double allowed =
      std::max(margin * median(series.samples_us), resolution_us(series.timer) / 2);
  return (*interval)[1] - (*interval)[0] <= 2 * allowed;
}

double cost_of_series(const Series& series) {
  return net_time_us(series.samples_us, series.timer) / series.work;
}

Verdict verdict_by_cost(const Series& series, const Series& other, double margin) {
  return compare_series(scaled_to(series, other.work), other, margin).verdict;
}

std::optional<std::size_t> fastest_of(std::span<const Series> cases,
                                      std::span<const std::size_t> active) {
  std::optional<std::size_t> fastest;
  double best = HUGE_VAL;
  for (const std::size_t index : active) {
    if (!cases[index].right || cost_of_series(cases[index]) >= best) continue;
    best = cost_of_series(cases[index]);
    fastest = index;
  }
  return fastest;
}

}  // namespace

std::optional<std::size_t> next_look(std::size_t rounds) {
  for (std::size_t look = fewest_samples_for_verdict; look < 500; look += look / 2) {
    if (look > rounds) return look;
  }
  return std::nullopt;
}

std::vector<std::size_t> still_undecided(std::span<const Series> cases,
                                         std::span<const std::size_t> active,
                                         std::optional<std::size_t> baseline,
                                         std::span<const std::pair<std::size_t, std::size_t>> pairs,
                                         double margin, bool pin_times) {
  std::set<std::size_t> undecided;
  const auto is_active = [&](std::size_t index) { return std::ranges::count(active, index) > 0; };
  const auto weigh = [&](std::size_t a, std::optional<std::size_t> b) {
    if (!b || a == *b || !is_active(a) || !is_active(*b)) return;
    if (compare_series(cases[a], cases[*b], margin).verdict == Verdict::unclear ||
        (cases[a].work != cases[*b].work &&
         verdict_by_cost(cases[a], cases[*b], margin) == Verdict::unclear))
      undecided.insert({a, *b});
  };
  const auto fastest = fastest_of(cases, active);
  for (const std::size_t index : active) {
    weigh(index, baseline);
    if (cases[index].right) weigh(index, fastest);
  }
  for (const auto& [a, b] : pairs) weigh(a, b);
  for (const std::size_t index : active) {
    if (pin_times && !time_is_pinned(cases[index], margin)) undecided.insert(index);
  }
  if (undecided.empty()) return {};
  // The baseline, the fastest case and those that tie with it go on as long as any case does, so
  // that their times come from the same rounds.
  for (const std::size_t index : active) {
    const bool leads = fastest && cases[index].right &&
                       verdict_by_cost(cases[index], cases[*fastest], margin) != Verdict::slower;
    if (leads || index == baseline) undecided.insert(index);
  }
  return {undecided.begin(), undecided.end()};
}

std::vector<std::size_t> may_still_lead(std::span<const Series> cases,
                                        std::span<const std::size_t> active,
                                        std::optional<std::size_t> baseline,
                                        std::optional<double> cost_to_beat) {
  double best = cost_to_beat.value_or(HUGE_VAL);
  if (const auto fastest = fastest_of(cases, active))
    best = std::min(best, cost_of_series(cases[*fastest]));
  std::vector<std::size_t> left;
  for (const std::size_t index : active) {
    const Series& series = cases[index];
    const double factor = series.samples_us.size() < 4 ? 3 : 1.5;
    if (index == baseline || (series.right && !is_always_above(series, factor * best)))
      left.push_back(index);
  }
  return left;
}

bool is_always_above(const Series& series, double cost) {
  const double fastest_us =
      net_time_us(std::array{std::ranges::min(series.samples_us)}, series.timer);
  return fastest_us > cost * series.work + resolution_us(series.timer);
}

bool stopped_too_early(std::span<const Series> cases, std::span<const std::size_t> active,
                       std::optional<std::size_t> baseline) {
  const auto fastest = fastest_of(cases, active);
  const auto has_drifted = [&](std::optional<std::size_t> index, std::size_t rounds) {
    if (!index || cases[*index].samples_us.size() <= rounds) return false;
    const std::span samples_us(cases[*index].samples_us);
    return std::abs(median(samples_us.first(rounds)) - median(samples_us)) >
           std::max(0.2 * median(samples_us), resolution_us(cases[*index].timer));
  };
  return std::ranges::any_of(cases, [&](const Series& series) {
    const std::size_t rounds = series.samples_us.size();
    if (rounds == 0 || rounds == cases[active[0]].samples_us.size()) return false;
    return has_drifted(baseline, rounds) || has_drifted(fastest, rounds) ||
           (fastest && series.right && cost_of_series(series) < cost_of_series(cases[*fastest]));
  });
}

bool is_steady(std::span<const double> earlier_us, std::span<const double> latest_us) {
  const double latest = median(latest_us);
  return std::abs(median(earlier_us) - latest) <= std::max(latest * 0.01, 0.25);
}

}  // namespace xrun

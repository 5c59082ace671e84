// How far a case is behind the best of its group.
#include "join/loss.hpp"

#include <limits>

#include "stats/ranking.hpp"

namespace xrun {
namespace {

// A case that stopped early has no interval. Its extreme samples stand in, with room to spare.
Loss rough_loss(const Row& row, double factor) {
  constexpr double room = 1.25;
  const auto at = [&](double sample_us) {
    return factor * net_time_us(std::array{sample_us}, timer_of(row)) / row.time_us.value_or(1);
  };
  const auto [least, most] = std::ranges::minmax(row.samples_us);
  return {factor, std::max(at(least) / room, 1.0), at(most) * room};
}

}  // namespace

Loss loss_against(const Row& row, const Row& best, double margin) {
  const Comparison comparison = compare_costs(row, best, margin);
  if (comparison.verdict == Verdict::same) return {};
  if (same_code(row, best) == true && work_of(row) == work_of(best)) return {};
  if (!comparison.ratio) return {.known = false};
  const double factor = std::max(*comparison.ratio, 1.0);
  if (row.stopped_early == true && row.objective != Objective::energy && row.time_us > 0 &&
      !row.samples_us.empty())
    return rough_loss(row, factor);
  const Interval range =
      comparison.interval.value_or(Interval{1, std::numeric_limits<double>::infinity()});
  return {factor, comparison.verdict == Verdict::slower ? range[0] : 1, std::max(range[1], factor)};
}

}  // namespace xrun

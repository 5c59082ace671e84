// How much better or worse one case is than another, in words.
#include "report/gain.hpp"

#include <cmath>

#include "report/words.hpp"
#include "stats/rank.hpp"

namespace xrun {
namespace {

const char* direction_word(Objective objective, bool better) {
  if (objective == Objective::time) return better ? "faster" : "slower";
  if (objective == Objective::energy) return better ? "less" : "more";
  return better ? "higher" : "lower";
}

std::string difference_text(const Row& row, Group group, Objective objective, bool better) {
  const double ratio = shown_ratio(row, group, objective).value_or(1);
  const double factor = better ? 1 / ratio : ratio;
  const bool has_factor = factor > 1 && std::isfinite(factor);
  return (has_factor ? format_factor(factor) + "× " : "") + direction_word(objective, better);
}

}  // namespace

std::string format_factor(double factor) {
  return format_fixed(factor, factor < 1.01 ? 3 : factor < 1.995 ? 2 : factor < 9.95 ? 1 : 0);
}

std::pair<std::string, std::string> difference_words(Objective objective, bool better) {
  const std::string after = std::string("× ") + direction_word(objective, better);
  if (objective == Objective::time) return {"is ", after};
  return is_rate(objective) ? std::pair("has a rate ", after)
                            : std::pair("uses ", after + " energy");
}

std::string difference_clause(Objective objective, bool better, double factor) {
  const auto [before, after] = difference_words(objective, better);
  return before + format_factor(factor) + after;
}

double cautious_factor(double factor, const Row& behind, const Row& ahead) {
  if (behind.objective == Objective::energy) return factor;
  const double by_times = cost_of(behind).value_or(0) / cost_of(ahead).value_or(0);
  const bool times_compare = behind.batch == ahead.batch || is_far_ahead_of_baseline(1 / by_times);
  return times_compare && by_times > 1 && by_times < factor * (1 - drift_allowance) ? by_times
                                                                                    : factor;
}

double cautious_ratio(double ratio, const Row& row, const Row& other) {
  return ratio < 1 ? 1 / cautious_factor(1 / ratio, other, row)
                   : cautious_factor(ratio, row, other);
}

std::optional<double> shown_ratio(const Row& row, Group group, Objective objective) {
  const auto ratio = objective == Objective::time ? row.ratio : cost_ratio_of(row);
  const Row* baseline = baseline_of(group);
  if (!ratio || *ratio <= 0 || baseline == nullptr || objective != row.objective) return ratio;
  return cautious_ratio(*ratio, row, *baseline);
}

doc::Text gain_cell(const Row& row, const GroupAnalysis& group, Objective objective) {
  const auto verdict = objective == Objective::time ? row.verdict : row.objective_verdict;
  if (!verdict) return {};
  doc::Text cell{word(*verdict)};
  if (verdict == Verdict::faster || verdict == Verdict::slower) {
    const bool better = verdict == Verdict::faster;
    cell.text = difference_text(row, group.rows, objective, better);
    if (objective == row.objective) cell.tone = better ? doc::Tone::good : doc::Tone::caution;
  }
  // `unclear` would suggest that it may be as good as the baseline.
  if (verdict == Verdict::unclear && group.search != nullptr && row.stopped_early == true)
    cell.text = stopped_early_mark;
  if (row.status != Status::mismatch) return cell;
  return {cell.text + ", wrong", ended_as_expected(row) ? doc::Tone::caution : doc::Tone::bad};
}

std::string gain_header(Objective objective) {
  if (objective == Objective::time) return "speed-up";
  return is_rate(objective) ? "rate vs baseline" : "energy vs baseline";
}

}  // namespace xrun

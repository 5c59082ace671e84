// Tells a change in speed from noise, and from drift between two runs.
#include "compare/times.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "claims/fields.hpp"
#include "report/words.hpp"
#include "stats/ranking.hpp"

namespace xrun {
namespace {

bool is_timed(const RowPair& pair) {
  return std::ranges::all_of(std::array{pair.before, pair.after}, [](const Row* row) {
    return row->status == Status::ok && row->time_us;
  });
}

bool can_be_judged(const RowPair& pair) {
  return pair.before->cache == pair.after->cache &&
         std::min(pair.before->samples_us.size(), pair.after->samples_us.size()) >=
             fewest_samples_for_verdict;
}

// Another driver may make other machine code of the same PTX.
bool is_unchanged(const RowPair& pair) {
  return same_code(*pair.before, *pair.after) == true &&
         (pair.after->code_kind != "ptx" || pair.before->fingerprint == pair.after->fingerprint);
}

// Under one objective, a case that now does twice the work may take twice the time.
double work_ratio(const RowPair& pair) {
  if (pair.before->objective != pair.after->objective || is_unchanged(pair)) return 1;
  return work_of(*pair.after) / work_of(*pair.before);
}

Comparison beyond(const RowPair& pair, double threshold) {
  const Row before = scaled_to(*pair.before, work_of(*pair.before) * work_ratio(pair));
  return compare_unpaired(*pair.after, before, threshold - drift_allowance);
}

void restate_as_rates(Change& change, const RowPair& pair) {
  change.field = word(pair.after->objective);
  change.before = find_field(change.field)->read(*pair.before);
  change.after = find_field(change.field)->read(*pair.after);
  auto& [ratio, interval, verdict] = change.times;
  ratio = ratio > 0 ? std::optional(1 / ratio.value_or(1)) : std::nullopt;
  const auto [low, high] = interval.value_or(Interval{});
  interval = low > 0 ? std::optional(Interval{1 / high, 1 / low}) : std::nullopt;
}

// New time over old of the cases whose code is the same: what the machine did, not the change.
double drift_of(std::span<const RowPair> pairs) {
  std::vector<double> ratios;
  for (const RowPair& pair : pairs) {
    const auto ratio = is_unchanged(pair) ? beyond(pair, 0).ratio : std::nullopt;
    if (ratio.value_or(0) > 0) ratios.push_back(*ratio);
  }
  return ratios.empty() ? 1 : median(ratios);
}

std::optional<Change> time_change(const RowPair& pair, double threshold, double drift) {
  const double before = *pair.before->time_us * work_ratio(pair);
  const double after = *pair.after->time_us;
  const Comparison times = beyond(pair, threshold);
  Change change{
      pair.after, Effect::note, "time_us", expr::Value::real(before), expr::Value::real(after),
      "",         times};
  const bool apart = std::max(before, after) > std::min(before, after) * (1 + threshold);
  if (!apart || times.verdict == Verdict::same) return std::nullopt;
  const double explained = std::max(after > before ? drift : 1 / drift, 1.0);
  if (is_unchanged(pair)) {
    change.remark = "the code is the same, so the machine's speed changed";
  } else if (times.verdict == Verdict::unclear) {
    const bool busy = pair.before->core_wait || pair.after->core_wait;
    change.remark = busy ? "other work was using the CPU, so it is unclear" : "too noisy to tell";
  } else if (beyond(pair, (1 + threshold) * explained - 1).verdict != times.verdict) {
    change.remark = fmt::format("unchanged cases moved too, to {:.2f} times", drift);
  } else {
    change.effect = times.verdict == Verdict::slower ? Effect::regression : Effect::improvement;
  }
  if (work_ratio(pair) != 1) restate_as_rates(change, pair);
  return change;
}

double threshold_for(const Row& row, const Thresholds& thresholds) {
  return row.vendor == "cpu" ? thresholds.cpu : thresholds.gpu;
}

std::vector<RowPair> timed_pairs(std::span<const RowPair> pairs) {
  std::vector<RowPair> timed;
  std::ranges::copy_if(pairs, std::back_inserter(timed), is_timed);
  return timed;
}

// A worse best is a regression only if the old best was tried again, and its code has changed.
void blame_worse_best(Change& change, const RowPair& best, std::span<const RowPair> pairs) {
  const auto again = std::ranges::find(pairs, best.before, &RowPair::before);
  if (again != pairs.end() && !is_unchanged(*again)) return;
  change.effect = Effect::note;
  change.remark = again == pairs.end()
                      ? "the new run did not try the old best"
                      : "the old best has the same code, so the machine's speed changed";
}

}  // namespace

void judge_best(const RowPair& best, std::span<const RowPair> pairs, Changes& changes) {
  if (best.before->objective != best.after->objective || !can_be_judged(best)) return;
  if (best.after->objective == Objective::energy) return;  // a better one may well take longer
  std::vector<RowPair> judged = timed_pairs(pairs);
  std::erase_if(judged, std::not_fn(can_be_judged));
  auto change = time_change(best, threshold_for(*best.after, changes.thresholds), drift_of(judged));
  if (!change) return;
  if (change->effect == Effect::regression) ++changes.worse_bests;
  if (best.before->id == best.after->id) return;  // listed already, as a joined case
  if (change->effect == Effect::regression) blame_worse_best(*change, best, pairs);
  if (change->field == "time_us" && best.after->objective != Objective::time)
    restate_as_rates(*change, best);
  change->field = "best " + change->field;
  change->remark = fmt::format("the best was {}{}{}",
                               case_label(*best.before, sweeps_of({best.before, best.after})),
                               change->remark.empty() ? "" : "; ", change->remark);
  changes.list.push_back(std::move(*change));
}

std::size_t judge_times(std::span<const RowPair> pairs, Changes& changes) {
  std::vector<RowPair> judged = timed_pairs(pairs);
  const std::size_t unjudged = std::erase_if(judged, std::not_fn(can_be_judged));
  const double drift = drift_of(judged);
  for (const RowPair& pair : judged) {
    auto change = time_change(pair, threshold_for(*pair.after, changes.thresholds), drift);
    if (change) changes.list.push_back(std::move(*change));
  }
  changes.timed += judged.size();
  return unjudged;
}

}  // namespace xrun

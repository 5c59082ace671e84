// The one rule that orders a group's cases, for the run loop and for every report.
#include "stats/rank.hpp"

#include <algorithm>
#include <map>

#include "stats/statistics.hpp"

namespace xrun {
namespace {

using Keys = std::span<const RankKey>;
using Order = std::vector<std::size_t>;

// For each batch, the fastest of the cases that ran in all its rounds.
auto best_of_batches(Keys keys, const Order& timed) {
  std::map<std::optional<std::string>, const RankKey*> finalists;
  const auto most_rounds_then_time = [](const RankKey& key) {
    return std::pair(-std::ssize(key.samples_us), key.time_us);
  };
  for (const std::size_t index : timed) {
    const RankKey*& fastest = finalists[keys[index].batch];
    if (fastest == nullptr || most_rounds_then_time(keys[index]) < most_rounds_then_time(*fastest))
      fastest = &keys[index];
  }
  return finalists;
}

// A case that stopped early missed any change in the machine's speed after that. If the fastest
// case took 10 µs in the rounds that they shared and 20 µs over all rounds, the case's time is
// doubled.
double time_over_all_rounds(const RankKey& key, const RankKey& fastest) {
  const std::size_t rounds = key.samples_us.size();
  const double time_us = key.time_us.value_or(0);
  if (!key.batch || rounds == 0 || rounds == fastest.samples_us.size()) return time_us;
  const double shared_us = median(std::span(fastest.samples_us).first(rounds));
  return shared_us > 0 ? time_us * median(fastest.samples_us) / shared_us : time_us;
}

// Lower is faster.
std::vector<double> scores_of(Keys keys, const Order& timed) {
  const auto finalists = best_of_batches(keys, timed);
  const bool by_baseline = std::ranges::all_of(timed, [&](std::size_t index) {
    const RankKey& key = keys[index];
    return key.time_us > 0 && !is_far_ahead_of_baseline(key.ratio.value_or(0)) &&
           key.baseline_digest == keys[timed[0]].baseline_digest;
  });
  std::vector<double> scores(keys.size());
  for (const std::size_t index : timed) {
    const RankKey& fastest = *finalists.at(keys[index].batch);
    const double baseline_us = fastest.time_us.value_or(1) / fastest.ratio.value_or(1);
    scores[index] = time_over_all_rounds(keys[index], fastest) / (by_baseline ? baseline_us : 1);
  }
  return scores;
}

// The baseline is left out, since it is timed in every batch. The parts of a batch, such as "a1f"
// and "a1f+1", follow each other at once, so timing them again would add nothing.
bool share_a_batch(Keys keys, Order timed) {
  std::erase_if(timed, [&](std::size_t index) { return keys[index].baseline; });
  const auto batch_of = [&](std::size_t index) {
    const std::string id = keys[index].batch.value_or("");
    return id.substr(0, id.find('+'));
  };
  return std::ranges::all_of(
      timed, [&](std::size_t index) { return batch_of(index) == batch_of(timed[0]); });
}

// By either figure, since a false alarm only costs one more timing.
bool looks_faster(const RankKey& key, const RankKey& winner, double margin) {
  const bool has_ratios = key.ratio && winner.ratio;
  if (has_ratios && *key.ratio * (1 + margin) < *winner.ratio) return true;
  return key.time_us.value_or(0) * (1 + margin + (has_ratios ? drift_allowance : 0)) <
         winner.time_us;
}

}  // namespace

RankKey rank_key_of(const Row& row) {
  RankKey key{.baseline = row.baseline,
              .batch = row.batch,
              .baseline_digest = row.baseline_digest,
              .retimed_among = row.retimed_among.value_or(0),
              .retiming = row.retiming.value_or(0)};
  if (row.status != Status::ok) return key;
  key.time_us = cost_of(row);
  if (row.objective == Objective::energy) return key;  // which is not taken in shared rounds
  key.ratio = cost_ratio_of(row);
  key.samples_us = row.samples_us;
  return key;
}

Ranking rank(Keys keys, double margin) {
  Ranking ranking;
  Order& order = ranking.order;
  for (std::size_t index = 0; index < keys.size(); ++index) {
    if (keys[index].time_us) order.push_back(index);
  }
  const std::vector<double> scores = scores_of(keys, order);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return scores[index]; });
  ranking.one_batch = share_a_batch(keys, order);
  if (ranking.one_batch) return ranking;

  // A shard's finalists, or those of a narrower sweep, were not picked from all of these cases.
  const auto was_retimed = [&](std::size_t index) {
    return keys[index].retimed_among >= keys.size();
  };
  const auto winner = std::ranges::max_element(order, {}, [&](std::size_t index) {
    return was_retimed(index) ? keys[index].retiming + 1 : 0;
  });
  if (!was_retimed(*winner)) {
    ranking.settled = keys[order[0]].baseline;
    return ranking;
  }
  // Say the last timing's winner took 100 µs. A case that read 98 µs in an earlier batch stays
  // behind it, since batches drift that far. One that read 80 µs goes first, until it too has been
  // timed.
  bool winner_is_first = true;
  for (const std::size_t index : order) {
    if (was_retimed(index)) {
      if (keys[index].retiming == keys[*winner].retiming) ranking.finalists.push_back(index);
      continue;
    }
    const bool beyond_drift = scores[index] * (1 + drift_allowance) < scores[*winner];
    winner_is_first = winner_is_first && !beyond_drift;
    if (!keys[index].baseline && (beyond_drift || looks_faster(keys[index], keys[*winner], margin)))
      ranking.challengers.push_back(index);
  }
  ranking.settled = ranking.challengers.empty();
  if (winner_is_first) std::rotate(order.begin(), winner, winner + 1);
  return ranking;
}

}  // namespace xrun

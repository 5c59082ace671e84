// The one rule that orders a group's cases, for the run loop and for every report.
#pragma once

#include <span>

#include "model/row.hpp"

namespace xrun {

// What the rule reads of a row. With an objective, the time and the ratio are those of cost_of().
struct RankKey {
  std::optional<double> time_us;  // none unless the case is right and timed
  std::optional<double> ratio;
  std::vector<double> samples_us;
  bool baseline = false;
  std::optional<std::string> batch;
  std::optional<std::string> baseline_digest;
  std::uint64_t retimed_among = 0;  // as in a Row; 0 if it was timed only once
  std::uint64_t retiming = 0;
};

RankKey rank_key_of(const Row& row);

// A baseline shows how much faster or slower one batch ran than another only for cases of about its
// own length. On a busy machine, for example, a long kernel is interrupted and a short one is not.
inline bool is_far_ahead_of_baseline(double ratio) { return ratio < 0.5; }

struct Ranking {
  std::vector<std::size_t> order;  // the right and timed cases, fastest first
  bool one_batch = true;           // they all shared their rounds
  // False while the first case may owe its place to its batch. The finalists are then timed
  // together.
  bool settled = true;
  std::vector<std::size_t> finalists;  // the cases of the last such timing, fastest first
  // Cases that look faster than its winner, but took part in no such timing.
  std::vector<std::size_t> challengers;
};

// Cases rank by time. Batches are put on one scale by the baseline's time in each, unless a case is
// far ahead of the baseline. Once the finalists have been timed together, their winner comes first.
// The result holds indices into `keys`. The margin does not change the order.
Ranking rank(std::span<const RankKey> keys, double margin);

}  // namespace xrun

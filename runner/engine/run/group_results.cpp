// Keeps track of which cases of a group have a row that still holds, and stores new rows.
#include "run/group_results.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

namespace xrun {

bool GroupResults::needs_row(std::uint32_t index) const {
  return plan_->saved.contains(index) ? outdated_.contains(index)
                                      : std::ranges::binary_search(plan_->own, index);
}

bool GroupResults::has_failed(std::uint32_t index) const {
  const auto saved = plan_->saved.find(index);
  return saved != plan_->saved.end() && !saved->second.could_run;
}

bool GroupResults::has_rows_against(const std::string& baseline_digest) const {
  return std::ranges::any_of(plan_->saved, [&](const auto& entry) {
    return entry.second.could_run && entry.second.rank.baseline_digest == baseline_digest;
  });
}

std::vector<std::uint32_t> GroupResults::set_baseline(const PreparedCase* baseline,
                                                      std::optional<std::string> twin_digest) {
  circumstances_ = {.twin_digest = std::move(twin_digest)};
  baseline_.reset();
  if (baseline == nullptr) return {};
  baseline_ = baseline->index;
  circumstances_.baseline_digest = digest_as_baseline(*baseline);
  untimed_baseline_ = make_row(plan_->group, *baseline, {}, circumstances_);
  circumstances_.baseline = &untimed_baseline_;

  const Conditions now{.baseline_digest = circumstances_.baseline_digest,
                       .twin_digest = circumstances_.twin_digest};
  std::vector<std::uint32_t> reopened;
  std::map<Staleness, std::size_t> counts;
  for (const auto& [index, saved] : plan_->saved) {
    const Staleness change = staleness_of(saved, now);
    if (change == Staleness::current) continue;
    if (outdated_.insert(index).second) reopened.push_back(index);
    ++counts[change];
  }
  for (const auto& [change, count] : counts) {
    progress_->add(count);
    spdlog::info(
        "running {} again, since {} changed", counted(count, "case"),
        change == Staleness::twin ? "the twin that it is checked against" : "the baseline");
  }
  return reopened;
}

void GroupResults::retime(std::span<const std::uint32_t> finalists, bool times_baseline) {
  progress_->begin_ranking(true);
  std::uint64_t last = 0;
  for (const auto& [index, saved] : plan_->saved) last = std::max(last, saved.rank.retiming);
  circumstances_.retiming = last + 1;
  circumstances_.retimed_among = plan_->saved.size();
  outdated_.insert(finalists.begin(), finalists.end());
  if (baseline_) {
    // A row that was checked against a twin is not replaced by one that was not.
    const SavedCase* saved = timed_baseline();
    if (times_baseline && saved != nullptr && saved->twin_digest == circumstances_.twin_digest) {
      outdated_.insert(*baseline_);
    } else {
      outdated_.erase(*baseline_);
    }
  }
}

bool GroupResults::keep(std::uint32_t index, const Row& row) {
  const bool needed = needs_row(index);
  const bool baseline_fails =
      index == baseline_ && row.status != Status::ok && timed_baseline() != nullptr;
  if (!needed && !baseline_fails) return false;
  if (needed && !circumstances_.retiming) progress_->finished(1);
  // The best of a resumed group may be among its earlier rows.
  if (!resumed_ || circumstances_.retiming) progress_->consider(row);
  outdated_.erase(index);
  if (plan_->search && !plan_->saved.contains(index)) {
    picked_.push_back({row.id, row.fingerprint, label_of(resolve_case(plan_->group, index)),
                       place_of(*plan_, index)});
  }
  plan_->saved[index] = saved_case_of(row);
  records_.emplace_back(RowRecord{row});
  return true;
}

void GroupResults::save() {
  const auto is_row = [](const Record& record) {
    return std::holds_alternative<RowRecord>(record);
  };
  if (std::ranges::none_of(records_, is_row)) return;
  // After the rows, so that a kill in between leaves no planned case without one.
  if (plan_->search && plan_->stores_search)
    records_.emplace_back(plan_record_of(*plan_, std::exchange(picked_, {})));
  writer_->append(std::exchange(records_, {}));
}

void GroupResults::finish_search() {
  if (!plan_->search || plan_->has_second_pass || std::exchange(plan_->search->finished, true))
    return;
  writer_->append(std::array<Record, 1>{plan_record_of(*plan_)});
}

// Null unless this shard has a row for the baseline, in which it is right.
const SavedCase* GroupResults::timed_baseline() const {
  const auto saved = baseline_ ? plan_->saved.find(*baseline_) : plan_->saved.end();
  return saved != plan_->saved.end() && saved->second.rank.time_us ? &saved->second : nullptr;
}

}  // namespace xrun

// Takes one group from its builds to its stored rows, whatever its kernels do to a worker.
#include "coordinator/group_run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <future>

#include "coordinator/batching.hpp"

namespace xrun {

bool is_unfinished(const Work& work) {
  return !work.todo.empty() || (work.scores.size() > batch_cases && !work.retimed);
}

GroupRun::GroupRun(RunContext& context, Work& work, Station* station, std::string twin_file)
    : context_(&context),
      work_(&work),
      station_(station),
      twin_file_(std::move(twin_file)),
      fingerprints_(work.group, context.sources, context.version),
      unsaved_(work.todo.begin(), work.todo.end()) {}

void GroupRun::find_baseline() {
  for (const std::size_t index : work_->group.baselines) {
    Entrant candidate =
        make_entrant(*context_, *work_, fingerprints_, static_cast<std::uint32_t>(index));
    const auto failure = candidate.row.message ? candidate.row : probe(candidate);
    if (!failure) {
      baseline_ = std::move(candidate);
      break;
    }
    keep(candidate.index, *failure);
  }
  save();
}

// Its row, if it cannot run.
std::optional<Row> GroupRun::probe(const Entrant& candidate) {
  if (station_ == nullptr) return std::nullopt;
  Batch batch = make_batch(&candidate, {});
  batch.timed = false;
  for (bool confirming = false;; confirming = true) {
    try {
      const auto [result, record] = station_->measure(batch);
      records_.emplace_back(record);
      const Row& row = result.rows.at(0);
      if (row.status == Status::ok || row.status == Status::mismatch) return std::nullopt;
      return measured_row(candidate, row, record.batch, batch.timing);
    } catch (const WorkerFailure& failure) {
      if (confirming) return failed_row(candidate, failure);
    }
  }
}

void GroupRun::run_cases() {
  const bool resumed = !work_->scores.empty();
  const bool unfinished = is_unfinished(*work_);
  run_batches(work_->todo);
  // Ratios from different batches cannot be paired, so the leaders meet once more.
  if (station_ == nullptr || !unfinished || (timed_batches_ < 2 && !resumed)) return;
  const std::vector<std::uint32_t> finalists = pick_finalists(*work_);
  if (finalists.size() < 2) return;
  retiming_ = true;
  unsaved_.insert(finalists.begin(), finalists.end());
  if (baseline_ && std::ranges::binary_search(work_->own, baseline_->index))
    unsaved_.insert(baseline_->index);
  run_batches(finalists);
}

// While a GPU measures one batch, the next is made ready.
void GroupRun::run_batches(std::span<const std::uint32_t> indices) {
  const auto batches = cut_batches(*work_, indices);
  const bool overlaps = station_ != nullptr && device_of(station_->target()).gpu;
  const auto prepare = [&](std::size_t batch) {
    return std::async(overlaps ? std::launch::async : std::launch::deferred, [&, batch] {
      std::vector<Entrant> entrants;
      for (const std::uint32_t index : batches[batch]) {
        entrants.push_back(make_entrant(*context_, *work_, fingerprints_, index));
      }
      return entrants;
    });
  };
  auto next = prepare(0);
  for (std::size_t batch = 0; batch < batches.size(); ++batch) {
    const std::vector<Entrant> entrants = next.get();
    if (batch + 1 < batches.size()) next = prepare(batch + 1);
    run_batch(entrants);
  }
}

void GroupRun::run_batch(const std::vector<Entrant>& entrants) {
  Entrants runnable;
  for (const Entrant& entrant : entrants) {
    if (!unsaved_.contains(entrant.index) || (baseline_ && entrant.index == baseline_->index))
      continue;
    if (entrant.row.status == Status::ok) {
      runnable.push_back(&entrant);
      continue;
    }
    Row row = entrant.row;
    if (baseline_) relate_to_baseline(row, baseline_->row, 0);
    keep(entrant.index, std::move(row));
  }
  if (station_ == nullptr && baseline_ && unsaved_.contains(baseline_->index)) {
    Row row = baseline_->row;
    relate_to_baseline(row, baseline_->row, 0);
    keep(baseline_->index, std::move(row));
  }
  if (!runnable.empty()) measure(runnable);
  // The cases beside it may all have failed, and taken its samples with them.
  if (baseline_ && unsaved_.contains(baseline_->index)) measure({});
  save();
}

// After a failure the suspect runs alone, and the rest go on. With no suspect, halving finds one.
void GroupRun::measure(const Entrants& entrants) {
  std::optional<std::size_t> suspect;
  try {
    try_together(entrants);
    return;
  } catch (const WorkerFailure& failure) {
    suspect = failure.suspect;
  }
  if (entrants.size() < 2) {
    isolate(entrants);
    return;
  }
  const std::size_t first = baseline_ ? 1 : 0;
  Entrants rest = entrants;
  if (suspect && *suspect >= first && *suspect - first < rest.size()) {
    isolate({rest[*suspect - first]});
    rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(*suspect - first));
  } else {
    const auto middle = rest.begin() + static_cast<std::ptrdiff_t>(rest.size() / 2);
    measure({rest.begin(), middle});
    rest.erase(rest.begin(), middle);
  }
  measure(rest);
}

// One case, or none, beside the baseline in a fresh worker. Failing there settles it.
void GroupRun::isolate(const Entrants& suspects) {
  try {
    try_together(suspects);
    return;
  } catch (const WorkerFailure& failure) {
    if (suspects.empty() && baseline_) {
      keep(baseline_->index, failed_row(*baseline_, failure));
      baseline_.reset();
      return;
    }
    // The baseline passed its check, but may fail later on. It must do so alone to take the blame.
    const bool had_baseline = baseline_.has_value();
    if (had_baseline && failure.suspect != 1) measure({});
    if (had_baseline == baseline_.has_value()) {
      keep(suspects.at(0)->index, failed_row(*suspects[0], failure));
      return;
    }
  }
  measure(suspects);
}

void GroupRun::try_together(const Entrants& entrants) {
  const Entrant* baseline = baseline_ ? &*baseline_ : nullptr;
  const Batch batch = make_batch(baseline, entrants);
  const auto [result, record] = station_->measure(batch);
  Entrants all = entrants;
  if (baseline != nullptr) all.insert(all.begin(), baseline);
  std::vector<Row> rows;
  for (std::size_t i = 0; i < all.size(); ++i) {
    rows.push_back(measured_row(*all[i], result.rows.at(i), record.batch, batch.timing));
    if (baseline != nullptr) relate_to_baseline(rows[i], rows[0], batch.timing.margin);
    keep(all[i]->index, rows[i]);
  }
  records_.emplace_back(record);
  ++timed_batches_;
  save();
}

Batch GroupRun::make_batch(const Entrant* baseline, const Entrants& entrants) const {
  // Without the baseline in the name, a worker would keep a failed candidate as its reference.
  Batch batch{
      .group = fmt::format("{} {}", work_->twins, baseline != nullptr ? baseline->row.id : ""),
      .timing = work_->group.timing,
      .has_baseline = baseline != nullptr,
      .twin_file = twin_file_};
  Entrants all = entrants;
  if (baseline != nullptr) all.insert(all.begin(), baseline);
  std::vector<std::uint32_t> indices;
  for (const Entrant* entrant : all) {
    batch.cases.push_back(entrant->built);
    indices.push_back(entrant->index);
  }
  batch.pairs = claimed_pairs(*work_, indices);
  return batch;
}

Row GroupRun::failed_row(const Entrant& entrant, const WorkerFailure& failure) const {
  Row row = entrant.row;
  row.status = failure.status;
  row.message = failure.status == Status::timeout
                    ? fmt::format(
                          "a launch passed the timeout of {} s; raise it with --timeout if the "
                          "kernel is only slow",
                          work_->group.timing.timeout_s)
                    : failure.what();
  return row;
}

// The baseline is measured in every batch and by every shard, but gets one row.
void GroupRun::keep(std::uint32_t index, Row row) {
  if (unsaved_.erase(index) == 0) return;
  if (!retiming_) {
    if (const auto score = score_of(row)) work_->scores.push_back({index, *score});
    context_->progress.finished(1);
  }
  records_.emplace_back(RowRecord{std::move(row), retiming_});
}

void GroupRun::save() {
  const auto is_row = [](const Record& record) {
    return std::holds_alternative<RowRecord>(record);
  };
  if (std::ranges::any_of(records_, is_row)) context_->writer.append(std::exchange(records_, {}));
}

}  // namespace xrun

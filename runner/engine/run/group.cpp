// The run loop. A group is the cases of one experiment, at one problem, on one device.
// Its twins are the same group on other devices, or in the other language.
//
//   choose the baseline
//   while the source of cases has more:
//       take the next cases -> build -> check and time -> store -> tell the source their results
//   time the finalists against each other, and give them their last checks
//   if asked, save the buffers of the baseline, the best and the wrong cases
//   if asked, read the energy and the counters of the baseline and the finalists
//
// What always holds:
// - Every case that the source gives gets a row, whatever its kernel does to the worker. Only a
//   search gives some up unbuilt: when its time is over, or while it looks for a baseline.
// - The baseline is the first case of every batch, so a ratio comes from one batch. Only a search
//   stops timing a baseline that is slow, and compares with its last times instead.
// - A case is blamed for a crash or a hang only if it fails again, alone with the baseline.
// - If the baseline is replaced, every case that was measured against it runs again.
// - The winner has had the last checks: inputs that it had not seen and, if asked, a sanitizer.
// - A batch's rows are on disk before the next batch starts, so a killed run loses one at most.
#include "run/group.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>

#include "run/finalists.hpp"
#include "run/group_results.hpp"
#include "run/saved_arrays.hpp"
#include "run/wanted_figures.hpp"

namespace xrun {
namespace {

void add_sanitizer_log(const SanitizerLog& log, Measurement& measurement) {
  measurement.sanitized = log.finding || !log.trouble;
  if (log.finding) {
    measurement.status = Status::mismatch;
    measurement.message = log.finding;
  } else if (const auto& warning = log.trouble ? log.trouble : log.warning) {
    measurement.warnings.push_back(*warning);
  }
}

class GroupLoop {
 public:
  explicit GroupLoop(const GroupOnDevice& group)
      : group_(group), plan_(group.plan), results_(group.plan, group.writer, group.progress) {}

  void run() {
    group_.cases.begin();
    choose_baseline();
    meet_host_functions();
    do {
      for (auto batch = group_.cases.next_batch(); !batch.empty();
           batch = group_.cases.next_batch()) {
        run_batch(batch);
        if (std::exchange(lost_baseline_, false)) choose_baseline();
      }
    } while (queue_lone_baseline() || queue_finalists());
    if (plan_.has_second_pass) return;
    results_.finish_search();
    for (const std::uint32_t index : lacking_arrays(plan_)) save_arrays(index);
    for (const auto& [index, kind] : lacking_figures(plan_)) add_figure(index, kind);
  }

 private:
  using Cases = std::vector<const PreparedCase*>;

  // The baseline is the first candidate that can run. Those before it get their rows here.
  void choose_baseline() {
    const std::vector<std::size_t>& candidates = plan_.group.baselines;
    while (!baseline_ && tried_baselines_ < candidates.size()) {
      const auto index = static_cast<std::uint32_t>(candidates[tried_baselines_++]);
      if (results_.has_failed(index)) continue;
      if (!group_.cases.admit_baseline(index)) break;
      PreparedCase candidate = group_.cases.prepare_now(index);
      const Measurement trial = candidate.outcome ? *candidate.outcome : try_as_baseline(candidate);
      // Another shard may have run it with a longer timeout.
      const bool others_rely_on_it = trial.status == Status::timeout &&
                                     plan_.next_baseline_has_run &&
                                     plan_.next_baseline == digest_as_baseline(candidate);
      if (could_run(trial.status)) {
        baseline_ = std::move(candidate);
      } else if (others_rely_on_it || results_.has_rows_against(digest_as_baseline(candidate))) {
        throw MachineError(fmt::format(
            "{}: the baseline {} ran before, but fails here now ({}); the saved results are as "
            "they were, so resume where it runs",
            plan_.group.spec->experiment.name, candidate.built.subject.variant,
            trial.message.value_or(word(trial.status))));
      } else {
        store(candidate, trial);
      }
    }
    const auto stale =
        results_.set_baseline(baseline_ ? &*baseline_ : nullptr, group_.twins.digest);
    for (const std::uint32_t index : stale) group_.cases.add(index);
    results_.save();
    group_.twins.on_baseline(results_.circumstances().baseline_digest);
    retimings_ = 0;
    timed_baseline_.reset();
  }

  // Checks it, also against its twin, but does not time it.
  Measurement try_as_baseline(const PreparedCase& candidate) {
    Batch batch = make_batch({&candidate}, true);
    batch.timed = false;
    try {
      const auto measured =
          with_tries(2, [&](bool /*again*/) { return group_.device->run(batch); });
      results_.add_batch(measured.record);
      return measured.measurements.at(0);
    } catch (const WorkerFailure& failure) {
      return as_measurement(failure);
    }
  }

  // One of them may need the host's clock, and then every batch does. So unless the whole group is
  // one batch, each is tried before anything is timed.
  void meet_host_functions() {
    const std::size_t size = plan_.group.configs.size();
    const bool one_batch = !plan_.search && size <= batch_cases && plan_.todo.size() == size;
    if (group_.device == nullptr || one_batch || !is_unfinished(plan_)) return;
    for (const std::uint32_t index : host_functions_) {
      const PreparedCase function = group_.cases.prepare_now(index);
      if (function.outcome || host_clock_reason_) continue;
      Batch batch = make_batch({&function}, false);
      batch.timed = false;
      try {
        host_clock_reason_ = group_.device->run(batch).measurements.at(0).host_clock_reason;
      } catch (const WorkerFailure&) {  // NOLINT(bugprone-empty-catch): it fails again in its turn
      }
    }
  }

  void run_batch(const std::vector<PreparedCase>& batch) {
    Cases runnable;
    for (const PreparedCase& prepared : batch) {
      if (!results_.needs_row(prepared.index)) continue;
      std::error_code absent;  // saved buffers go with the row that they are of
      if (!plan_.arrays_folder.empty())
        fs::remove_all(arrays_folder_of(plan_, prepared.built.subject), absent);
      if (prepared.outcome) {
        store(prepared, *prepared.outcome);
      } else if (!baseline_ || prepared.index != baseline_->index) {
        runnable.push_back(&prepared);
      }
    }
    if (!runnable.empty()) measure(runnable);
    // The baseline has no row yet if it is alone in its batch, or if all cases beside it crashed.
    if (group_.device != nullptr && baseline_ && results_.needs_row(baseline_->index)) measure({});
    results_.save();
  }

  // After a crash or a hang, the case that the worker was running is tried alone, and the rest go
  // on. If the worker cannot tell which case that was, halving the batch finds it.
  void measure(const Cases& cases) {
    const auto failure = try_together(cases);
    if (!failure) return;
    if (cases.size() < 2) {
      measure_alone(cases);
      return;
    }
    const std::size_t first = baseline_ ? 1 : 0;
    Cases rest = cases;
    if (failure->suspect >= first && *failure->suspect - first < rest.size()) {
      const auto suspect = rest.begin() + static_cast<std::ptrdiff_t>(*failure->suspect - first);
      measure_alone({*suspect});
      rest.erase(suspect);
    } else {
      const auto middle = rest.begin() + std::ssize(rest) / 2;
      measure({rest.begin(), middle});
      rest.erase(rest.begin(), middle);
    }
    measure(rest);
  }

  // One case beside the baseline, or the baseline by itself, in a fresh worker.
  void measure_alone(const Cases& one_or_none) {
    const auto failure = try_together(one_or_none);
    if (!failure) return;
    if (one_or_none.empty()) {
      lose_baseline(*failure);
      return;
    }
    // The baseline ran before, but it may be what fails now. Running it by itself tells.
    const bool had_baseline = baseline_.has_value();
    const bool case_was_running = failure->suspect == 1;  // the baseline is at 0
    if (had_baseline && !case_was_running) measure({});
    if (had_baseline && !baseline_) {
      measure(one_or_none);
      return;
    }
    store(*one_or_none[0], as_measurement(*failure));
  }

  void lose_baseline(const WorkerFailure& failure) {
    const auto lost = std::exchange(baseline_, std::nullopt);
    if (lost) store(*lost, as_measurement(failure));
    results_.set_baseline(nullptr, group_.twins.digest);
    lost_baseline_ = true;
  }

  // Checks, times and stores the cases as one batch, unless that kills the worker.
  std::optional<WorkerFailure> try_together(Cases cases) {
    const bool spares_baseline = !cases.empty() && is_baseline_too_slow();
    if (baseline_) cases.insert(cases.begin(), &*baseline_);
    Batch batch = make_batch(cases, baseline_.has_value());
    batch.spares_baseline = spares_baseline;
    batch.reads_power = ranks_by_energy();
    MeasuredBatch measured;
    try {
      measured = group_.device->run(batch);
    } catch (const WorkerFailure& failure) {
      return failure;
    }
    if (plan_.sanitize && gets_last_checks()) sanitize(cases, measured.measurements);
    if (!spares_baseline) timed_baseline_.reset();
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const Measurement& measurement = measured.measurements.at(i);
      if (!host_clock_reason_) host_clock_reason_ = measurement.host_clock_reason;
      if (spares_baseline && i == 0 && measurement.status == Status::ok) continue;
      Row row = store(*cases[i], measurement, measured.record.batch, timed_baseline_);
      if (baseline_ && i == 0) timed_baseline_ = std::move(row);
    }
    results_.add_batch(measured.record);
    results_.save();
    has_timed_ = true;
    return std::nullopt;
  }

  // Timing it would then take most of the device's time, and say little of how the machine drifts.
  // The finalists' ratios are worth more, so beside them it is spared only if it is ten times
  // slower.
  [[nodiscard]] bool is_baseline_too_slow() const {
    if (!plan_.search || !baseline_ || !timed_baseline_ || results_.needs_row(baseline_->index))
      return false;
    const double ratio =
        lowest_cost(plan_).value_or(HUGE_VAL) / rank_key_of(*timed_baseline_).time_us.value_or(0);
    constexpr double long_us = 5000;
    if (retimings_ > 0) return ratio < 0.1;
    return is_far_ahead_of_baseline(ratio) || timed_baseline_->time_us > long_us;
  }

  [[nodiscard]] bool ranks_by_energy() const {
    return plan_.group.spec->objective == Objective::energy;
  }
  [[nodiscard]] bool gets_last_checks() const { return is_small(plan_) || retimings_ > 0; }

  // A finalist may be timed several times, but is sanitized only once.
  void sanitize(const Cases& cases, std::vector<Measurement>& measurements) {
    std::vector<std::size_t> positions;
    std::vector<Case> subjects;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const std::uint32_t index = cases[i]->index;
      if (measurements[i].status != Status::ok || !results_.needs_row(index) ||
          sanitized_.contains(index))
        continue;
      positions.push_back(i);
      subjects.push_back(cases[i]->built.subject);
    }
    if (!subjects.empty()) {
      const auto logs = group_.device->sanitize(subjects, plan_.group.timing.timeout_s);
      for (std::size_t k = 0; k < logs.size(); ++k)
        sanitized_[cases[positions[k]]->index] = logs[k];
    }
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const auto log = sanitized_.find(cases[i]->index);
      if (log != sanitized_.end() && measurements[i].status == Status::ok)
        add_sanitizer_log(log->second, measurements[i]);
    }
  }

  // A search does not give the baseline, which gets its row beside the first case, if there is one.
  bool queue_lone_baseline() {
    const bool lacks_row = plan_.search && baseline_ && results_.needs_row(baseline_->index);
    if (lacks_row) group_.cases.add(baseline_->index);
    return lacks_row;
  }

  // Times from different batches do not compare well, so the finalists run once more, as one batch.
  // If they were only lucky the first time, other cases now look faster, and get the same test.
  bool queue_finalists() {
    if (group_.device == nullptr || plan_.has_second_pass) return false;
    const Ranking ranking = rank_saved(plan_);
    const bool has_new_rows = retimings_ == 0 && has_timed_ && !ranking.one_batch;
    constexpr int most_retimings = 6;
    bool needed = retimings_ < most_retimings && (has_new_rows || !ranking.settled);
    // When finalists fail their last checks, this goes down the ranking for as long as it takes.
    for (const std::size_t index : lacking_last_checks(plan_, ranking))
      needed = sent_for_last_checks_.insert(index).second || needed;
    if (!needed) return false;
    const std::vector<std::uint32_t> finalists = pick_finalists(plan_, ranking);
    ++retimings_;
    results_.retime(finalists, !is_baseline_too_slow());
    for (const std::uint32_t index : finalists) group_.cases.add(index);
    return true;
  }

  // A case that failed its check has saved the buffers of that very launch already.
  void save_arrays(std::uint32_t index) {
    PreparedCase prepared = group_.cases.prepare_now(index);
    // Only a case that is right on the usual inputs gets to those of the next seed.
    const SavedCase& saved = plan_.saved.at(index);
    if (saved.wrong && saved.unseen_inputs == true) ++prepared.built.subject.seed;
    std::optional<std::string> problem =
        prepared.outcome ? prepared.outcome->message : std::nullopt;
    Batch batch = make_batch({&prepared}, false);
    batch.timed = false;
    batch.only_save = true;
    try {
      if (!prepared.outcome) problem = group_.device->run(batch).measurements.at(0).message;
    } catch (const WorkerFailure& failure) {
      problem = failure.what();
    }
    if (problem) {
      spdlog::warn("the outputs of {} are not saved: {}",
                   printable(label_of(prepared.built.subject)), printable(*problem));
    }
  }

  void add_figure(std::uint32_t index, LaterFigure kind) {
    plan_.tried_figures.emplace(index, kind);
    const PreparedCase prepared = group_.cases.prepare_now(index);
    Batch batch = make_batch({&prepared}, false);
    batch.timed = false;
    batch.reads_power = kind == LaterFigure::energy;
    FigureRecord record = prepared.outcome
                              ? FigureRecord{.kind = kind, .problem = prepared.outcome->message}
                              : group_.device->measure_later(kind, batch);
    record.id = prepared.built.subject.id;
    record.fingerprint = prepared.fingerprint;
    group_.writer.append(std::array<Record, 1>{std::move(record)});
  }

  // `baseline` is the baseline's row from the same batch, if there was a batch.
  Row store(const PreparedCase& prepared, const Measurement& measurement,
            std::optional<std::string> batch = {}, const std::optional<Row>& baseline = {}) {
    Circumstances circumstances = results_.circumstances();
    circumstances.batch = std::move(batch);
    if (baseline) circumstances.baseline = &*baseline;
    Row row = make_row(plan_.group, prepared, measurement, circumstances);
    if (results_.keep(prepared.index, row)) group_.cases.tell(prepared.index, row);
    return row;
  }

  [[nodiscard]] Batch make_batch(const Cases& cases, bool has_baseline) const {
    // Without the baseline in the name, a worker would keep a failed candidate as its reference.
    const std::string baseline = has_baseline ? digest_as_baseline(*cases[0]) : "";
    const std::string first_twin = group_.twins.digest.value_or(baseline);
    const fs::path& folder = group_.twins.folder;
    Batch batch{.group = fmt::format("{} {} {}", plan_.twin_set, baseline, first_twin),
                .timing = plan_.group.timing,
                .has_baseline = has_baseline,
                .has_rivals = plan_.group.configs.size() > 1,
                .try_unseen = gets_last_checks(),
                .twin_file = folder.empty() ? "" : (folder / first_twin).string(),
                .beside_host_function = !host_functions_.empty(),
                .host_clock_reason = host_clock_reason_,
                .explores = plan_.search && !gets_last_checks() && !ranks_by_energy()};
    if (batch.explores) batch.cost_to_beat = lowest_cost(plan_);
    for (const PreparedCase* prepared : cases) {
      BuiltCase& built = batch.cases.emplace_back(prepared->built);
      if (plan_.save_outputs) built.arrays_folder = arrays_folder_of(plan_, built.subject);
    }
    batch.pairs = claimed_pairs(plan_, batch.cases);
    return batch;
  }

  [[nodiscard]] Measurement as_measurement(const WorkerFailure& failure) const {
    if (failure.status != Status::timeout)
      return {failure.status, failure.occasion + failure.what()};
    return {Status::timeout,
            failure.occasion + fmt::format("a launch passed the timeout of {} s; raise it with "
                                           "--timeout if the kernel is only slow",
                                           plan_.group.timing.timeout_s)};
  }

  const GroupOnDevice& group_;
  GroupPlan& plan_;
  GroupResults results_;
  std::optional<PreparedCase> baseline_;
  std::optional<Row> timed_baseline_;  // from the last batch that timed it
  std::size_t tried_baselines_ = plan_.failed_baselines;
  bool lost_baseline_ = false;  // it failed after it was chosen, and the next is not yet chosen
  std::vector<std::uint32_t> host_functions_ = first_host_cases(plan_.group);
  std::optional<std::string> host_clock_reason_;
  bool has_timed_ = false;
  int retimings_ = 0;
  std::set<std::size_t> sent_for_last_checks_;
  std::map<std::uint32_t, SanitizerLog> sanitized_;
};

}  // namespace

void run_group(const GroupOnDevice& group) { GroupLoop(group).run(); }

}  // namespace xrun

// Keeps track of which cases of a group have a row that still holds, and stores new rows.
#pragma once

#include <set>

#include "run/make_row.hpp"

namespace xrun {

class GroupResults {
 public:
  GroupResults(GroupPlan& plan, RunWriter& writer, Progress& progress)
      : plan_(&plan), writer_(&writer), progress_(&progress), resumed_(!plan.saved.empty()) {
    progress.begin_ranking(false);
  }

  [[nodiscard]] bool needs_row(std::uint32_t index) const;
  [[nodiscard]] bool has_failed(std::uint32_t index) const;
  [[nodiscard]] bool has_rows_against(const std::string& baseline_digest) const;
  [[nodiscard]] const Circumstances& circumstances() const { return circumstances_; }

  // Rows that were measured against another baseline or twin no longer hold. With no baseline, or
  // no twin, the last rows against one stand. Returns the cases that need a new row because of it.
  std::vector<std::uint32_t> set_baseline(const PreparedCase* baseline,
                                          std::optional<std::string> twin_digest);
  // The finalists' rows are to be replaced, and the baseline's with them if it is timed.
  void retime(std::span<const std::uint32_t> finalists, bool times_baseline);

  // Returns whether the row is kept. The baseline is measured in every batch and by every shard,
  // but its first row stands unless it fails later.
  bool keep(std::uint32_t index, const Row& row);
  void add_batch(const BatchRecord& batch) { records_.emplace_back(batch); }
  void save();  // what was kept is on disk when it returns
  void finish_search();

 private:
  [[nodiscard]] const SavedCase* timed_baseline() const;

  GroupPlan* plan_;
  RunWriter* writer_;
  Progress* progress_;
  bool resumed_;
  std::set<std::uint32_t> outdated_;  // they have a row, and need a new one
  std::optional<std::uint32_t> baseline_;
  Row untimed_baseline_;
  Circumstances circumstances_;
  std::vector<Record> records_;
  std::vector<PlannedCase> picked_;  // a search's new cases among them
};

}  // namespace xrun

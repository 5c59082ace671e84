// Takes a group's cases from their source, builds them ahead of the device, and hands them out in
// batches.
#pragma once

#include <deque>

#include "compile/build_pool.hpp"
#include "run/case_source.hpp"
#include "run/prepared_case.hpp"

namespace xrun {

// Enough to keep a large machine's compilers busy, and few enough to hold their binaries in memory.
constexpr std::size_t most_cases_ahead = 256;

class CaseQueue {
 public:
  // Called by several threads, which must not read the group's configurations, since a search adds
  // to them.
  using Prepare = std::function<PreparedCase(std::uint32_t index, const CaseConfig& config)>;

  // `turn` is the group's place in the run. The pool must be destroyed before the queue.
  CaseQueue(const PlannedGroup& group, CaseSource& source, Prepare prepare, BuildPool& pool,
            std::size_t turn)
      : group_(&group), source_(&source), prepare_(std::move(prepare)), pool_(&pool), turn_(turn) {}

  // The next group on the same device, whose builds start as this one's run out.
  void set_following(CaseQueue& following) { following_ = &following; }
  void build_ahead();
  void begin() { source_->begin(); }
  bool admit_baseline(std::uint32_t index);  // whether that case may be tried as the baseline

  // Waits for its builds. Empty when there are no more cases. It fits the device's memory, and
  // cases that claims pair stay together.
  std::vector<PreparedCase> next_batch();
  // For a case that is to run again. It goes before those that the source has not yet given.
  void add(std::uint32_t index) { added_.push_back(index); }
  [[nodiscard]] PreparedCase prepare_now(std::uint32_t index) const {
    return prepare_(index, group_->configs.at(index));
  }
  void tell(std::uint32_t index, const Row& row) { source_->tell(index, row); }

 private:
  struct Building {
    std::uint32_t index;
    std::shared_future<PreparedCase> prepared;
    bool is_again = false;  // it came through add()
  };

  void start_builds(std::size_t most);
  void give_up_builds();
  std::size_t wait_for_any(std::size_t at_once);
  [[nodiscard]] std::size_t next_family_size() const;

  const PlannedGroup* group_;
  CaseSource* source_;
  Prepare prepare_;
  BuildPool* pool_;
  std::size_t turn_;
  CaseQueue* following_ = nullptr;
  std::deque<std::uint32_t> added_;
  std::deque<Building> building_;
  std::stop_source give_up_;  // ends the builds of the source's cases
};

}  // namespace xrun

// A search of one group's space, as a source of cases. docs/search.md describes it.
#pragma once

#include <deque>

#include "common/clock.hpp"
#include "run/case_source.hpp"
#include "run/group_plan.hpp"
#include "search/searcher.hpp"
#include "store/followed_run.hpp"

namespace xrun {

// One stretch of a search. With several groups, a search has two: see Searches.
struct SearchPass {
  double share = 1;                 // of the budget, that may be used by its end
  std::vector<Candidate> required;  // tried first, even when the time is up
  std::vector<Candidate> hints;     // tried next
};

// It adds each case that it picks to the plan's configurations and own cases.
class GroupSearch : public CaseSource {
 public:
  using NextPass = std::function<SearchPass()>;

  // Takes over the rows of earlier attempts that still hold, and sets the plan's search state.
  GroupSearch(GroupPlan& plan, Fingerprints fingerprints, const Shard& shard, FollowedRun& run,
              unsigned jobs);

  void set_pass(NextPass pass) { next_pass_ = std::move(pass); }
  [[nodiscard]] bool has(const Candidate& candidate) const;
  // What this shard has left of the budget.
  [[nodiscard]] std::size_t cases_left(double share = 1) const;
  [[nodiscard]] double seconds_left(double share = 1) const;

  void begin() override;
  std::vector<std::uint32_t> next(std::size_t most) override;
  void tell(std::uint32_t index, const Row& row) override;
  [[nodiscard]] std::optional<std::size_t> builds_at_once() const override { return at_once_; }
  bool admit_baseline(std::uint32_t index) override;
  [[nodiscard]] bool is_out_of_time() const override;

 private:
  [[nodiscard]] bool is_own(const search::Configuration& config) const;
  [[nodiscard]] std::optional<search::Configuration> config_of(const Candidate& candidate) const;
  std::uint32_t index_of(const search::Configuration& config);
  void take_state();
  void learn(const search::Configuration& config, const SavedCase& saved);
  void take_new_rows(bool also_own);
  std::optional<search::Configuration> pick();
  bool can_be_made(const search::Configuration& config);

  GroupPlan* plan_;
  CaseSpace* space_;
  Fingerprints fingerprints_;
  Shard shard_;
  FollowedRun* run_;
  GroupName name_;
  std::size_t at_once_;
  std::map<search::Configuration, std::uint32_t> indices_;  // into the plan's configurations
  std::vector<search::Configuration> configs_;
  search::Searcher searcher_;
  NextPass next_pass_;

  std::size_t rows_taken_ = 0;
  Stopwatch since_reading_;
  double earlier_seconds_ = 0;
  std::optional<Stopwatch> clock_;  // from when the pass began
  double share_ = 1;
  std::deque<search::Configuration> required_;
  std::deque<search::Configuration> hints_;
  std::map<std::uint32_t, bool> untold_;             // given cases, and whether each is required
  std::set<search::Configuration> of_other_shards_;  // that have a row
  bool has_checked_ = false;
  bool exhausted_ = false;
  std::size_t mistakes_ = 0;
};

}  // namespace xrun

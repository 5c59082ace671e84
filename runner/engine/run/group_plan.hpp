// The groups of a run in the order they are measured, and what this process has to do of each.
#pragma once

#include <set>

#include "claims/claims.hpp"
#include "run/case_source.hpp"
#include "run/fingerprint.hpp"
#include "store/saved.hpp"
#include "store/writer.hpp"

namespace xrun {

constexpr std::size_t batch_cases = 32;

struct GroupPlan {
  PlannedGroup group;
  TestNeeds needs;
  const PlannedGroup* first_group = nullptr;  // of this experiment on this target
  std::size_t twin_set = 0;         // equal for the groups of one experiment at the same params
  std::vector<std::uint32_t> own;   // this shard's cases, in rising order
  std::vector<std::uint32_t> todo;  // those of them that have no row yet
  std::map<std::uint32_t, SavedCase> saved;  // those that have one, until the group is done
  bool sanitize = false;
  bool save_outputs = false;
  std::vector<LaterFigure> later_figures;              // that were asked for
  const std::set<FigureKey>* saved_figures = nullptr;  // of the whole run
  std::set<std::pair<std::uint32_t, LaterFigure>> tried_figures;
  fs::path arrays_folder;  // in the run folder; an earlier attempt may have saved outputs there
  std::map<std::string, std::string> unused_defines;  // a warning for each
  std::size_t failed_baselines = 0;  // leading candidates whose failure any shard has stored
  std::optional<std::string> next_baseline;  // the digest of the candidate after them
  bool next_baseline_has_run = false;        // in any shard
  // Cases that need the last checks though they do not lead here; see compromises.hpp.
  std::vector<std::uint32_t> compromises;
  bool runs_again = false;  // it may get another turn, so it keeps `own` and `saved`
  std::uint64_t place = 0;  // in the whole run
  // These are for a searched group. Its `own` cases are those that the search has picked.
  std::optional<SearchState> search;
  CaseSource* source = nullptr;
  std::vector<std::uint32_t> resumed;  // the cases that it took over, in the order they were tried
  bool has_second_pass = false;        // so its finalists need not be timed together yet
  bool stores_search = true;           // false while the finalists of all shards are timed
};

// Where a report lists the case. Those of a search keep their order, after the baseline.
inline std::uint64_t place_of(const GroupPlan& plan, std::uint32_t index) {
  return plan.search && index > 0 ? 1 : index;
}
// Some of its cases, with its search's state if it has one.
PlanRecord plan_record_of(const GroupPlan& plan, std::vector<PlannedCase> cases = {});

// The first case of each variant that is a host function.
std::vector<std::uint32_t> first_host_cases(const PlannedGroup& group);
// Of the saved cases, by their indices in the group.
Ranking rank_saved(const GroupPlan& plan);
// Time over work, of the best saved case. An unchecked one counts only if all are unchecked.
std::optional<double> lowest_cost(const GroupPlan& plan);
// A small group has the last checks (unseen inputs and sanitizers) on all its cases, as they run.
inline bool is_small(const GroupPlan& plan) {
  return !plan.search && plan.own.size() <= batch_cases;
}
bool has_last_checks(const GroupPlan& plan, std::size_t index);
// The right cases that should have had those checks and have not. In a large group these are only
// the best, the best of those that are checked, and the compromises.
std::vector<std::size_t> lacking_last_checks(const GroupPlan& plan, const Ranking& ranking);
// Whether any saved row is out of date under these conditions.
bool has_stale_rows(const GroupPlan& plan, const Conditions& now);
// Whether it has cases to run, rows that may be against another baseline than today's, finalists
// that have not been timed together, outputs to save, or figures to add.
bool is_unfinished(const GroupPlan& plan);

// Twins stand next to each other, in the order of the targets. Throws InputError.
std::vector<GroupPlan> plan_run(std::span<const Spec> specs, std::span<const Target> targets,
                                std::span<const std::string> only_variants, const Shard& shard);

using FilesRead = std::map<std::string, std::set<std::string>>;  // by experiment

// Reads every source and data file once, so that an unreadable one stops the run early. Also finds
// the defines that no source uses.
FilesRead read_sources(std::span<GroupPlan> plans, Sources& sources);

// Stores the plan, and takes from `todo` what the folder already has. With no writer the stored
// plans stand, and only the finalists among the folder's rows are left to run.
void record_plan(std::span<GroupPlan> plans, const SavedCases& saved, Sources& sources,
                 const std::string& version, RunWriter* writer);

}  // namespace xrun

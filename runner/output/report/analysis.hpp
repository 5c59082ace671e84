// A run with its conclusions drawn: what every format, and the exit code, is made from.
#pragma once

#include "claims/claims.hpp"
#include "report/report.hpp"
#include "stats/effects.hpp"
#include "stats/ranking.hpp"

namespace xrun {

struct GroupAnalysis {
  Group rows;
  BestCases best_cases;  // among all the cases that ended `ok`
  // Among those that are known to be right, if any is: an unchecked case never outranks them.
  BestCases contenders;
  std::map<const Row*, Rank> ranks;  // of the contenders
  bool partial = false;              // it is to have more cases than these
  const Search* search = nullptr;    // null if it was swept whole

  [[nodiscard]] std::optional<Rank> rank_of(const Row& row) const {
    const auto found = ranks.find(&row);
    return found == ranks.end() ? std::nullopt : std::optional(found->second);
  }
};

GroupAnalysis analyse_group(const Run& run, Group group, double margin);

// Checked, or a baseline that another case bears out by giving the same values.
bool is_vouched_for(const Row& row, Group group);
// The timed cases that are `ok` and vouched for, unless only by a baseline that is itself wrong.
RowList right_rows(Group group);

// It worked and is to be ranked by energy, but has no reading.
bool lacks_its_energy(const Row& row);

// Whether only some of its space was tried.
bool is_sampled(const GroupAnalysis& group);

// Among the cases that its winner was chosen from. Empty if it has none, or nothing is swept.
std::vector<DefineEffect> effects_in(const GroupAnalysis& group, const Experiment& experiment);

// The defines that label its cases. Those of a partial group cannot tell what is swept, so all do.
Sweeps labelling_of(const GroupAnalysis& group);

struct ExperimentAnalysis {
  const Experiment* experiment = nullptr;
  std::vector<GroupAnalysis> groups;
  TestResults tests;
  Tally tally;
};

// Points into its run.
struct Analysis {
  const Run* run = nullptr;
  std::vector<ExperimentAnalysis> experiments;
};

// In the order of the run's rows.
std::vector<const GroupAnalysis*> groups_of(const Analysis& analysis);

Analysis analyse(const Run& run);
std::vector<Analysis> analyse(std::span<const Run> runs);
Tally tally_of(std::span<const Analysis> analyses);

}  // namespace xrun

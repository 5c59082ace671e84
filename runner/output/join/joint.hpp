// Runs laid side by side: each experiment's cases against the devices that had them.
#pragma once

#include <algorithm>
#include <memory>

#include "join/standing.hpp"
#include "stats/outputs.hpp"
#include "store/json.hpp"

namespace xrun::joint {

// One device, or one target that was only compiled for, through one backend, in one run.
struct Site {
  std::size_t run = 0;  // its place among those given
  const ExperimentAnalysis* analysis = nullptr;
  const Row* row = nullptr;  // any of its own
  std::string name;          // short, and unique in the experiment
};

struct Column {
  const Site* site = nullptr;
  const GroupAnalysis* group = nullptr;
  std::vector<Standing> standings;

  [[nodiscard]] const Row& first() const { return group->rows[0]; }
  [[nodiscard]] bool timed() const { return first().device.has_value(); }
  [[nodiscard]] Standing standing(const Row& row) const {
    return standings.at(static_cast<std::size_t>(&row - &first()));
  }
};

// One variant in one configuration.
struct Line {
  std::string label;
  RowList rows;  // one for each column; null where it has no such case
  // How far it is behind on its worst device: 1.2 means 20% slower than the best there. None unless
  // it is right on all.
  std::optional<double> worst_loss;

  [[nodiscard]] const Row& any_row() const { return **std::ranges::find_if(rows, std::identity()); }
};

// How the baseline's output on one device stands to that on an earlier one.
struct OutputMatch {
  const Site* site = nullptr;
  const Site* other = nullptr;
  Likeness result = Likeness::not_comparable;
  std::string reason;
};

// One problem, as far as the sites have it in common.
struct Problem {
  Settings params;  // those that are equal in all columns
  std::vector<Column> columns;
  Sweeps sweeps;  // the defines that tell the lines apart
  std::vector<Line> lines;
  std::vector<std::size_t>
      least_loss;  // lines: the lowest worst loss, and those too close to tell from it
  std::vector<OutputMatch> outputs;
  std::vector<std::string> warnings;  // what else differs between the columns
};

// Points into the analyses and into itself, so it can be moved but not copied.
struct Study {
  const Experiment* experiment = nullptr;  // as the first run has it
  std::vector<std::unique_ptr<Site>> sites;
  std::vector<Problem> problems;
  std::vector<std::string> warnings;
};

// One for each name of an experiment.
std::vector<Study> join_runs(std::span<const Analysis> analyses);

// Whether there is anything to lay side by side: several runs, or several devices in one.
bool is_worth_joining(std::span<const Analysis> analyses);

std::size_t timed_columns(const Problem& problem);
std::optional<Objective> objective_of(const Problem& problem);  // none unless its devices share one
// Whether it has an objective other than time, which may be energy too.
inline bool is_by_rate(const Problem& problem) {
  return objective_of(problem).value_or(Objective::time) != Objective::time;
}
bool outputs_differ(const Problem& problem);
Settings own_params(const Problem& problem, const Column& column);  // those that are not common

void find_least_loss(Problem& problem);
std::vector<OutputMatch> match_outputs(const Problem& problem);
std::vector<std::string> differences_of(const Problem& problem);
std::vector<std::string> differences_of(const Study& study);

Json problem_json(const Study& study, const Problem& problem);

}  // namespace xrun::joint

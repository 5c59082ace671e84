// A run with its conclusions drawn: what every format, and the exit code, is made from.
#include "report/analysis.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "store/build_files.hpp"

namespace xrun {
namespace {

void allow_for_missing_cases(const Run& run, TestResult& result) {
  if (const Search* search = search_of(run, result.group[0])) result.tried = search->tried;
  if (!is_partial(run, result.group[0])) return;
  result = {.test = result.test,
            .group = result.group,
            .evidence = {.problem = "some of the cases have not run yet"},
            .tried = result.tried};
}

ExperimentAnalysis analyse_experiment(const Run& run, const Experiment& experiment,
                                      std::span<const Group> groups) {
  const auto read_listing = [&](const Row& row, Listing listing) {
    return read_build_files(run, row,
                            listing == Listing::ptx ? BuildFile::ptx : BuildFile::assembly);
  };
  const bool searched = std::ranges::count(run.searches, experiment.name, &Search::experiment) > 0;
  ExperimentAnalysis analysis{
      &experiment, {}, evaluate_tests(experiment, groups, read_listing, searched)};
  for (const Group group : groups) {
    analysis.groups.push_back(analyse_group(run, group, experiment.margin));
    for (const Row& row : group) {
      ++analysis.tally.cases;
      if (row.status == Status::skipped) ++analysis.tally.skipped;
      if (!ended_as_expected(row)) ++analysis.tally.failed;
    }
  }
  for (auto* results : {&analysis.tests.claims, &analysis.tests.requirements}) {
    for (TestResult& result : *results) allow_for_missing_cases(run, result);
  }
  for (const TestResult& result : analysis.tests.requirements) {
    if (!run.gaps.empty() && is_partial(run, result.group[0])) continue;
    if (result.outcome != TestOutcome::holds) ++analysis.tally.unmet_requirements;
  }
  return analysis;
}

}  // namespace

bool is_vouched_for(const Row& row, Group group) {
  if (!row.check) return false;
  if (row.check->against) return true;
  return row.baseline && std::ranges::any_of(group, [](const Row& other) {
           return other.status == Status::ok && other.check && other.check->against == "baseline";
         });
}

RowList right_rows(Group group) {
  const Row* baseline = baseline_of(group);
  const bool bad_reference = baseline != nullptr && baseline->status == Status::mismatch;
  RowList right = rows_of(group);
  std::erase_if(right, [&](const Row* row) {
    return row->status != Status::ok || !row->time_us || !is_vouched_for(*row, group) ||
           (bad_reference && row->check->against == "baseline");
  });
  return right;
}

GroupAnalysis analyse_group(const Run& run, Group group, double margin) {
  GroupAnalysis analysis{.rows = group,
                         .best_cases = best_cases_of(group, margin),
                         .partial = is_partial(run, group[0]),
                         .search = search_of(run, group[0])};
  const RowList right = right_rows(group);
  const auto timed = std::ranges::count_if(
      group, [](const Row& row) { return row.status == Status::ok && row.time_us; });
  const bool mixed = !right.empty() && std::ssize(right) < timed;
  analysis.contenders = mixed ? best_cases_of(right, margin) : analysis.best_cases;
  analysis.ranks = ranks_of(analysis.contenders);
  return analysis;
}

bool lacks_its_energy(const Row& row) {
  return row.objective == Objective::energy && row.status == Status::ok && !row.energy_mj;
}

bool is_sampled(const GroupAnalysis& group) { return group.search != nullptr || group.partial; }

std::vector<DefineEffect> effects_in(const GroupAnalysis& group, const Experiment& experiment) {
  if (group.contenders.best == nullptr) return {};
  const RowList right = right_rows(group.rows);
  // Where only some cases ran, a rare value may just have been tried with bad values of others.
  const std::size_t fewest_tries = is_sampled(group) ? 5 : 1;
  return effects_of(right.empty() ? rows_of(group.rows) : right, *group.contenders.best, experiment,
                    [&](const ValueEffect& value) {
                      return value.cases >= fewest_tries && !group.rank_of(*value.best);
                    });
}

Sweeps labelling_of(const GroupAnalysis& group) {
  if (!group.partial) return sweeps_of(rows_of(group.rows));
  Sweeps all;
  for (const Row& row : group.rows) {
    for (const Setting& define : row.defines) all[row.variant].insert(define.name);
  }
  return all;
}

std::vector<const GroupAnalysis*> groups_of(const Analysis& analysis) {
  std::vector<const GroupAnalysis*> groups;
  for (const ExperimentAnalysis& experiment : analysis.experiments) {
    for (const GroupAnalysis& group : experiment.groups) groups.push_back(&group);
  }
  std::ranges::sort(groups, {}, [](const GroupAnalysis* group) { return group->rows.data(); });
  return groups;
}

Analysis analyse(const Run& run) {
  std::map<std::string_view, std::vector<Group>> groups;
  for (const Group group : split_groups(run.rows)) groups[group[0].experiment].push_back(group);
  Analysis analysis{&run};
  for (const Experiment& experiment : run.experiments) {
    analysis.experiments.push_back(analyse_experiment(run, experiment, groups[experiment.name]));
    groups.erase(experiment.name);
  }
  if (!groups.empty()) {
    throw InputError(printable(run.folder.string() + " has results of '" +
                               std::string(groups.begin()->first) +
                               "' but no manifest for them; restore it, or run that spec again"));
  }
  return analysis;
}

std::vector<Analysis> analyse(std::span<const Run> runs) {
  std::vector<Analysis> analyses;
  for (const Run& run : runs) analyses.push_back(analyse(run));
  return analyses;
}

Tally tally_of(std::span<const Analysis> analyses) {
  Tally total;
  for (const Analysis& analysis : analyses) {
    for (const ExperimentAnalysis& experiment : analysis.experiments) {
      total.cases += experiment.tally.cases;
      total.skipped += experiment.tally.skipped;
      total.failed += experiment.tally.failed;
      total.unmet_requirements += experiment.tally.unmet_requirements;
    }
  }
  return total;
}

}  // namespace xrun

// Finds the sites of each experiment, and lines up their groups and cases.
#include "join/joint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "report/words.hpp"

namespace xrun::joint {
namespace {

using SiteColumns = std::vector<std::vector<Column>>;  // by site

void add_sites(Study& study, SiteColumns& columns, std::size_t run,
               const ExperimentAnalysis& analysis) {
  std::map<std::string, std::size_t> places;
  for (const GroupAnalysis& group : analysis.groups) {
    const Row& row = group.rows[0];
    const auto [place, fresh] = places.try_emplace(device_title(row), study.sites.size());
    if (fresh) {
      study.sites.push_back(std::make_unique<Site>(Site{run, &analysis, &row}));
      columns.emplace_back();
    }
    columns[place->second].push_back(
        {study.sites[place->second].get(), &group, standings_of(group)});
  }
}

std::string brief_name(const Row& row) {
  if (!row.device) return row.backend + " " + row.target.value_or(row.vendor);
  return row.backend + " " +
         (row.vendor == "cpu" ? "CPU" : replace_all(*row.device, "NVIDIA ", ""));
}

void name_sites(Study& study) {
  for (const auto& site : study.sites) {
    const std::string brief = brief_name(*site->row);
    bool shared = false;
    bool shared_in_run = false;
    for (const auto& other : study.sites) {
      if (other == site || brief_name(*other->row) != brief) continue;
      (other->run == site->run ? shared_in_run : shared) = true;
    }
    site->name = shared_in_run ? device_title(*site->row) : brief;
    if (shared) site->name += fmt::format(" (run {})", site->run + 1);
  }
}

// The params for which some two sites have no value in common, as when a CPU gets a smaller size.
std::set<std::string> unmatched_params(const SiteColumns& sites) {
  std::map<std::string, std::vector<std::set<std::string>>> values;  // by name and site
  for (std::size_t site = 0; site < sites.size(); ++site) {
    for (const Column& column : sites[site]) {
      for (const Setting& param : column.first().params) {
        values[param.name].resize(sites.size());
        values[param.name][site].insert(param.value.to_string());
      }
    }
  }
  std::set<std::string> unmatched;
  for (const auto& [name, sets] : values) {
    for (const auto& own : sets) {
      const auto meets = [&](const std::set<std::string>& other) {
        return std::ranges::any_of(own, [&](const auto& value) { return other.contains(value); });
      };
      if (!std::ranges::all_of(sets, meets)) unmatched.insert(name);
    }
  }
  return unmatched;
}

std::string params_key(Settings params, const std::set<std::string>& left_out = {}) {
  std::erase_if(params, [&](const Setting& param) { return left_out.contains(param.name); });
  std::ranges::sort(params, {}, &Setting::name);
  return to_string(params);
}

// A group joins the problem with its very params, or else the next that differs in unmatched ones.
std::vector<Problem> line_up(SiteColumns sites) {
  const auto unmatched = unmatched_params(sites);
  std::vector<Problem> problems;
  std::map<std::string, std::size_t> exact;
  for (std::vector<Column>& columns : sites) {
    const Site* site = columns[0].site;
    std::vector<Column> rest;
    for (Column& column : columns) {
      const auto found = exact.find(params_key(column.first().params));
      const bool fits = found != exact.end() && problems[found->second].columns.back().site != site;
      (fits ? problems[found->second].columns : rest).push_back(std::move(column));
    }
    std::map<std::string, std::deque<std::size_t>> open;
    for (std::size_t index = 0; index < problems.size(); ++index) {
      const Column& last = problems[index].columns.back();
      if (last.site != site) open[params_key(last.first().params, unmatched)].push_back(index);
    }
    for (Column& column : rest) {
      auto& near = open[params_key(column.first().params, unmatched)];
      if (near.empty()) {
        near.push_back(problems.size());
        problems.emplace_back();
      }
      exact.try_emplace(params_key(column.first().params), near.front());
      problems[near.front()].columns.push_back(std::move(column));
      near.pop_front();
    }
  }
  return problems;
}

Sweeps sweeps_at(const Problem& problem) {
  Sweeps sweeps;
  for (const Column& column : problem.columns) {
    for (auto& [variant, names] : sweeps_of(rows_of(column.group->rows))) {
      sweeps[variant].merge(names);
    }
    if (column.group->search == nullptr) continue;
    // Two searches may each have tried one value of a define, and not the same one.
    for (const auto& [variant, names] : column.site->analysis->experiment->swept_defines)
      sweeps[variant].insert(names.begin(), names.end());
  }
  return sweeps;
}

void add_lines(Problem& problem) {
  const Sweeps& sweeps = problem.sweeps = sweeps_at(problem);
  std::map<std::pair<std::string, std::string>, std::size_t> places;
  for (std::size_t column = 0; column < problem.columns.size(); ++column) {
    for (const Row& row : problem.columns[column].group->rows) {
      const auto [place, fresh] = places.try_emplace(
          {row.variant, params_key(swept_defines(row, sweeps))}, problem.lines.size());
      if (fresh)
        problem.lines.push_back({case_label(row, sweeps), RowList(problem.columns.size())});
      problem.lines[place->second].rows[column] = &row;
    }
  }
}

bool has_setting(const Settings& settings, const Setting& setting) {
  return std::ranges::find(settings, setting) != settings.end();
}

void complete(Problem& problem) {
  problem.params = problem.columns[0].first().params;
  for (const Column& column : problem.columns) {
    std::erase_if(problem.params,
                  [&](const Setting& param) { return !has_setting(column.first().params, param); });
  }
  add_lines(problem);
  if (problem.columns.size() < 2) return;
  find_least_loss(problem);
  problem.outputs = match_outputs(problem);
  problem.warnings = differences_of(problem);
}

}  // namespace

std::vector<Study> join_runs(std::span<const Analysis> analyses) {
  std::vector<Study> studies;
  std::vector<SiteColumns> columns;
  std::map<std::string, std::size_t> places;
  for (std::size_t run = 0; run < analyses.size(); ++run) {
    for (const ExperimentAnalysis& analysis : analyses[run].experiments) {
      const auto [place, fresh] = places.try_emplace(analysis.experiment->name, studies.size());
      if (fresh) {
        studies.emplace_back().experiment = analysis.experiment;
        columns.emplace_back();
      }
      add_sites(studies[place->second], columns[place->second], run, analysis);
    }
  }
  for (std::size_t index = 0; index < studies.size(); ++index) {
    Study& study = studies[index];
    name_sites(study);
    study.problems = line_up(std::move(columns[index]));
    for (Problem& problem : study.problems) complete(problem);
    study.warnings = differences_of(study);
  }
  return studies;
}

bool is_worth_joining(std::span<const Analysis> analyses) {
  if (analyses.size() != 1) return analyses.size() > 1;
  std::set<std::string> devices;
  for (const ExperimentAnalysis& experiment : analyses[0].experiments) {
    for (const GroupAnalysis& group : experiment.groups) {
      if (group.rows[0].device) devices.insert(device_title(group.rows[0]));
    }
  }
  return devices.size() > 1;
}

std::size_t timed_columns(const Problem& problem) {
  return static_cast<std::size_t>(std::ranges::count_if(problem.columns, &Column::timed));
}

std::optional<Objective> objective_of(const Problem& problem) {
  std::set<Objective> objectives;
  for (const Column& column : problem.columns) {
    if (column.timed()) objectives.insert(column.first().objective);
  }
  return objectives.size() == 1 ? std::optional(*objectives.begin()) : std::nullopt;
}

Settings own_params(const Problem& problem, const Column& column) {
  Settings own = column.first().params;
  std::erase_if(own, [&](const Setting& param) { return has_setting(problem.params, param); });
  return own;
}

}  // namespace xrun::joint

// Reads a run folder, finished or not.
#include "store/run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "common/files.hpp"
#include "store/highest_limits.hpp"
#include "store/plans.hpp"
#include "store/saved.hpp"

namespace xrun {
namespace {

using RowPlaces = std::unordered_map<std::string, std::size_t>;  // by id and fingerprint

struct ResultsRead {
  RowPlaces places;
  std::map<FigureKey, FigureRecord> figures;
};

void take_result(Record& record, Run& run, ResultsRead& read) {
  if (auto* result = std::get_if<RowRecord>(&record)) {
    const auto [place, is_new] =
        read.places.try_emplace(result->row.id + result->row.fingerprint, run.rows.size());
    (is_new ? run.rows.emplace_back() : run.rows[place->second]) = std::move(result->row);
  } else if (const auto* figure = std::get_if<FigureRecord>(&record)) {
    read.figures.insert_or_assign(figure_key_of(*figure), *figure);
  }
}

void read_attempt(const fs::path& folder, const fs::path& file, Run& run, Plans& plans,
                  ResultsRead& read) {
  std::vector<PlanRecord> plan;
  std::size_t planned = 0;
  bool introduced = false;
  bool adopted = false;
  const std::size_t damaged = read_records(file, [&](Record& record) {
    if (auto* manifest = std::get_if<Manifest>(&record)) {
      run.attempts.push_back(std::move(*manifest));
      plans.begin_attempt(folder);
      introduced = true;
    } else if (const auto* origin = std::get_if<OriginRecord>(&record)) {
      if (introduced) plans.set_origin(origin->folder);
    } else if (auto* part = std::get_if<PlanRecord>(&record)) {
      planned += part->cases.size();
      adopted ? plans.extend(std::move(*part)) : plan.push_back(std::move(*part));
    } else if (introduced && std::holds_alternative<PlanEnd>(record)) {
      plans.adopt(std::exchange(plan, {}), std::get<PlanEnd>(record).after_damage);
      adopted = true;
      // Growing the list later would hold it twice for a moment.
      if (run.rows.empty()) run.rows.reserve(planned);
    } else {
      take_result(record, run, read);
    }
    return true;
  });
  if (damaged > 0) {
    run.warnings.push_back(
        fmt::format("{} of {} could not be read", counted(damaged, "line"), file.string()));
  }
}

void collect_experiments(Run& run) {
  for (const Manifest& manifest : run.attempts) {
    for (const Experiment& experiment : manifest.experiments) {
      const auto known = std::ranges::find(run.experiments, experiment.name, &Experiment::name);
      (known == run.experiments.end() ? run.experiments.emplace_back() : *known) = experiment;
    }
  }
}

struct Wanted {
  std::size_t experiment;
  std::uint64_t shard;
  const PlanRecord* plan;
  const PlannedCase* planned;
  std::optional<std::size_t> row;  // into the run's, as read
};

std::vector<Wanted> wanted_in_order(const Plans& plans, const Run& run) {
  std::vector<Wanted> wanted;
  // Shards on different nodes may number one group differently.
  std::map<std::tuple<std::size_t, std::string, std::string>, std::uint64_t> group_places;
  std::unordered_map<const PlanRecord*, std::uint64_t> places;
  for (const auto& [key, latest] : plans.all()) {
    const auto experiment = static_cast<std::size_t>(
        std::ranges::find(run.experiments, key.experiment, &Experiment::name) -
        run.experiments.begin());
    for (const PlanRecord& plan : latest.records) {
      places[&plan] = group_places.try_emplace({experiment, plan.target, plan.params}, plan.group)
                          .first->second;
      for (const PlannedCase& planned : plan.cases) {
        wanted.push_back({experiment, key.shard, &plan, &planned});
      }
    }
  }
  std::ranges::stable_sort(wanted, {}, [&](const Wanted& one) {
    return std::tie(one.experiment, places.at(one.plan), one.plan->target, one.plan->params,
                    one.planned->place);
  });
  return wanted;
}

// In place, since the rows are most of a report's memory.
void keep_in_order(std::vector<std::size_t> order, std::vector<Row>& rows) {
  for (std::size_t place = 0; place < order.size(); ++place) {
    // A row that stood before this place has been swapped to where its replacement came from.
    while (order[place] < place) order[place] = order[order[place]];
    if (order[place] != place) std::swap(rows[place], rows[order[place]]);
  }
  rows.resize(order.size());
}

bool in_one_group(const Wanted& a, const Wanted& b) {
  return a.experiment == b.experiment && a.plan->target == b.plan->target &&
         a.plan->params == b.plan->params;
}

// A row that was measured against another baseline than the group's present one counts as missing.
void forget_stale_rows(std::span<Wanted> group, const Run& run) {
  const auto baseline = std::ranges::find_if(
      group, [&](const Wanted& one) { return one.row && run.rows[*one.row].baseline; });
  if (baseline == group.end()) return;
  const Conditions now{.baseline_digest = run.rows[baseline->row.value_or(0)].baseline_digest};
  for (Wanted& one : group) {
    if (one.row && staleness_of(saved_case_of(run.rows[*one.row]), now) != Staleness::current)
      one.row.reset();
  }
}

void add_to_gap(const Wanted& one, Gap& gap) {
  if (std::exchange(gap.searching, false)) gap.examples.clear();
  gap.cases = gap.cases.value_or(0) + 1;
  if (gap.examples.size() == Gap::most_examples) return;
  gap.examples.emplace_back(
      trim(fmt::format("{} {} {}", one.plan->experiment, one.planned->label, one.plan->params)));
}

// The last state of each searched group in each shard, by experiment, target and params.
using SearchStates = std::map<std::array<std::string, 3>, std::map<std::uint64_t, SearchState>>;

SearchStates search_states(const Plans& plans) {
  SearchStates states;
  for (const auto& [key, latest] : plans.all()) {
    for (const PlanRecord& plan : latest.records) {
      if (plan.search)
        states[{plan.experiment, plan.target, plan.params}][key.shard] = *plan.search;
    }
  }
  return states;
}

void add_unfinished_searches(const SearchStates& states, const Plans& plans, Run& run,
                             std::map<std::uint64_t, Gap>& missing) {
  for (const auto& [group, shards] : states) {
    const auto& [experiment, target, params] = group;
    if (shards.size() < plans.shards()) run.partial.emplace(experiment, params);
    for (const auto& [shard, state] : shards) {
      if (state.finished) continue;
      run.partial.emplace(experiment, params);
      Gap& gap = missing[shard];
      gap.searching = !gap.cases;
      if (gap.searching && gap.examples.size() < Gap::most_examples)
        gap.examples.push_back(fmt::format("{} on {}", trim(experiment + " " + params), target));
    }
  }
}

void add_search(const SearchStates& states, const PlanRecord& plan, std::size_t tried, Run& run) {
  const auto shards = states.find({plan.experiment, plan.target, plan.params});
  if (shards == states.end() || tried == 0) return;
  SearchState all = shards->second.begin()->second;
  for (const auto& [shard, state] : shards->second)
    all.seconds = std::max(all.seconds, state.seconds);
  all.finished = !run.partial.contains({plan.experiment, plan.params});
  run.searches.push_back({plan.experiment, plan.target, plan.params, std::move(all), tried});
}

void collect_rows(const Plans& plans, RowPlaces places, Run& run) {
  std::vector<Wanted> wanted = wanted_in_order(plans, run);
  std::set<std::string_view> seen;
  std::erase_if(wanted, [&](const Wanted& one) { return !seen.insert(one.planned->id).second; });
  for (Wanted& one : wanted) {
    if (const auto row = places.extract(one.planned->id + one.planned->fingerprint))
      one.row = row.mapped();
  }
  std::map<std::uint64_t, Gap> missing;
  const SearchStates states = search_states(plans);
  add_unfinished_searches(states, plans, run, missing);
  std::vector<std::size_t> order;
  for (auto begin = wanted.begin(); begin != wanted.end();) {
    const std::span group(begin, std::find_if(begin, wanted.end(), [&](const Wanted& one) {
                            return !in_one_group(one, *begin);
                          }));
    forget_stale_rows(group, run);
    const std::size_t before = order.size();
    for (const Wanted& one : group) {
      one.row ? order.push_back(*one.row) : add_to_gap(one, missing[one.shard]);
    }
    const PlanRecord& plan = *begin->plan;
    if (order.size() - before < plan.size.value_or(group.size()))
      run.partial.emplace(plan.experiment, plan.params);
    add_search(states, plan, order.size() - before, run);
    begin += std::ssize(group);
  }
  keep_in_order(std::move(order), run.rows);
  run.gaps = plans.gaps(std::move(missing));
}

// With `only`, the files of other shards are passed over, or read for their rows alone.
Run read_folders(std::span<const fs::path> folders, const std::optional<Shard>& only,
                 bool with_others_rows) {
  Run run{.folder = folders.front(), .more_folders = {folders.begin() + 1, folders.end()}};
  Plans plans(run);
  ResultsRead read;
  for (const fs::path& folder : folders) {
    for (const fs::path& file : attempt_files(folder)) {
      const auto manifest = only ? manifest_of_attempt(file) : std::nullopt;
      if (!manifest || overlaps(manifest->shard, *only)) {
        read_attempt(folder, file, run, plans, read);
      } else if (with_others_rows) {
        read_records(file, [&](Record& record) {
          take_result(record, run, read);
          return true;
        });
      }
    }
  }
  if (run.attempts.empty()) {
    throw InputError(printable(run.folder.string()) +
                     " holds no run; give the folder that has manifest.json");
  }
  plans.drop_outdated();
  collect_experiments(run);
  for (const auto& [key, figure] : read.figures) {
    const auto place = read.places.find(figure.id + figure.fingerprint);
    if (place != read.places.end()) add_figure(figure, run.rows[place->second]);
  }
  collect_rows(plans, std::move(read.places), run);
  use_highest_limits(run.rows);
  if (only) {
    std::erase_if(run.gaps, [&](const Gap& gap) { return gap.shard != *only; });
    for (Experiment& experiment : run.experiments) experiment.claims = experiment.requirements = {};
  }
  return run;
}

}  // namespace

std::string target_key(const Target& target) { return target.language + " " + model_of(target); }

std::string target_key_of(const Row& row) {
  return row.backend + " " + row.device.value_or(row.target.value_or(""));
}

const Search* search_of(const Run& run, const Row& row) {
  if (run.searches.empty()) return nullptr;
  const std::string params = to_string(row.params);
  const auto found = std::ranges::find_if(run.searches, [&](const Search& search) {
    return search.params == params && search.experiment == row.experiment &&
           search.target == target_key_of(row);
  });
  return found == run.searches.end() ? nullptr : &*found;
}

bool is_partial(const Run& run, const Row& row) {
  return !run.partial.empty() && run.partial.contains({row.experiment, to_string(row.params)});
}

Run read_run(const fs::path& folder, const std::optional<Shard>& only) {
  Run run = read_folders({&folder, 1}, only, false);
  // A sweep that was widened is dealt anew, so another shard may have stored this one's cases.
  if (only && !run.gaps.empty()) run = read_folders({&folder, 1}, only, true);
  return run;
}

Run read_merged(std::span<const fs::path> folders) {
  return read_folders(folders, std::nullopt, false);
}

}  // namespace xrun

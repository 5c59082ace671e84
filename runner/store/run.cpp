// Reads a run folder, finished or not.
#include "store/run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "os/files.hpp"
#include "store/attempts.hpp"
#include "store/records.hpp"

namespace xrun {
namespace {

// Each shard's latest plan for one experiment on one kind of target.
using PlanKey = std::tuple<std::string, std::string, std::uint64_t>;

struct FolderContent {
  std::map<PlanKey, std::vector<PlanRecord>> plans;
  std::map<std::uint64_t, std::size_t> latest;  // each shard's attempt
  std::map<std::size_t, std::string> origins;   // by attempt
  std::uint64_t shards = 0;
  bool submitted = false;                             // to a batch system, in this many shards
  std::unordered_map<std::string, std::size_t> rows;  // by id and fingerprint, into the run's
};

void start_afresh(const Manifest& manifest, FolderContent& content) {
  content.plans.clear();
  content.latest.clear();
  content.shards = manifest.shard.count;
  content.submitted = is_submission(manifest);
}

void adopt_plan(std::vector<PlanRecord> plan, const Run& run, FolderContent& content) {
  const Manifest& manifest = run.attempts.back();
  // Plans made for another number of shards overlap this one.
  if (content.shards != manifest.shard.count) start_afresh(manifest, content);
  content.latest[manifest.shard.index] = run.attempts.size() - 1;
  for (const Experiment& experiment : manifest.experiments) {
    for (const Target& target : manifest.targets) {
      content.plans.erase({experiment.name, target_key(target), manifest.shard.index});
    }
  }
  for (PlanRecord& record : plan) {
    auto& records = content.plans[{record.experiment, record.target, manifest.shard.index}];
    records.push_back(std::move(record));
  }
}

void read_attempt(const fs::path& file, Run& run, FolderContent& content) {
  std::vector<PlanRecord> plan;
  std::size_t planned = 0;
  bool introduced = false;
  const std::size_t damaged = read_records(file, [&](Record& record) {
    if (auto* manifest = std::get_if<Manifest>(&record)) {
      // Its files may differ from those that the shards have seen so far.
      if (is_submission(*manifest)) start_afresh(*manifest, content);
      run.attempts.push_back(std::move(*manifest));
      introduced = true;
    } else if (const auto* origin = std::get_if<OriginRecord>(&record)) {
      if (introduced) content.origins[run.attempts.size() - 1] = origin->folder;
    } else if (auto* part = std::get_if<PlanRecord>(&record)) {
      planned += part->cases.size();
      plan.push_back(std::move(*part));
    } else if (auto* result = std::get_if<RowRecord>(&record)) {
      const auto [place, is_new] =
          content.rows.try_emplace(result->row.id + result->row.fingerprint, run.rows.size());
      (is_new ? run.rows.emplace_back() : run.rows[place->second]) = std::move(result->row);
    } else if (introduced && std::holds_alternative<PlanEnd>(record)) {
      adopt_plan(std::exchange(plan, {}), run, content);
      // Growing the list later would hold it twice for a moment.
      if (run.rows.empty()) run.rows.reserve(planned);
    }
    return true;
  });
  if (damaged > 0) {
    run.warnings.push_back(
        fmt::format("{} of {} could not be read", counted(damaged, "line"), file.string()));
  }
}

// Rows made from different versions of a kernel must not be ranked in one table.
void drop_outdated_shards(FolderContent& content, Run& run) {
  if (content.latest.empty()) return;
  const auto newest =
      *std::ranges::max_element(content.latest, {}, [](const auto& entry) { return entry.second; });
  std::map<std::string, std::vector<std::string>> outdated;
  std::erase_if(content.latest, [&](const auto& entry) {
    const auto changed =
        difference_between(run.attempts[entry.second], run.attempts[newest.second]);
    if (changed) outdated[*changed].push_back(std::to_string(entry.first));
    return changed.has_value();
  });
  std::erase_if(content.plans, [&](const auto& entry) {
    return !content.latest.contains(std::get<2>(entry.first));
  });
  for (const auto& [changed, shards] : outdated) {
    run.warnings.push_back(
        fmt::format("{} changed before shard {} last ran, so these shards count as not started "
                    "until they are resumed: {}",
                    changed, newest.first, join(shards, ", ")));
  }
}

// Each target's cases are dealt to all shards, so a shard that lacks the target leaves some out.
void warn_of_unlike_nodes(const FolderContent& content, Run& run) {
  std::map<std::string, std::set<std::uint64_t>> shards_with;
  for (const auto& [key, records] : content.plans)
    shards_with[std::get<1>(key)].insert(std::get<2>(key));
  for (const auto& [shard, attempt] : content.latest) {
    for (const Target& target : run.attempts[attempt].targets) {
      const auto used = shards_with.find(target_key(target));
      if (used != shards_with.end()) used->second.insert(shard);
    }
  }
  for (const auto& [target, shards] : shards_with) {
    if (shards.size() == content.latest.size()) continue;
    run.warnings.push_back(
        fmt::format("only {} of {} had {}, so it lacks the others' cases, and its best case may "
                    "be among those; run every shard on one kind of node",
                    shards.size(), counted(content.latest.size(), "started shard"), target));
  }
}

std::string completing_command(const FolderContent& content, const Run& run, const Shard& shard) {
  if (content.submitted) return resubmitting_command(run.folder);
  const auto own = content.latest.find(shard.index);
  const std::size_t attempt = own != content.latest.end() ? own->second : run.attempts.size() - 1;
  const auto origin = content.origins.find(attempt);
  return resuming_command(
      run.attempts[attempt],
      origin != content.origins.end() ? std::optional(origin->second) : std::nullopt, shard,
      run.folder);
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
};

std::vector<Wanted> wanted_in_order(const FolderContent& content, const Run& run) {
  std::vector<Wanted> wanted;
  // Shards on different nodes may number one group differently.
  std::map<std::tuple<std::size_t, std::string, std::string>, std::uint64_t> group_places;
  std::unordered_map<const PlanRecord*, std::uint64_t> places;
  for (const auto& [key, records] : content.plans) {
    const auto experiment = static_cast<std::size_t>(
        std::ranges::find(run.experiments, std::get<0>(key), &Experiment::name) -
        run.experiments.begin());
    for (const PlanRecord& plan : records) {
      places[&plan] = group_places.try_emplace({experiment, plan.target, plan.params}, plan.group)
                          .first->second;
      for (const PlannedCase& planned : plan.cases) {
        wanted.push_back({experiment, std::get<2>(key), &plan, &planned});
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

void collect_rows(FolderContent& content, Run& run) {
  std::map<std::uint64_t, Gap> gaps;
  std::set<std::string_view> seen;
  const std::vector<Wanted> wanted = wanted_in_order(content, run);
  std::vector<std::size_t> order;
  for (const Wanted& one : wanted) {
    if (!seen.insert(one.planned->id).second) continue;
    if (auto row = content.rows.extract(one.planned->id + one.planned->fingerprint)) {
      order.push_back(row.mapped());
      continue;
    }
    Gap& gap = gaps[one.shard];
    gap.cases = gap.cases.value_or(0) + 1;
    if (gap.examples.size() < 3) {
      gap.examples.emplace_back(trim(
          fmt::format("{} {} {}", one.plan->experiment, one.planned->label, one.plan->params)));
    }
  }
  keep_in_order(std::move(order), run.rows);
  const std::uint64_t shards =
      content.shards > 0 ? content.shards : run.attempts.back().shard.count;
  for (std::uint64_t index = 1; index <= shards; ++index) {
    if (content.latest.contains(index) && !gaps.contains(index)) continue;
    Gap& gap = run.gaps.emplace_back(gaps[index]);
    gap.shard = {index, shards};
    gap.command = completing_command(content, run, gap.shard);
  }
}

}  // namespace

std::string target_key(const Target& target) { return target.backend + " " + model_of(target); }

Run read_run(const fs::path& folder, const std::optional<Shard>& only) {
  Run run{.folder = folder};
  FolderContent content;
  for (const fs::path& file : attempt_files(folder)) {
    // Rows stored under another number of shards may be this one's now.
    const auto shard = shard_of_attempt(file);
    if (!only || !shard || overlaps(*shard, *only)) read_attempt(file, run, content);
  }
  if (run.attempts.empty()) {
    throw InputError(printable(folder.string()) +
                     " holds no run; give the folder that has manifest.json");
  }
  drop_outdated_shards(content, run);
  warn_of_unlike_nodes(content, run);
  collect_experiments(run);
  collect_rows(content, run);
  if (only) {
    std::erase_if(run.gaps, [&](const Gap& gap) { return gap.shard != *only; });
    for (Experiment& experiment : run.experiments) experiment.claims = experiment.requirements = {};
  }
  return run;
}

fs::path build_file(const fs::path& folder, const std::string& build, BuildFile kind) {
  constexpr std::array endings{".log", ".options", ".asm", ".ptx"};
  // The name comes from a stored row, which must not reach outside the folder.
  return folder / "builds" /
         (fs::path(build).filename().string() + endings.at(static_cast<std::size_t>(kind)));
}

std::optional<std::string> read_build_files(const fs::path& folder, const Row& row,
                                            BuildFile kind) {
  if (row.builds.empty()) return std::nullopt;
  std::string joined;
  for (const std::string& build : row.builds) {
    const auto text = read_file(build_file(folder, build, kind));
    if (!text) return std::nullopt;
    joined += *text;
  }
  return joined;
}

}  // namespace xrun

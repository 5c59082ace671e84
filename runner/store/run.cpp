// Reads a run folder, finished or not.
#include "store/run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "os/files.hpp"
#include "store/records.hpp"

namespace xrun {
namespace {

// Each shard's latest plan for one experiment on one kind of target.
using PlanKey = std::tuple<std::string, std::string, std::uint64_t>;

struct FolderContent {
  std::map<PlanKey, std::vector<PlanRecord>> plans;
  std::map<std::uint64_t, std::size_t> latest;  // each shard's attempt
  std::uint64_t shards = 0;
  std::unordered_map<std::string, Row> rows;  // by id and fingerprint
};

void adopt_plan(std::vector<PlanRecord> plan, const Run& run, FolderContent& content) {
  const Manifest& manifest = run.attempts.back();
  // Plans made for another number of shards overlap this one.
  if (std::exchange(content.shards, manifest.shard.count) != manifest.shard.count) {
    content.plans.clear();
    content.latest.clear();
  }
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
  bool introduced = false;
  const std::size_t damaged = read_records(file, [&](Record& record) {
    if (auto* manifest = std::get_if<Manifest>(&record)) {
      run.attempts.push_back(std::move(*manifest));
      introduced = true;
    } else if (auto* part = std::get_if<PlanRecord>(&record)) {
      plan.push_back(std::move(*part));
    } else if (auto* result = std::get_if<RowRecord>(&record)) {
      const std::string key = result->row.id + result->row.fingerprint;
      content.rows[key] = std::move(result->row);
    } else if (introduced && std::holds_alternative<PlanEnd>(record)) {
      adopt_plan(std::exchange(plan, {}), run, content);
    }
    return true;
  });
  if (damaged > 0) {
    run.warnings.push_back(
        fmt::format("{} of {} could not be read", counted(damaged, "line"), file.string()));
  }
}

std::string completing_command(const Manifest& manifest, const Shard& shard,
                               const fs::path& folder) {
  std::string command = "xrun";
  for (std::size_t i = 0; i < manifest.command.size(); ++i) {
    const std::string& argument = manifest.command[i];
    const std::string flag = argument.substr(0, argument.find('='));
    const bool replaced = flag == "--out" || flag == "--shard";
    if (replaced && flag == argument) ++i;
    if (!replaced && flag != "--resume") command += " " + shell_word(argument);
  }
  if (shard.count > 1) command += fmt::format(" --shard {}/{}", shard.index, shard.count);
  return command + " --out " + shell_word(folder.string()) + " --resume";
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

void collect_rows(FolderContent& content, Run& run) {
  std::map<std::uint64_t, Gap> gaps;
  std::set<std::string_view> seen;
  const std::vector<Wanted> wanted = wanted_in_order(content, run);
  run.rows.reserve(std::min(wanted.size(), content.rows.size()));
  for (const Wanted& one : wanted) {
    if (!seen.insert(one.planned->id).second) continue;
    if (auto row = content.rows.extract(one.planned->id + one.planned->fingerprint)) {
      run.rows.push_back(std::move(row.mapped()));
      continue;
    }
    Gap& gap = gaps[one.shard];
    gap.cases = gap.cases.value_or(0) + 1;
    if (gap.examples.size() < 3) {
      gap.examples.emplace_back(trim(
          fmt::format("{} {} {}", one.plan->experiment, one.planned->label, one.plan->params)));
    }
  }
  const std::uint64_t shards =
      content.shards > 0 ? content.shards : run.attempts.back().shard.count;
  for (std::uint64_t index = 1; index <= shards; ++index) {
    const auto attempt = content.latest.find(index);
    const bool started = attempt != content.latest.end();
    if (started && !gaps.contains(index)) continue;
    Gap& gap = run.gaps.emplace_back(gaps[index]);
    gap.shard = {index, shards};
    gap.command = completing_command(started ? run.attempts[attempt->second] : run.attempts.back(),
                                     gap.shard, run.folder);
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

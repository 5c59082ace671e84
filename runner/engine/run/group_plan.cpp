// The groups of a run in the order they are measured, and what this process has to do of each.
#include "run/group_plan.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "common/snapshot.hpp"
#include "common/stop.hpp"
#include "plan/case_space.hpp"
#include "plan/shards.hpp"
#include "run/saved_arrays.hpp"
#include "run/wanted_figures.hpp"
#include "store/run.hpp"

namespace xrun {
namespace {

// Each target's cases are dealt by themselves, so a shard's share does not depend on what other
// devices its node has, and twins land in one shard.
void assign_shard(std::vector<GroupPlan>& plans, const Target& target, const Shard& shard) {
  std::vector<GroupPlan*> of_target;
  std::vector<std::size_t> sizes;
  for (GroupPlan& plan : plans) {
    if (plan.group.target != &target || plan.search) continue;
    of_target.push_back(&plan);
    sizes.push_back(plan.group.configs.size());
  }
  auto dealt = deal_cases(sizes, shard);
  for (std::size_t i = 0; i < dealt.size(); ++i) of_target[i]->own = std::move(dealt[i]);
}

// The row that the folder has for the case, if it still holds. If not, `reason` says what changed.
const SavedCase* find_current(const SavedCases& saved, const std::string& id, const Conditions& now,
                              std::string& reason) {
  const auto versions = saved.find(id);
  if (versions == saved.end()) return nullptr;
  reason = what_changed(versions->second.back().fingerprint, now.fingerprint.value_or(""));
  for (const SavedCase& version : versions->second) {
    const Staleness change = staleness_of(version, now);
    if (change == Staleness::current) return &version;
    if (change == Staleness::timeout) reason = "the timeout";
  }
  return nullptr;
}

void skip_failed_baselines(const SavedCases& saved, const Fingerprints& fingerprints,
                           GroupPlan& plan) {
  for (const std::size_t index : plan.group.baselines) {
    const Case candidate = resolve_case(plan.group, index);
    const std::string fingerprint = fingerprints.of(candidate);
    std::string unused;
    const SavedCase* row =
        find_current(saved, candidate.id, {fingerprint, plan.group.timing.timeout_s}, unused);
    if (row == nullptr || row->could_run) {
      plan.next_baseline_has_run = row != nullptr;
      plan.next_baseline = digest_as_baseline(candidate.id, fingerprint);
      return;
    }
    ++plan.failed_baselines;
  }
}

// What the cases of one experiment read and define.
struct Survey {
  std::set<fs::path> files;
  std::set<const Source*> sources;
  std::set<std::string> defines;
};

std::map<std::string, std::string> unused_defines(const Survey& survey,
                                                  const Experiment& experiment) {
  SourceNames names;
  for (const Source* source : survey.sources) {
    if (!source->complete) return {};
    names.all.insert(source->names.all.begin(), source->names.all.end());
    names.tested.insert(source->names.tested.begin(), source->names.tested.end());
    names.pastes = names.pastes || source->names.pastes;
  }
  std::map<std::string, std::string> warnings;
  for (const std::string& name : survey.defines) {
    if (auto warning = unused_define_warning(name, names, survey.defines, experiment.spec_text))
      warnings[name] = std::move(*warning);
  }
  return warnings;
}

void read_files(const Case& subject, Sources& sources, Survey& survey) {
  std::set<fs::path>& files = survey.files;
  throw_if_stopping();
  for (const Step& step : subject.steps) {
    const Source& source = sources.of(step);
    files.insert(source.files.begin(), source.files.end());
    survey.sources.insert(&source);
    for (const Macro& macro : step.macros) survey.defines.insert(macro.name);
  }
  for (const std::string& file : data_files(subject)) {
    sources.data_digest(file);
    files.insert(file);
  }
}

void mark_as_searched(GroupPlan& plan) {
  const specs::SearchSpec& written = plan.group.spec->search;
  plan.search = {written.budget.value_or(Budget()), written.strategy, written.seed,
                 plan.group.space->count(), plan.group.space->estimate()};
  // Until the search starts, its sample stands in for its cases.
  plan.own.resize(plan.group.configs.size());
  std::iota(plan.own.begin(), plan.own.end(), 0);
}

PlannedCase planned_case(const GroupPlan& plan, const Fingerprints& fingerprints,
                         std::uint32_t index) {
  throw_if_stopping();
  const Case subject = resolve_case(plan.group, index);
  return {subject.id, fingerprints.of(subject), label_of(subject), place_of(plan, index)};
}

void keep_only_saved(GroupPlan& plan) {
  std::erase_if(plan.own, [&](std::uint32_t index) { return !plan.saved.contains(index); });
  if (plan.search) plan.search->finished = true;
  plan.has_second_pass = false;
  plan.stores_search = false;
}

// Writes a large plan in parts.
class PlanWriter {
 public:
  explicit PlanWriter(RunWriter* writer) : writer_(writer) {}

  void start(const GroupPlan& plan) { records_.emplace_back(plan_record_of(plan)); }
  void add(const GroupPlan& plan, PlannedCase planned) {
    constexpr std::size_t cases_per_write = 500;
    if (records_.empty()) start(plan);
    std::get<PlanRecord>(records_.back()).cases.push_back(std::move(planned));
    if (++cases_ % cases_per_write == 0) flush();
  }
  void finish() {
    records_.emplace_back(PlanEnd());
    flush();
  }

 private:
  void flush() {
    if (writer_ != nullptr) writer_->append(records_);
    records_.clear();
  }

  RunWriter* writer_;
  std::vector<Record> records_;
  std::size_t cases_ = 0;
};

}  // namespace

PlanRecord plan_record_of(const GroupPlan& plan, std::vector<PlannedCase> cases) {
  const PlannedGroup& group = plan.group;
  std::optional<SearchState> search = plan.search;
  if (search) search->tried = plan.saved.size();
  return {group.spec->experiment.name,
          target_key(*group.target),
          to_string(group.params),
          plan.place,
          std::move(cases),
          plan.search ? std::nullopt : std::optional(group.configs.size()),
          search};
}

std::vector<std::uint32_t> first_host_cases(const PlannedGroup& group) {
  std::set<std::uint32_t> seen;
  std::vector<std::uint32_t> cases;
  for (std::uint32_t index = 0; index < group.configs.size(); ++index) {
    const std::uint32_t variant = group.configs[index].variant;
    if (seen.insert(variant).second && group.spec->variants.at(variant).steps.at(0).host)
      cases.push_back(index);
  }
  return cases;
}

Ranking rank_saved(const GroupPlan& plan) {
  std::vector<RankKey> keys;
  std::vector<std::size_t> indices;
  for (const auto& [index, saved] : plan.saved) {
    keys.push_back(saved.rank);
    indices.push_back(index);
  }
  Ranking ranking = rank(keys, plan.group.timing.margin);
  for (auto* list : {&ranking.order, &ranking.finalists, &ranking.challengers}) {
    for (std::size_t& place : *list) place = indices[place];
  }
  return ranking;
}

bool has_stale_rows(const GroupPlan& plan, const Conditions& now) {
  return std::ranges::any_of(plan.saved, [&](const auto& entry) {
    return staleness_of(entry.second, now) != Staleness::current;
  });
}

std::optional<double> lowest_cost(const GroupPlan& plan) {
  std::optional<std::pair<bool, double>> lowest;
  for (const auto& [index, saved] : plan.saved) {
    const std::pair own(!saved.checked, saved.rank.time_us.value_or(0));
    if (saved.rank.time_us && (!lowest || own < lowest)) lowest = own;
  }
  return lowest ? std::optional(lowest->second) : std::nullopt;
}

bool has_last_checks(const GroupPlan& plan, std::size_t index) {
  const SavedCase& saved = plan.saved.at(index);
  return saved.unseen_inputs.has_value() && (saved.sanitized.has_value() || !plan.sanitize);
}

std::vector<std::size_t> lacking_last_checks(const GroupPlan& plan, const Ranking& ranking) {
  const auto best_checked = std::ranges::find_if(
      ranking.order, [&](std::size_t index) { return plan.saved.at(index).checked; });
  std::vector<std::size_t> cases;
  for (auto one = ranking.order.begin(); one != ranking.order.end(); ++one) {
    const bool needs_them = is_small(plan) || one == ranking.order.begin() || one == best_checked ||
                            std::ranges::count(plan.compromises, *one) > 0;
    if (needs_them && !has_last_checks(plan, *one)) cases.push_back(*one);
  }
  return cases;
}

bool is_unfinished(const GroupPlan& plan) {
  if (plan.search && !plan.search->finished) return true;
  if (!plan.todo.empty() || has_stale_rows(plan, {.baseline_digest = plan.next_baseline}))
    return true;
  const Ranking ranking = rank_saved(plan);
  return !ranking.settled || !lacking_last_checks(plan, ranking).empty() ||
         !lacking_arrays(plan).empty() || !lacking_figures(plan).empty();
}

std::vector<GroupPlan> plan_run(std::span<const Spec> specs, std::span<const Target> targets,
                                std::span<const std::string> only_variants, const Shard& shard) {
  std::vector<GroupPlan> plans;
  std::map<std::pair<const Spec*, std::string>, std::size_t> twin_sets;
  for (const Spec& spec : specs) {
    const TestNeeds needs = needs_of(spec.experiment);
    std::set<std::string> models;
    for (const Target& target : targets) {
      if (!models.insert(target_key(target)).second) continue;
      for (PlannedGroup& group : plan_groups(spec, target, only_variants)) {
        const auto twin_set =
            twin_sets.try_emplace({&spec, to_string(group.params)}, twin_sets.size());
        plans.push_back(
            {.group = std::move(group), .needs = needs, .twin_set = twin_set.first->second});
        plans.back().runs_again = spec.search.budget.has_value();
        if (plans.back().group.space) mark_as_searched(plans.back());
      }
    }
  }
  for (const Target& target : targets) assign_shard(plans, target, shard);
  std::ranges::stable_sort(plans, {}, &GroupPlan::twin_set);
  std::map<std::pair<const Spec*, const Target*>, const PlannedGroup*> first_groups;
  for (GroupPlan& plan : plans) {
    plan.place = &plan - plans.data();
    plan.first_group =
        first_groups.try_emplace({plan.group.spec, plan.group.target}, &plan.group).first->second;
  }
  return plans;
}

FilesRead read_sources(std::span<GroupPlan> plans, Sources& sources) {
  std::map<const Experiment*, Survey> surveys;
  for (const GroupPlan& plan : plans) {
    Survey& survey = surveys[&plan.group.spec->experiment];
    // Every shard times the baseline, so its files tell whether two shards are of one run.
    read_files(resolve_case(plan.group, plan.group.baselines.front()), sources, survey);
    for (const std::uint32_t index : plan.own)
      read_files(resolve_case(plan.group, index), sources, survey);
  }
  for (const auto& [file, digest] : sources.digests()) {
    if (escapes_snapshot(file))
      spdlog::warn("the job's snapshot lacks {}, so it is read as it is now", printable(file));
  }
  FilesRead names;
  for (const auto& [experiment, survey] : surveys) {
    for (const fs::path& file : survey.files) names[experiment->name].insert(display_path(file));
    const auto unused = unused_defines(survey, *experiment);
    for (GroupPlan& plan : plans) {
      if (&plan.group.spec->experiment == experiment) plan.unused_defines = unused;
    }
  }
  return names;
}

void record_plan(std::span<GroupPlan> plans, const SavedCases& saved, Sources& sources,
                 const std::string& version, RunWriter* writer) {
  PlanWriter records(writer);
  std::size_t kept = 0;
  std::map<std::string, std::size_t> reasons;
  for (GroupPlan& plan : plans) {
    const Fingerprints fingerprints(plan.group, plan.needs, sources, version);
    skip_failed_baselines(saved, fingerprints, plan);
    if (plan.search || !plan.own.empty()) records.start(plan);
    // A search has taken its rows already.
    for (const std::uint32_t index : plan.resumed)
      records.add(plan, planned_case(plan, fingerprints, index));
    for (const std::uint32_t index : plan.search ? std::span<std::uint32_t>() : plan.own) {
      PlannedCase planned = planned_case(plan, fingerprints, index);
      std::string reason;
      if (const SavedCase* row = find_current(
              saved, planned.id, {planned.fingerprint, plan.group.timing.timeout_s}, reason)) {
        plan.saved[index] = *row;
      } else if (writer != nullptr) {
        plan.todo.push_back(index);
        if (!reason.empty()) ++reasons[reason];
      }
      records.add(plan, std::move(planned));
    }
    kept += plan.saved.size();
    if (writer == nullptr) keep_only_saved(plan);
  }
  records.finish();
  if (kept > 0) spdlog::info("resuming: keeping {}", counted(kept, "finished case"));
  for (const auto& [reason, count] : reasons) {
    spdlog::info("resuming: running {} again, since {} changed", counted(count, "case"), reason);
  }
}

}  // namespace xrun

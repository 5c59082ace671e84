// Which of a run's plans still count, as its attempts replace and outdate one another.
#include "store/plans.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xrun {

void Plans::begin_attempt(const fs::path& folder) {
  whereabouts_.push_back({folder});
  // Its files may differ from those that the shards have seen so far.
  if (is_submission(run_->attempts.back())) start_afresh();
}

void Plans::start_afresh() {
  plans_.clear();
  latest_.clear();
  shards_ = run_->attempts.back().shard.count;
  submitted_ = is_submission(run_->attempts.back());
}

void Plans::adopt(std::vector<PlanRecord> records, bool damaged) {
  const Manifest& manifest = run_->attempts.back();
  const std::size_t attempt = run_->attempts.size() - 1;
  // Plans made for another number of shards overlap this one.
  if (shards_ != manifest.shard.count) start_afresh();
  latest_[manifest.shard.index] = attempt;
  files_.add(manifest, working_folder(attempt));
  for (const Experiment& experiment : manifest.experiments) {
    for (const Target& target : manifest.targets)
      plans_[{experiment.name, target_key(target), manifest.shard.index}] = {attempt, damaged};
  }
  for (PlanRecord& record : records) {
    Plan& plan = plans_[{record.experiment, record.target, manifest.shard.index}];
    plan.attempt = attempt;
    plan.damaged = damaged;
    plan.records.push_back(std::move(record));
  }
}

void Plans::extend(PlanRecord record) {
  const PlanKey key{record.experiment, record.target, run_->attempts.back().shard.index};
  plans_[key].records.push_back(std::move(record));
}

void Plans::drop_outdated() {
  if (latest_.empty()) return;
  drop_outdated_shards();
  drop_outdated_targets();
  drop_abandoned_targets();
}

fs::path Plans::working_folder(std::size_t attempt) const {
  const auto& [folder, origin] = whereabouts_[attempt];
  std::error_code ignored;
  return origin ? fs::weakly_canonical(folder, ignored) / *origin : fs::path();
}

void Plans::drop_outdated_shards() {
  const auto newest =
      *std::ranges::max_element(latest_, {}, [](const auto& entry) { return entry.second; });
  std::map<std::string, std::vector<std::string>> outdated;
  std::erase_if(latest_, [&](const auto& entry) {
    const Manifest& manifest = run_->attempts[entry.second];
    auto changed = files_.changed(manifest, working_folder(entry.second));
    if (!changed) changed = changed_flag(manifest.options, run_->attempts[newest.second].options);
    if (changed) outdated[*changed].push_back(std::to_string(entry.first));
    return changed.has_value();
  });
  std::erase_if(plans_, [&](const auto& entry) { return !latest_.contains(entry.first.shard); });
  for (const auto& [changed, shards] : outdated) {
    run_->warnings.push_back(
        fmt::format("{} changed before shard {} last ran, so these shards count as not started "
                    "until they are resumed: {}",
                    changed, newest.first, join(shards, ", ")));
  }
}

// An attempt on some of the devices leaves the others' plans as they were.
void Plans::drop_outdated_targets() {
  std::set<std::string> warnings;
  std::erase_if(plans_, [&](const auto& entry) {
    const auto& [key, plan] = entry;
    const auto changed =
        files_.changed(run_->attempts[plan.attempt], working_folder(plan.attempt), key.experiment);
    if (changed && !plan.records.empty()) {
      warnings.insert(
          fmt::format("{} changed after {} last ran on {}, so those results are left out until it "
                      "is resumed there",
                      *changed, key.experiment, key.target));
    }
    return changed.has_value();
  });
  run_->warnings.insert(run_->warnings.end(), warnings.begin(), warnings.end());
}

// A shard that landed on the wrong kind of node, and was resumed on the right one, leaves a part of
// a plan that nobody means to complete.
void Plans::drop_abandoned_targets() {
  struct Use {
    std::size_t shards = 0;
    bool current = false;
    bool has_cases = false;
  };
  std::map<std::pair<std::string, std::string>, Use> uses;
  for (const auto& [key, plan] : plans_) {
    Use& use = uses[{key.experiment, key.target}];
    ++use.shards;
    use.current = use.current || plan.attempt == latest_.at(key.shard);
    use.has_cases = use.has_cases || !plan.records.empty();
  }
  std::erase_if(uses, [&](const auto& entry) {
    return entry.second.current || entry.second.shards == latest_.size();
  });
  std::erase_if(plans_, [&](const auto& entry) {
    return uses.contains({entry.first.experiment, entry.first.target});
  });
  for (const auto& [what, use] : uses) {
    if (!use.has_cases) continue;
    run_->warnings.push_back(fmt::format(
        "only earlier attempts of some shards ran {} on {}, so those results are left out",
        what.first, what.second));
  }
}

// Each target's cases are dealt to all shards, so one that lacked a target or a spec left some out.
void Plans::add_uncovered(std::map<std::uint64_t, Gap>& gaps) const {
  std::map<std::pair<std::string, std::string>, std::size_t> used;  // with an attempt that has it
  for (const auto& [key, plan] : plans_) {
    if (!plan.records.empty()) used[{key.experiment, key.target}] = plan.attempt;
  }
  for (const auto& [shard, own_attempt] : latest_) {
    for (const auto& [what, attempt] : used) {
      if (plans_.contains({what.first, what.second, shard})) continue;
      Gap& gap = gaps[shard];
      if (gap.cases || gap.searching) continue;
      if (gap.examples.empty()) gap.command = command_for({shard, shards_}, attempt);
      if (gap.examples.size() < Gap::most_examples)
        gap.examples.push_back(what.first + " on " + what.second);
    }
  }
}

std::vector<Gap> Plans::gaps(std::map<std::uint64_t, Gap> missing) const {
  add_uncovered(missing);
  for (const auto& [key, plan] : plans_) {
    if (plan.damaged && !missing.contains(key.shard))
      missing[key.shard] = {.command = command_for({key.shard, shards_}, plan.attempt),
                            .damaged = true};
  }
  std::vector<Gap> gaps;
  const std::uint64_t shards = shards_ > 0 ? shards_ : run_->attempts.back().shard.count;
  for (std::uint64_t index = 1; index <= shards; ++index) {
    const auto own = latest_.find(index);
    if (own != latest_.end() && !missing.contains(index)) continue;
    Gap& gap = gaps.emplace_back(missing[index]);
    gap.shard = {index, shards};
    if (!gap.command.empty()) continue;
    gap.command =
        command_for(gap.shard, own != latest_.end() ? own->second : run_->attempts.size() - 1);
  }
  return gaps;
}

std::string Plans::command_for(const Shard& shard, std::size_t attempt) const {
  if (submitted_) return resubmitting_command(run_->folder);
  const auto& [folder, origin] = whereabouts_[attempt];
  return resuming_command(run_->attempts[attempt], origin, shard, folder);
}

}  // namespace xrun

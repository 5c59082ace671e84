// A search of one group's space, as a source of cases.
#include "run/group_search.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <cmath>

#include "common/hash.hpp"
#include "common/stop.hpp"
#include "plan/case_space.hpp"
#include "store/run.hpp"

namespace xrun {
namespace {

// With more builds under way than this, too much of a small budget would be chosen blind.
std::size_t most_builds(const Budget& budget, unsigned jobs) {
  return std::min<std::uint64_t>(
      jobs, std::max<std::uint64_t>(16, budget.cases.value_or(UINT64_MAX) / 4));
}

std::vector<search::Configuration> planned_configs(const PlannedGroup& group) {
  std::vector<search::Configuration> configs;
  for (const CaseConfig& config : group.configs) {
    const Case subject = resolve_case(group, config);
    configs.push_back(
        group.space->config_of(subject.variant, subject.defines).value_or(search::Configuration()));
  }
  return configs;
}

}  // namespace

GroupSearch::GroupSearch(GroupPlan& plan, Fingerprints fingerprints, const Shard& shard,
                         FollowedRun& run, unsigned jobs)
    : plan_(&plan),
      space_(plan.group.space.get()),
      fingerprints_(std::move(fingerprints)),
      shard_(shard),
      run_(&run),
      name_{plan.group.spec->experiment.name, target_key(*plan.group.target),
            to_string(plan.group.params)},
      at_once_(most_builds(plan.search.value_or(SearchState()).budget, jobs)),
      configs_(planned_configs(plan.group)),
      // With no device there is nothing to learn from.
      searcher_(*space_,
                plan.group.target->device ? plan.group.spec->search.strategy : Strategy::random,
                plan.group.spec->search.seed + 0x9E3779B97F4A7C15U * shard.index,
                [this](const search::Configuration& config) { return is_own(config); }) {
  for (std::uint32_t index = 0; index < configs_.size(); ++index)
    indices_.emplace(configs_[index], index);
  plan.own.clear();
  take_new_rows(true);
  take_state();
}

// Every shard runs the baseline, but the first one stores it. Other cases go by their hash.
bool GroupSearch::is_own(const search::Configuration& config) const {
  if (shard_.count == 1) return true;
  if (config == configs_[0]) return shard_.index == 1;
  return std::stoull(Key().add(config).digest(12), nullptr, 16) % shard_.count == shard_.index - 1;
}

std::optional<search::Configuration> GroupSearch::config_of(const Candidate& candidate) const {
  return space_->config_of(candidate.variant, candidate.defines);
}

bool GroupSearch::has(const Candidate& candidate) const { return config_of(candidate).has_value(); }

std::uint32_t GroupSearch::index_of(const search::Configuration& config) {
  const auto [known, is_new] = indices_.try_emplace(config, configs_.size());
  if (is_new) {
    configs_.push_back(config);
    plan_->group.configs.push_back(space_->case_at(config));
  }
  std::vector<std::uint32_t>& own = plan_->own;
  if (!std::ranges::binary_search(own, known->second))
    own.insert(std::ranges::upper_bound(own, known->second), known->second);
  return known->second;
}

void GroupSearch::take_state() {
  SearchState& state = plan_->search.value();
  Key basis;
  for (const CaseConfig& end : plan_->group.ends)
    basis.add(fingerprints_.of(resolve_case(plan_->group, end)));
  state.basis = basis.digest(16);
  for (const auto& [shard, earlier] : run_->states_of(name_)) {
    if (earlier.basis != state.basis || !overlaps(shard, shard_)) continue;
    // The time that went into rows which no longer hold is given back.
    const bool lost_rows = shard == shard_ && plan_->saved.size() < earlier.tried;
    state.seconds = earlier.seconds;
    if (lost_rows)
      state.seconds *=
          static_cast<double>(plan_->saved.size()) / static_cast<double>(earlier.tried);
    state.finished = shard == shard_ && earlier.finished && earlier.budget == state.budget &&
                     earlier.space == state.space && !lost_rows;
  }
  earlier_seconds_ = state.seconds;
}

void GroupSearch::take_new_rows(bool also_own) {
  for (TriedCase& tried : run_->rows_of(name_, rows_taken_)) {
    ++rows_taken_;
    const auto config = config_of(tried.candidate);
    if (!config || (is_own(*config) && !also_own) || !can_be_made(*config)) continue;
    const Case subject = resolve_case(plan_->group, space_->case_at(*config));
    if (subject.id != tried.id) continue;
    const Staleness change =
        staleness_of(tried.saved, {fingerprints_.of(subject), plan_->group.timing.timeout_s});
    if (change == Staleness::timeout) hints_.push_back(*config);
    if (change != Staleness::current) continue;
    learn(*config, tried.saved);
    if (!is_own(*config)) {
      of_other_shards_.insert(*config);
      continue;
    }
    const std::uint32_t index = index_of(*config);
    if (plan_->saved.insert_or_assign(index, std::move(tried.saved)).second)
      plan_->resumed.push_back(index);
  }
  std::erase_if(hints_,
                [&](const search::Configuration& config) { return !searcher_.is_wanted(config); });
  since_reading_ = Stopwatch();
}

std::size_t GroupSearch::cases_left(double share) const {
  const auto& budget = plan_->search.value().budget.cases;
  if (!budget) return specs::most_configs - std::min(specs::most_configs, configs_.size());
  const std::uint64_t own = (*budget + shard_.count - shard_.index) / shard_.count;
  const auto allowed = static_cast<std::size_t>(std::ceil(static_cast<double>(own) * share));
  const std::size_t used = plan_->saved.size() + untold_.size();
  // After a change in the number of shards, the others may hold more than their shares.
  const std::size_t most =
      std::min<std::uint64_t>(allowed, *budget - std::min(*budget, of_other_shards_.size()));
  return most - std::min(most, used);
}

double GroupSearch::seconds_left(double share) const {
  return plan_->search.value().budget.seconds.value_or(HUGE_VAL) * share - earlier_seconds_ -
         (clock_ ? clock_->seconds() : 0);
}

bool GroupSearch::is_out_of_time() const {
  const auto is_required = [](const auto& entry) { return entry.second; };
  return seconds_left(share_) <= 0 && required_.empty() &&
         std::ranges::none_of(untold_, is_required);
}

void GroupSearch::begin() {
  const PlannedGroup& group = plan_->group;
  earlier_seconds_ = plan_->search.value().seconds;
  clock_.emplace();
  untold_.clear();
  run_->read_new_lines();
  take_new_rows(false);
  const SearchPass pass = next_pass_();
  share_ = pass.share;
  for (const Candidate& candidate : pass.required) {
    if (const auto config = config_of(candidate)) required_.push_back(*config);
  }
  // Chance alone would hardly ever pick a variant with few cases, such as a library's routine.
  for (const CaseConfig& end : group.ends)
    hints_.push_back(configs_[std::ranges::find(group.configs, end) - group.configs.begin()]);
  for (const Candidate& candidate : pass.hints) {
    if (const auto config = config_of(candidate)) hints_.push_back(*config);
  }
}

bool GroupSearch::admit_baseline(std::uint32_t index) {
  for (const auto& [given, is_required] : std::exchange(untold_, {})) {
    searcher_.forget_pending(configs_[given]);
    (is_required ? required_ : hints_).push_front(configs_[given]);
    exhausted_ = false;
  }
  // Cases that have run need a baseline, whatever that costs.
  const bool is_needed = index == 0 || std::ranges::any_of(plan_->saved, [](const auto& entry) {
                           return entry.second.could_run;
                         });
  if (!is_needed && (cases_left() == 0 || seconds_left() <= 0)) return false;
  const search::Configuration config = configs_[index];
  searcher_.mark_pending(config);
  if (is_own(config) && !plan_->saved.contains(index_of(config))) untold_[index] = false;
  return true;
}

// An unchecked case, such as one that only gives a lower bound, must not lead a search of checked
// ones.
void GroupSearch::learn(const search::Configuration& config, const SavedCase& saved) {
  has_checked_ = has_checked_ || (saved.checked && saved.rank.time_us);
  searcher_.tell(config, saved.checked || !has_checked_ ? saved.rank.time_us : std::nullopt);
}

// A sweep would refuse the spec for such a mistake. A search meets it too late for that.
bool GroupSearch::can_be_made(const search::Configuration& config) {
  constexpr std::size_t most_told = 3;
  constexpr std::size_t most_mistakes = 10'000;
  try {
    std::ignore = fingerprints_.of(resolve_case(plan_->group, space_->case_at(config)));
    return true;
  } catch (const InputError& error) {
    if (++mistakes_ == most_mistakes) throw;
    if (mistakes_ <= most_told) spdlog::warn("the search leaves out a case: {}", error.what());
    searcher_.tell(config, std::nullopt);
    return false;
  }
}

std::optional<search::Configuration> GroupSearch::pick() {
  if (seconds_left(share_) <= 0 || exhausted_) return std::nullopt;
  for (; !hints_.empty(); hints_.pop_front()) {
    if (searcher_.is_wanted(hints_.front())) return hints_.front();
  }
  auto config = searcher_.next();
  exhausted_ = !config;
  return config;
}

std::vector<std::uint32_t> GroupSearch::next(std::size_t most) {
  std::vector<std::uint32_t> given;
  if (!clock_ || plan_->search.value().finished) return given;
  if (shard_.count > 1 && since_reading_.seconds() > 1) {
    run_->read_new_lines();
    take_new_rows(false);
  }
  while (given.size() < most && cases_left(share_) > 0) {
    throw_if_stopping();
    const bool is_required = !required_.empty();
    const auto config = is_required ? required_.front() : pick();
    if (!config) break;
    if (is_required) required_.pop_front();
    if (!is_own(*config) || !can_be_made(*config)) continue;
    const std::uint32_t index = index_of(*config);
    searcher_.mark_pending(*config);
    if (!plan_->saved.contains(index) && untold_.emplace(index, is_required).second)
      given.push_back(index);
  }
  return given;
}

void GroupSearch::tell(std::uint32_t index, const Row& row) {
  learn(configs_[index], saved_case_of(row));
  // Timing the finalists again is not charged to the budget.
  if (untold_.erase(index) > 0)
    plan_->search.value().seconds = earlier_seconds_ + clock_.value_or(Stopwatch()).seconds();
}

}  // namespace xrun

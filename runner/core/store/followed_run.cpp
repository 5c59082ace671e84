// Follows the rows of a run folder while other processes add to them.
#include "store/followed_run.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "store/run.hpp"

namespace xrun {
namespace {

// The right cases, best first. Rows against another baseline than the last row's are out of date.
std::vector<const TriedCase*> best_first(const std::vector<TriedCase>& rows) {
  std::vector<const TriedCase*> latest;
  std::vector<RankKey> keys;
  std::set<std::string_view> seen;
  for (std::size_t at = rows.size(); at-- > 0;) {
    const TriedCase* row = &rows[at];
    const RankKey& key = row->saved.rank;
    if (!seen.insert(row->id).second) continue;
    const auto timed =
        std::ranges::find_if(keys, [](auto& one) { return one.time_us.has_value(); });
    if (key.time_us && timed != keys.end() && key.baseline_digest != timed->baseline_digest)
      continue;
    latest.push_back(row);
    keys.push_back(key);
  }
  std::vector<const TriedCase*> order;
  for (const std::size_t index : rank(keys, 0).order) order.push_back(latest[index]);
  return order;
}

}  // namespace

void FollowedRun::read_new_lines() {
  const std::scoped_lock lock(mutex_);
  for (const auto& path : attempt_files(folder_)) {
    File& file = files_[path];
    std::ifstream stream(path, std::ios::binary);
    stream.seekg(file.read);
    // A line without an end is still being written.
    for (std::string line; std::getline(stream, line) && !stream.eof();) {
      file.read += std::ssize(line) + 1;
      try {
        if (auto record = parse_record(line)) take(std::move(*record), file);
      } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): reports tell of damage
      }
    }
  }
}

void FollowedRun::take(Record record, File& file) {
  if (const auto* manifest = std::get_if<Manifest>(&record)) file.shard = manifest->shard;
  if (const auto* plan = std::get_if<PlanRecord>(&record); plan != nullptr && plan->search) {
    groups_[{plan->experiment, plan->target, plan->params}].states.push_back(
        {file.shard, *plan->search});
  }
  if (const auto* result = std::get_if<RowRecord>(&record)) {
    const Row& row = result->row;
    groups_[{row.experiment, target_key_of(row), to_string(row.params)}].rows.push_back(
        {{row.variant, row.defines}, row.id, saved_case_of(row)});
  }
}

std::vector<TriedCase> FollowedRun::rows_of(const GroupName& group, std::size_t skipped) {
  const std::scoped_lock lock(mutex_);
  const std::vector<TriedCase>& rows = groups_[group].rows;
  return {rows.begin() + static_cast<std::ptrdiff_t>(skipped), rows.end()};
}

std::vector<ShardState> FollowedRun::states_of(const GroupName& group) {
  const std::scoped_lock lock(mutex_);
  return groups_[group].states;
}

std::vector<Candidate> FollowedRun::finalists(const std::string& experiment,
                                              const std::string& params, std::size_t most) {
  const std::scoped_lock lock(mutex_);
  const bool has_one_name =
      !groups_.empty() && groups_.begin()->first.experiment == groups_.rbegin()->first.experiment;
  std::vector<std::vector<const TriedCase*>> orders;
  for (const auto& [name, group] : groups_) {
    if (name.experiment == experiment || has_one_name)
      orders.insert(name.params == params ? orders.begin() : orders.end(), best_first(group.rows));
  }
  std::vector<Candidate> found;
  std::set<std::string> seen;
  for (std::size_t place = 0; place < most; ++place) {
    for (const auto& order : orders) {
      if (place >= order.size() || found.size() == most) continue;
      const Candidate& one = order[place]->candidate;
      if (seen.insert(one.variant + "\n" + to_string(one.defines)).second) found.push_back(one);
    }
  }
  return found;
}

}  // namespace xrun

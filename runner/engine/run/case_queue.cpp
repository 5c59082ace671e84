// Takes a group's cases from their source, builds them ahead of the device, and hands them out in
// batches.
#include "run/case_queue.hpp"

#include <algorithm>
#include <set>

#include "common/host.hpp"
#include "common/stop.hpp"
#include "data/keys.hpp"
#include "measure/preflight.hpp"

namespace xrun {
namespace {

// The bytes of the case's buffers that are not yet among `keys`, to which they are added.
double added_bytes(const Case& subject, std::set<std::string>& keys) {
  double bytes = 0;
  const std::vector<std::string> own = input_keys(subject);
  for (std::size_t i = 0; i < own.size(); ++i) {
    if (is_buffer(subject.arguments[i]) && keys.insert(own[i]).second) {
      bytes += static_cast<double>(device_footprint(subject.arguments[i]));
    }
  }
  return bytes;
}

}  // namespace

// Timing waits for builds that would disturb it, and a long run of builds uses the cores better
// than a few between each two batches. So none are added until half of those ahead are used up.
void CaseQueue::build_ahead() {
  if (const auto at_once = source_->builds_at_once()) {
    start_builds(*at_once);
    return;
  }
  if (building_.size() > most_cases_ahead / 2) return;
  std::size_t room = most_cases_ahead;
  for (CaseQueue* queue = this; queue != nullptr && room > 0; queue = queue->following_) {
    if (queue->source_->builds_at_once()) break;
    queue->start_builds(room);
    // A group with nothing to build counts as one case, so that the walk ends soon.
    room -= std::clamp<std::size_t>(queue->building_.size(), 1, room);
  }
}

bool CaseQueue::admit_baseline(std::uint32_t index) {
  if (!source_->builds_at_once()) return true;
  give_up_builds();
  const bool fits = source_->admit_baseline(index);
  build_ahead();
  return fits;
}

void CaseQueue::give_up_builds() {
  std::exchange(give_up_, {}).request_stop();
  std::erase_if(building_, [](const Building& one) { return !one.is_again; });
}

void CaseQueue::start_builds(std::size_t most) {
  const auto start = [&](std::uint32_t index, bool is_again) {
    const auto job = [this, index, config = group_->configs.at(index),
                      stop = is_again ? std::stop_token() : give_up_.get_token()] {
      stop_this_thread_on(stop);
      return prepare_(index, config);
    };
    building_.push_back({index, pool_->submit(turn_, job), is_again});
  };
  const std::size_t most_again = source_->builds_at_once() ? most_cases_ahead : most;
  for (; !added_.empty() && building_.size() < most_again; added_.pop_front())
    start(added_.front(), true);
  if (building_.size() >= most) return;
  for (const std::uint32_t index : source_->next(most - building_.size())) start(index, false);
}

// Moves the cases of the next batch to the front, and returns their number. Cases that run again
// go together, since they may be finalists. Of the others, all go that are built once one is.
std::size_t CaseQueue::wait_for_any(std::size_t at_once) {
  const auto move_to_front = [&](const auto& goes) -> std::size_t {
    return std::ranges::stable_partition(building_, goes).begin() - building_.begin();
  };
  if (const std::size_t again = move_to_front(&Building::is_again)) return again;
  while (!building_.empty()) {
    const std::size_t ready = move_to_front([](const Building& one) {
      return one.prepared.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    if (ready > 0) {
      // About as many builds will end while these are timed, so as many more wait for their cores.
      start_builds(ready + at_once + std::min(ready, (at_once + 1) / 2));
      return ready;
    }
    if (source_->is_out_of_time()) give_up_builds();
    pause_for(std::chrono::milliseconds(1));
  }
  return 0;
}

std::size_t CaseQueue::next_family_size() const {
  const auto family_at = [&](std::size_t at) {
    return group_->configs[building_[at].index].family;
  };
  std::size_t size = 1;
  while (size < std::min(batch_cases, building_.size()) && family_at(size) == family_at(0)) ++size;
  return size;
}

std::vector<PreparedCase> CaseQueue::next_batch() {
  build_ahead();
  const auto at_once = source_->builds_at_once();
  const std::size_t most = std::min(batch_cases, at_once ? wait_for_any(*at_once) : batch_cases);
  const auto& device = group_->target->device;
  const std::uint64_t memory =
      device ? std::min(device->memory_bytes, available_memory().value_or(UINT64_MAX)) : 0;
  std::vector<PreparedCase> batch;
  std::set<std::string> keys;
  double bytes = 0;
  for (; !building_.empty() && batch.size() < most; building_.pop_front()) {
    const auto& configs = group_->configs;
    const bool starts_family = !batch.empty() && configs[building_.front().index].family !=
                                                     configs[batch.back().index].family;
    if (starts_family && batch.size() + next_family_size() > batch_cases) break;
    const PreparedCase& next = building_.front().prepared.get();
    const double added = device ? added_bytes(next.built.subject, keys) : 0;
    bytes += added;
    if (!batch.empty() && added > 0 && bytes > static_cast<double>(memory) / 2) break;
    batch.push_back(next);
  }
  return batch;
}

}  // namespace xrun

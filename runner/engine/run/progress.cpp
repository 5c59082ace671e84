// Tells how far a long run has come, and how long it has left.
#include "run/progress.hpp"

#include <spdlog/spdlog.h>

#include <cmath>
#include <condition_variable>

#include "common/files.hpp"
#include "common/terminal.hpp"
#include "run/progress_line.hpp"

namespace xrun {

Progress::Progress(std::size_t cases)
    : total_(cases), thread_([this](const std::stop_token& stop) { show_until(stop); }) {}

void Progress::add(std::size_t cases) {
  const std::scoped_lock lock(mutex_);
  total_ += cases;
}

void Progress::add_seconds(double seconds) {
  const std::scoped_lock lock(mutex_);
  search_seconds_ += seconds;
}

void Progress::built(std::size_t cases) {
  const std::scoped_lock lock(mutex_);
  built_ += cases;
}

void Progress::finished(std::size_t cases) {
  const std::scoped_lock lock(mutex_);
  finished_ += cases;
}

void Progress::working(const void* who, const HostWork& work) {
  const std::scoped_lock lock(mutex_);
  work_[who] = {work, Stopwatch()};
  if (work.what.empty()) work_.erase(who);
}

void Progress::begin_ranking(bool of_finalists) {
  const std::scoped_lock lock(mutex_);
  DeviceState& device = devices_[std::this_thread::get_id()];
  device = {.finalists = of_finalists,
            .best_id = device.best_id,
            .best = of_finalists ? device.best : ""};
}

Progress::ShownBatch Progress::show_batch(const Batch& batch) {
  const std::scoped_lock lock(mutex_);
  DeviceState& device = devices_[std::this_thread::get_id()];
  device.batch_size = batch.cases.size();
  device.repeated = batch.has_baseline ? 1 : 0;
  device.timed = batch.timed;
  return ShownBatch(this);
}

// The worker names each case as it checks it, and no case while it samples them all.
void Progress::follow(const Activity& activity) {
  const std::scoped_lock lock(mutex_);
  DeviceState& device = devices_[std::this_thread::get_id()];
  if (activity.suspect) {
    device.reached = std::max(device.reached, *activity.suspect + 1);
  } else if (device.timed && device.reached == device.batch_size) {
    device.sampling = true;
  }
}

void Progress::EndBatch::operator()(Progress* progress) const {
  const std::scoped_lock lock(progress->mutex_);
  DeviceState& device = progress->devices_[std::this_thread::get_id()];
  device.batch_size = device.reached = 0;
  device.timed = device.sampling = false;
}

void Progress::consider(const Row& row) {
  const auto cost = cost_of(row);
  const std::scoped_lock lock(mutex_);
  DeviceState& device = devices_[std::this_thread::get_id()];
  // A later check can still show the best to be wrong.
  if (row.status != Status::ok && row.id == device.best_id) device.best.clear();
  if (row.status != Status::ok || !row.check || !cost) return;
  if (device.best_cost && *device.best_cost <= *cost) return;
  device.best_cost = cost;
  device.best_id = row.id;
  device.best = best_so_far(row);
}

// The cases that are finished, and those that the devices have reached in their batches.
std::size_t Progress::checked() const {
  std::size_t count = finished_;
  for (const auto& [thread, device] : devices_) {
    if (!device.finalists) count += device.reached - std::min(device.reached, device.repeated);
  }
  return search_seconds_ > 0 ? count : std::min(count, total_);
}

std::string Progress::phase() const {
  const auto count = [&](std::size_t cases) {
    if (search_seconds_ > 0) return fmt::format("case {}", cases);
    return fmt::format("{}/{}", std::min(cases, total_), total_);
  };
  for (const auto& [thread, device] : devices_) {
    if (device.batch_size == 0) continue;
    if (device.finalists) return "timing the best cases together";
    return (device.sampling ? "timing " : "checking ") + count(checked());
  }
  return finished_ >= total_ && search_seconds_ == 0 ? "finishing" : "building " + count(built_);
}

double Progress::share_done() const {
  if (search_seconds_ > 0) return std::min(elapsed_.seconds() / search_seconds_, 1.0);
  if (total_ == 0) return 0;
  const std::size_t steps = std::min(built_, total_) + 2 * (checked() + finished_);
  return std::min(static_cast<double>(steps) / static_cast<double>(5 * total_), 1.0);
}

std::string Progress::time_left() const {
  if (search_seconds_ > 0) {
    const double left_s = search_seconds_ - elapsed_.seconds();
    return left_s > 0 ? "up to " + rough_duration(left_s) + " of searching left" : "";
  }
  // Until the checks start, building is all there is to go by. Builds from the cache say nothing.
  const std::size_t halves = checked() > 0 || built_ >= total_ ? checked() + finished_ : built_;
  if (halves == 0 || halves >= 2 * total_) return "";
  const double share = static_cast<double>(halves) / static_cast<double>(2 * total_);
  return "about " + rough_duration(elapsed_.seconds() * (1 / share - 1)) + " left";
}

std::vector<std::string> Progress::describe() const {
  std::vector<std::string> parts;
  if (!work_.empty()) {
    const auto& [work, since] = work_.begin()->second;
    parts = {printable(work.what), time_left_of(work, since.seconds())};
  } else if (total_ > 0 || search_seconds_ > 0) {
    parts = {phase(), time_left()};
  }
  const auto leading =
      std::ranges::find_if(devices_, [](const auto& entry) { return !entry.second.best.empty(); });
  if (!parts.empty() && leading != devices_.end()) parts.push_back(leading->second.best);
  std::erase(parts, "");
  return parts;
}

void Progress::show_until(const std::stop_token& stop) {
  const bool terminal = is_terminal(STDERR_FILENO);
  std::string shown;
  double share = 0;
  std::condition_variable_any never;
  for (;;) {
    std::unique_lock lock(mutex_);
    // A log gets fewer lines the longer the run has taken.
    const double pause_s = terminal ? 0.1 : std::max(10.0, elapsed_.seconds() / 4);
    never.wait_for(lock, stop, std::chrono::duration<double>(pause_s), [] { return false; });
    if (stop.stop_requested()) break;
    const std::vector<std::string> parts = describe();
    share = std::max(share, share_done());
    lock.unlock();  // a slow terminal must not hold up the run
    if (parts.empty()) continue;
    if (terminal) {
      // The cursor goes back to the start, where a log line clears the bar and takes its place.
      shown = progress_bar(share, parts, terminal_width(STDERR_FILENO));
      write_all(STDERR_FILENO, shown + clear_line + "\r");
    } else {
      spdlog::info("{}", join(parts, ", "));
    }
  }
  if (!shown.empty()) write_all(STDERR_FILENO, clear_line);
}

}  // namespace xrun

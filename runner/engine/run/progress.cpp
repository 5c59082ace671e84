// Tells how far a long run has come, and how long it has left.
#include "run/progress.hpp"

#include <spdlog/spdlog.h>
#include <unistd.h>

#include <cmath>
#include <condition_variable>

#include "common/files.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

std::string rough_duration(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", std::ceil(seconds));
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

Progress::Progress(std::size_t cases)
    : total_(cases), thread_([this](const std::stop_token& stop) { show_until(stop); }) {}

void Progress::working(const void* who, const HostWork& work) {
  const std::scoped_lock lock(work_mutex_);
  work_[who] = {work, Stopwatch()};
  if (work.what.empty()) work_.erase(who);
}

std::string Progress::describe_work() {
  const std::scoped_lock lock(work_mutex_);
  if (work_.empty()) return "";
  const auto& [work, since] = work_.begin()->second;
  std::string line = "working out " + printable(work.what);
  if (!work.left_s) return line;
  const std::string left = rough_duration(std::max(*work.left_s - since.seconds(), 1.0));
  return line + (work.until_timeout ? ", " + left + " left until the timeout"
                                    : ", about " + left + " left");
}

std::string Progress::describe_cases(double elapsed_s) const {
  if (search_seconds_ > 0) {
    const double left_s = search_seconds_ - elapsed_s;
    return counted(finished_, "case") + " done" +
           (left_s > 0 ? ", up to " + rough_duration(left_s) + " of searching left" : "");
  }
  std::string line = fmt::format("{} of {} cases done, {} built", finished_.load(), total_.load(),
                                 std::min(built_.load(), total_.load()));
  // Until a first batch ends, building is all there is to go by, and once that is over, nothing is.
  const std::size_t done = finished_ > 0 || built_ >= total_ ? finished_.load() : built_ / 2;
  const double share = static_cast<double>(done) / static_cast<double>(total_);
  if (share > 0 && share < 1)
    line += ", about " + rough_duration(elapsed_s * (1 / share - 1)) + " left";
  return line;
}

void Progress::show_until(const std::stop_token& stop) {
  bool shown = false;
  const bool terminal = isatty(STDERR_FILENO) != 0;
  const Stopwatch elapsed;
  std::mutex mutex;
  std::condition_variable_any never;
  std::unique_lock lock(mutex);
  for (;;) {
    // A log gets fewer lines the longer the run has taken.
    const double pause_s = terminal ? 0.5 : std::max(10.0, elapsed.seconds() / 10);
    never.wait_for(lock, stop, std::chrono::duration<double>(pause_s), [] { return false; });
    if (stop.stop_requested()) break;
    std::string line = describe_work();
    if (line.empty() && total_ == 0 && search_seconds_ == 0) continue;
    if (line.empty()) line = describe_cases(elapsed.seconds());
    shown = true;
    if (terminal) {
      write_all(STDERR_FILENO, "\x1B[K" + line + "\r");
    } else {
      spdlog::info("{}", line);
    }
  }
  if (terminal && shown) write_all(STDERR_FILENO, "\x1B[K");
}

}  // namespace xrun

// One process's launches and their times.
#include "support/launch_log.hpp"

#include <unistd.h>

#include <chrono>
#include <cstring>

#include "support/system.hpp"

namespace xrun::hooks {

// The time puts the logs in order, and tells apart those of one process before and after an exec.
LaunchLog::LaunchLog()
    : stem_(setting(times_variable) + "/" +
            std::to_string(std::chrono::steady_clock::now().time_since_epoch().count()) + "-" +
            std::to_string(getpid())) {}

LoggedLaunch* LaunchLog::add(std::string_view backend, std::string_view device,
                             std::uint32_t version, std::string_view symbol) {
  constexpr std::uint64_t piece_bytes = 65536 * sizeof(LoggedLaunch) / 8;  // whole pages
  const std::scoped_lock lock(mutex_);
  if (full_) return nullptr;
  line_.assign(backend).append("\t").append(device).append("\t");
  line_.append(std::to_string(version)).append("\t").append(symbol).append("\n");
  const auto [kernel, is_new] = kernels_.try_emplace(line_, kernels_.size() + 1);
  full_ = is_new && !append_to_file(stem_ + kernels_ending, line_);
  if (free_.empty() && !full_) {
    void* piece = map_file(stem_ + launches_ending, mapped_bytes_, piece_bytes);
    full_ = piece == nullptr;
    free_ = {static_cast<LoggedLaunch*>(piece), full_ ? 0 : piece_bytes / sizeof(LoggedLaunch)};
    mapped_bytes_ += piece_bytes;
  }
  if (full_) {
    report_problem(std::string("later launches could not be noted in the temporary folder: ") +
                   std::strerror(errno));
    return nullptr;
  }
  LoggedLaunch& launch = free_.front();
  free_ = free_.subspan(1);
  launch.kernel = kernel->second;
  return &launch;
}

void LaunchLog::set_settled(bool settled) const {
  if (settled) {
    unlink((stem_ + unsettled_ending).c_str());
  } else {
    append_to_file(stem_ + unsettled_ending, "");
  }
}

void LaunchLog::report_problem(std::string_view text) const {
  append_to_file(stem_ + problem_ending, std::string(text) + "\n");
}

}  // namespace xrun::hooks

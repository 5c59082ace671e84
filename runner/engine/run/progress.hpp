// Tells how far a long run has come, and how long it has left.
#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "common/clock.hpp"
#include "data/values.hpp"

namespace xrun {

// On a terminal it keeps one line up to date; elsewhere it adds a line now and then.
class Progress {
 public:
  explicit Progress(std::size_t cases);

  void add(std::size_t cases) { total_ += cases; }
  void add_seconds(double seconds) { search_seconds_ += seconds; }  // for a budget of time
  void built(std::size_t cases) { built_ += cases; }
  void finished(std::size_t cases) { finished_ += cases; }
  void working(const void* who, const HostWork& work);  // replaces what `who` said before

 private:
  void show_until(const std::stop_token& stop);
  std::string describe_work();
  [[nodiscard]] std::string describe_cases(double elapsed_s) const;

  std::atomic<std::size_t> total_;
  std::atomic<double> search_seconds_{0};
  std::atomic<std::size_t> built_{0};
  std::atomic<std::size_t> finished_{0};
  std::mutex work_mutex_;
  std::map<const void*, std::pair<HostWork, Stopwatch>> work_;
  std::jthread thread_;
};

}  // namespace xrun

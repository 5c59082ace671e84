// Decides which launches to time. An event costs NVIDIA's driver about 9 µs, which is more than a
// short kernel takes, so of a kernel that is launched very often only a random sample gets one.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <random>

namespace xrun::hooks {

enum class Turn : std::uint8_t { timed, sampled, passed_over };

// For the launches of one kernel with one number of threads. Safe to call from several threads.
class LaunchSampler {  // its draws only must not follow the program
 public:
  Turn next() {
    if (++launches_ <= always_timed || total_ns_ >= timed_ * short_ns) return Turn::timed;
    // At random, since a program's launches often repeat a pattern.
    const std::scoped_lock lock(mutex_);
    return random_() % one_in == 0 ? Turn::sampled : Turn::passed_over;
  }

  void add_time(std::uint64_t time_ns) {
    total_ns_ += time_ns;
    ++timed_;
  }

 private:
  static constexpr std::uint64_t always_timed = 2000;
  static constexpr std::uint64_t short_ns = 50'000;
  static constexpr std::uint64_t one_in = 17;

  std::atomic<std::uint64_t> launches_ = 0;
  std::atomic<std::uint64_t> timed_ = 0;
  std::atomic<std::uint64_t> total_ns_ = 0;
  std::mutex mutex_;
  std::minstd_rand random_;
};

}  // namespace xrun::hooks

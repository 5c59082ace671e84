// Tells how far a long run has come, and how long it has left.
#pragma once

#include <memory>
#include <mutex>
#include <thread>

#include "common/clock.hpp"
#include "data/values.hpp"
#include "measure/batch.hpp"

namespace xrun {

// On a terminal it keeps a bar up to date; elsewhere it adds a plain line now and then.
class Progress {
 public:
  struct EndBatch {
    void operator()(Progress* progress) const;
  };
  using ShownBatch = std::unique_ptr<Progress, EndBatch>;

  explicit Progress(std::size_t cases);

  void add(std::size_t cases);
  void add_seconds(double seconds);  // for a budget of time
  void built(std::size_t cases);
  void finished(std::size_t cases);
  // Shown in place of the phase. It replaces what `who` said before.
  void working(const void* who, const HostWork& work);

  // Each device has a thread of its own, and these are about the device of the calling thread.
  void begin_ranking(bool of_finalists);  // a new group, or its finalists once more
  [[nodiscard]] ShownBatch show_batch(const Batch& batch);  // for as long as the result lives
  void follow(const Activity& activity);
  void consider(const Row& row);  // for the best so far

 private:
  struct DeviceState {
    bool finalists = false;
    std::size_t batch_size = 0;  // 0 between batches
    std::size_t reached = 0;     // how many of the batch's cases have begun their checks
    std::size_t repeated = 0;    // 1 for the baseline, which every batch has again
    bool timed = false;
    bool sampling = false;
    std::optional<double> best_cost;
    std::string best_id;
    std::string best;
  };

  void show_until(const std::stop_token& stop);
  [[nodiscard]] std::size_t checked() const;
  [[nodiscard]] std::string phase() const;
  [[nodiscard]] std::string time_left() const;
  [[nodiscard]] double share_done() const;
  [[nodiscard]] std::vector<std::string> describe() const;  // the most useful part first

  std::mutex mutex_;  // for all the members
  Stopwatch elapsed_;
  std::size_t total_;
  double search_seconds_ = 0;
  std::size_t built_ = 0;
  std::size_t finished_ = 0;
  std::map<const void*, std::pair<HostWork, Stopwatch>> work_;
  std::map<std::thread::id, DeviceState> devices_;
  std::jthread thread_;
};

}  // namespace xrun

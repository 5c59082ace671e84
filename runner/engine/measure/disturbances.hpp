// Notices what may have spoilt a batch's times.
#pragma once

#include "measure/batch.hpp"
#include "measure/support.hpp"
#include "stats/statistics.hpp"

namespace xrun {

constexpr double shortest_interruption_us = 100;
// Where a GPU is being interrupted, a longer kernel may never get through unharmed.
constexpr double long_kernel_us = 2000;

// What was seen while some cases were timed.
struct Surroundings {
  std::optional<double> core_wait;
  bool on_gpu = false;
  bool has_competitor = false;
  bool damaged_buffers = false;
  bool dead_timer = false;
  std::optional<std::uint64_t> assumed_cache_bytes;  // of a cache that was to be emptied
};

// Gives the measurement its samples, with a warning for each reason to doubt them.
void add_samples(Series series, const Surroundings& surroundings, Measurement& measurement);
void add_sensors(const Sensors& before, Sensors after, Measurement& measurement);

// A GPU gives another program its turn by stopping a kernel for a fraction of a millisecond or
// more. True if that seems to have happened to most of these samples, and so to their median.
bool was_interrupted(const Series& series);
// A long kernel may be stopped in every sample, which they cannot show. So this times many short
// kernels of equal length, one after the other, and looks for some that took longer.
bool has_competitor(Device& device, const Support& support);

// Some drivers give the same time stamp for the start and the end of every kernel.
bool timer_is_dead(std::span<const Series> series);

// Tells whether other programs took cores from this process since it was made.
class CoreWatch {
 public:
  // The seconds that its threads waited for a core, for each second that they ran. None unless
  // other programs caused a wait that matters.
  [[nodiscard]] std::optional<double> wait_share() const;

 private:
  struct Totals {
    double ran_ns = 0;
    double waited_ns = 0;
  };
  static Totals read_totals();

  Totals start_ = read_totals();
};

}  // namespace xrun

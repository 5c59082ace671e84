// Times cases in shared rounds. The whole timing sequence is here.
#pragma once

#include <random>
#include <set>

#include "common/clock.hpp"
#include "measure/group_buffers.hpp"
#include "measure/span_timer.hpp"
#include "stats/statistics.hpp"

namespace xrun {

struct TimedCase {
  const ReadyCase* ready = nullptr;
  std::size_t position = 0;  // in the batch
  double launch_us = 0;      // a first estimate
  // The digests that its buffers had in its check; none for a buffer that is not to be watched.
  std::vector<std::optional<std::uint64_t>> digests;
  double call_us = 0;  // of a host function, on the host
};

struct SamplingRules {
  TimerKind timer = TimerKind::kernels;
  bool in_parts = false;  // other cases of the batch are timed apart from these
  // If set, it is called between each two looks, of which there are three or more.
  std::function<void()> move_stacks;
};

class Sampler {
 public:
  Sampler(Device& device, Support& support, const Batch& batch, const Announce& announce,
          std::vector<TimedCase> timed_cases, SamplingRules rules = {});

  // `series` has one entry for each case of the batch. Gives the timed ones their samples and their
  // launch overhead, and returns the kernels' total time.
  double run(std::vector<Series>& series);
  // False if builds interrupted some samples every time that they were taken again.
  [[nodiscard]] bool is_clean() const { return clean_; }
  // The outputs in which a sample of the case at this position left something else than its check.
  [[nodiscard]] std::vector<const GuardedBuffer*> changed_outputs(std::size_t position) const;

 private:
  struct Queued {
    std::vector<double>* samples;  // null: not kept
    bool is_case;
  };

  [[nodiscard]] std::vector<std::size_t> positions() const;
  void warm_up();
  void move_stacks_after(std::size_t rounds);
  bool sample(std::vector<Series>& series, double budget_s, bool may_drop_cases);
  void explore(std::vector<Series>& series);
  void take_rounds(std::size_t count, std::span<const std::size_t> active,
                   std::vector<Series>& series);
  bool retake_interrupted(std::vector<Series>& series);
  void queue_case(const TimedCase& timed, std::vector<double>& samples);
  void queue_digests(const TimedCase& timed);
  void queue_floor(std::size_t steps, std::vector<double>& samples);
  void queue_span(std::span<const Launch> launches, double expected_us, double call_us);
  [[nodiscard]] std::size_t floor_steps(const TimedCase& timed) const;
  void pause_before(double expected_us);
  void drain();
  void set_floors(std::vector<Series>& series) const;

  Device* device_;
  Support* support_;
  const Batch* batch_;
  const Announce* announce_;
  std::vector<TimedCase> cases_;
  SamplingRules rules_;
  SpanTimer timer_;
  std::map<std::size_t, std::vector<double>> floors_;  // samples, by the number of steps
  std::vector<Queued> queued_;
  std::vector<std::pair<const TimedCase*, std::size_t>> hashed_;  // with the index of the buffer
  std::set<std::pair<const TimedCase*, std::size_t>> changed_;    // likewise
  double queued_us_ = 0;
  Stopwatch queueing_;
  double overhead_us_ = 1;  // of a case, for restoring and evicting; it must not count as a hang
  double lead_us_ = 0;      // the least work that the device had left when `leading_` started
  Stopwatch leading_;
  std::size_t rounds_taken_ = 0;
  bool clean_ = true;
  double busy_us_ = 0;
  std::mt19937 random_{std::random_device()()};
};

}  // namespace xrun

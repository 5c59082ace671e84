// Checks and times batches on one device.
#pragma once

#include <future>

#include "measure/sampler.hpp"
#include "measure/stack_sizes.hpp"
#include "measure/unseen_inputs.hpp"

namespace xrun {

class Session {
 public:
  Session(Device& device, Target target, Build support, Values& values);

  // Throws DeviceFault, after which the process is of no more use.
  BatchResult measure(const Batch& batch, const Announce& announce);
  DeviceLimits measure_limits(const Build& kernels);

 private:
  using OutputSamples = std::vector<OutputSample>;

  // A case that got as far as its check.
  struct Entry {
    std::string id;
    ReadyCase ready;  // empty while the case is not on the device
    Checked checked;
    Measurement measurement;
    bool can_be_timed = false;
    double call_us = 0;  // of a host function, on the host
    std::optional<EnergyReading> energy;
  };

  struct GroupState {
    GroupState(const Batch& batch, Device& device, Support& support, Values& values, bool on_host)
        : name(batch.group),
          buffers(device, support, values, on_host),
          checker(device, support, buffers, {.has_rivals = batch.has_rivals}) {}

    std::string name;
    GroupBuffers buffers;
    Checker checker;
    std::shared_ptr<Entry> baseline;
    std::vector<std::shared_ptr<Entry>> awaiting_timing;
    std::shared_future<OutputSamples> reference_samples;
    std::shared_future<std::optional<std::string>> input_digest;
    bool is_first_twin = false;  // and has yet to leave its digests for the others
  };

  // The batch in hand.
  struct Job {
    const Batch& batch;
    const Announce& announce;
    std::vector<std::shared_ptr<Entry>> entries;
    BatchResult result;
    std::string occasion;               // see Activity
    std::shared_future<Sensors> after;  // asked when the last samples were in
    bool damaged_buffers = false;       // found while the stacks were moved

    [[nodiscard]] bool is_baseline(std::size_t position) const {
      return batch.has_baseline && position == 0;
    }
    [[nodiscard]] OnDevice on_device(std::size_t position, double timeouts = 1) const;
  };

  bool attempt(Entry& entry, Measurement& measurement, const std::function<void()>& work);
  std::shared_ptr<Entry> check_case(const Job& job, std::size_t position);
  void save_arrays(Job& job);
  void read_powers(Job& job);
  void probe(const Job& job, std::size_t position, Entry& entry);
  TimerKind choose_timer(Job& job, std::span<const std::size_t> positions);
  void use_reference(const Job& job, Entry& baseline, const OnDevice& on_device);
  void add_reference_samples(Job& job) const;
  void load(const Job& job, std::size_t position, Entry& entry);
  bool load_again(Job& job, std::size_t position);
  void forget_stacks(Job& job);
  void move_stacks(Job& job, const BatchPart& part);
  void time(Job& job, const std::shared_future<Sensors>& before);
  void time_part(Job& job, const BatchPart& part, const SamplingRules& rules);
  [[nodiscard]] std::future<UnseenInputs> make_unseen_inputs(const Job& job) const;
  void try_unseen_inputs(Job& job, UnseenInputs inputs);
  [[nodiscard]] std::shared_future<Sensors> ask_sensors() const;

  Device* device_;
  Values* values_;
  Target target_;
  Build support_build_;
  Support support_;
  std::optional<std::int64_t> stack_room_;  // the most that any kernel has made the driver reserve
  std::unique_ptr<GroupState> group_;
};

}  // namespace xrun

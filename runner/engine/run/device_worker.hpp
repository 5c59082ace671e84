// One device's measuring worker, started again whenever a kernel has killed it.
#pragma once

#include <future>

#include "run/batch_runner.hpp"
#include "run/context.hpp"

namespace xrun {

class DeviceWorker : public BatchRunner {
 public:
  DeviceWorker(RunContext& context, const Target& target) : context_(&context), target_(&target) {}

  // The worker stays open while the result lives; see Workers::take_turn. Throws MachineError.
  std::unique_lock<std::mutex> open();
  // No other xrun uses the device meanwhile.
  MeasuredBatch run(const Batch& batch) override;
  std::vector<SanitizerLog> sanitize(std::span<const Case> cases, double timeout_s) override;
  FigureRecord measure_later(LaterFigure kind, const Batch& batch) override;

 private:
  [[nodiscard]] std::array<FileDescriptor, 2> lock_device() const;
  template <typename Answer>
  Answer ask(const Request& request);
  void make_slow_values(const Batch& batch, BatchRecord& record);
  MeasuredBatch check_and_time(const Batch& batch);
  DeviceLimits limits();
  Counters profile(const Batch& batch);
  BatchResult send(const Batch& batch, Cores::Use use, BatchRecord& record);

  RunContext* context_;
  const Target* target_;
  std::string purpose_ = purpose_on(*target_, "measure");  // its worker waits in `Workers`
  std::shared_future<Build> support_;
  std::string needs_quiet_;  // the last group that could not be timed beside builds
  std::map<LaterFigure, std::string> impossible_;  // why no case can have such a figure
};

}  // namespace xrun

// One device's measuring worker, started again whenever a kernel has killed it.
#include "run/device_worker.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <future>

#include "common/clock.hpp"
#include "common/hash.hpp"
#include "run/profiler.hpp"
#include "run/sanitizers.hpp"
#include "store/run.hpp"

namespace xrun {

std::unique_lock<std::mutex> DeviceWorker::open() {
  Workers& workers = context_->workers;
  if (!support_.valid()) {
    support_ = std::async(std::launch::async, [this] {
      const std::string text = backend_for(context_->backends, target_->provider).support_source();
      return context_->builder.build_support(*target_, text, "xrun_empty");
    });
  }
  // That build may need a turn of its own.
  if (device_of(*target_).exclusive) support_.wait();
  auto turn = workers.take_turn(*target_, purpose_);
  if (workers.has(purpose_)) return turn;
  try {
    with_tries(3, [&](bool /*again*/) {
      const std::string tried = purpose_on(*target_, "try");
      auto worker = workers.take(workers.has(tried) ? tried : target_->provider);
      const auto call = [&](const Request& request) {
        const FileDescriptor lock = lock_gpu_timing(*target_, Sharing::shared);
        worker->call<Done>(request);
      };
      call(OpenDevice{*target_});
      call(LoadSupport{support_.get(), context_->values});
      workers.give_back(purpose_, std::move(worker));
    });
  } catch (const WorkerFailure& failure) {
    workers.require_room();
    throw MachineError(fmt::format("cannot open {}: {}", target_key(*target_), failure.what()));
  } catch (const MachineError& error) {
    if (!device_of(*target_).exclusive) throw;
    throw MachineError(fmt::format(
        "{}; {} is in exclusive mode, so check with nvidia-smi whether another program has it open",
        error.what(), model_of(*target_)));
  }
  return turn;
}

template <typename Answer>
Answer DeviceWorker::ask(const Request& request) {
  try {
    auto worker = context_->workers.take(purpose_);
    auto answer = worker->call<Answer>(
        request, [this](const HostWork& work) { context_->progress.working(this, work); },
        [this](const Activity& activity) { context_->progress.follow(activity); });
    context_->workers.give_back(purpose_, std::move(worker));
    return answer;
  } catch (const WorkerFailure&) {
    context_->workers.require_room();
    throw;
  }
}

// Other runs may use the device meanwhile.
void DeviceWorker::make_slow_values(const Batch& batch, BatchRecord& record) {
  if (std::ranges::none_of(batch.cases, has_slow_values, &BuiltCase::subject)) return;
  const Cores::Lease lease = context_->cores.lease(Cores::Use::light);
  const Stopwatch wall;
  ask<Done>(MakeSlowValues{batch});
  record.wall_us += wall.seconds() * 1e6;
}

MeasuredBatch DeviceWorker::run(const Batch& batch) {
  MeasuredBatch measured = check_and_time(batch);
  for (std::size_t at = 0; at < batch.cases.size(); ++at) {
    const Metrics& metrics = batch.cases[at].subject.metrics;
    Measurement& measurement = measured.measurements.at(at);
    if ((metrics.bytes || metrics.flops) && !measurement.samples_us.empty())
      measurement.limits = limits();
  }
  return measured;
}

// They are measured after the first batch that needs them, when the device is warm.
DeviceLimits DeviceWorker::limits() {
  std::optional<DeviceLimits>& known = context_->limits.at(target_);
  if (known) return *known;
  const Build kernels = context_->builder.build_support(
      *target_, backend_for(context_->backends, target_->provider).limits_source(), "xrun_read");
  const auto turn = open();
  const Cores::Lease lease =
      context_->cores.lease(device_of(*target_).gpu ? Cores::Use::light : Cores::Use::measure_cpu);
  const auto locks = lock_device();
  const FileDescriptor quiet = lock_gpu_timing(*target_, Sharing::alone);
  try {
    return known.emplace(ask<DeviceLimits>(MeasureLimits{kernels}));
  } catch (const WorkerFailure& failure) {
    spdlog::warn("the limits of {} are unknown: {}", target_key(*target_), failure.what());
    return known.emplace();
  }
}

MeasuredBatch DeviceWorker::check_and_time(const Batch& batch) {
  // The batch after a failure decides whether a case hangs, so no build may slow it.
  const bool after_failure = !context_->workers.has(purpose_);
  const auto turn = open();
  BatchRecord record{random_token(), target_key(*target_), batch.cases.size()};
  make_slow_values(batch, record);
  const auto shown = context_->progress.show_batch(batch);
  // A CPU's driver compiles each kernel again at its first launch, on one core. Builds may use the
  // others until the timing starts.
  const bool on_cpu = !device_of(*target_).gpu;
  if (batch.timed && on_cpu && !after_failure) {
    Batch checks = batch;
    checks.timed = checks.reads_power = false;
    send(checks, Cores::Use::light, record);
  }
  // The host's clock may time a host function.
  const bool needs_cores = on_cpu || batch.beside_host_function;
  // The first pass over a large group would take much longer if it waited for all builds, so it
  // takes again the samples that they hit. The batches that decide a winner always wait.
  if (batch.timed && !needs_cores && !batch.try_unseen && batch.group != needs_quiet_ &&
      context_->builder.is_using_a_device()) {
    Batch hopeful = batch;
    hopeful.beside_builds = true;
    BatchResult result = send(hopeful, Cores::Use::light, record);
    if (!result.needs_quiet) return {std::move(result.measurements), std::move(record)};
    needs_quiet_ = batch.group;
  }
  const bool alone = needs_cores && (batch.timed || after_failure);
  BatchResult result = send(batch, alone ? Cores::Use::measure_cpu : Cores::Use::light, record);
  return {std::move(result.measurements), std::move(record)};
}

// A device that is known only by its vendor takes the vendor's lock alone. Every other device of
// that vendor might be the same one, so each shares that lock.
std::array<FileDescriptor, 2> DeviceWorker::lock_device() const {
  const DeviceInfo& device = device_of(*target_);
  const auto tell = [&] {
    spdlog::info("waiting for another xrun to finish a batch on {}", device.name);
  };
  return {lock_on_node(device.identity, Sharing::alone, tell),
          device.identity == target_->vendor
              ? FileDescriptor()
              : lock_on_node(target_->vendor, Sharing::shared, tell)};
}

BatchResult DeviceWorker::send(const Batch& batch, Cores::Use use, BatchRecord& record) {
  const Cores::Lease lease = context_->cores.lease(use);
  const auto locks = lock_device();
  const FileDescriptor quiet = (batch.timed || batch.reads_power) && !batch.beside_builds
                                   ? lock_gpu_timing(*target_, Sharing::alone)
                                   : FileDescriptor();
  const Stopwatch wall;
  auto result = ask<BatchResult>(batch);
  if (std::ranges::count(result.measurements, Status::launch_failed, &Measurement::status) > 0)
    context_->workers.require_room();
  record.wall_us += wall.seconds() * 1e6;
  record.busy_us += result.busy_us;
  return result;
}

std::vector<SanitizerLog> DeviceWorker::sanitize(std::span<const Case> cases, double timeout_s) {
  const auto passes = backend_for(context_->backends, target_->provider).sanitizer_passes(*target_);
  const auto turn = context_->workers.take_turn(*target_, "");
  const auto locks = passes.at(0).simulates ? std::array<FileDescriptor, 2>() : lock_device();
  context_->progress.working(this, {"sanitizing"});
  auto logs = run_sanitizers(*context_, *target_, passes, cases, timeout_s);
  context_->progress.working(this, {});
  return logs;
}

Counters DeviceWorker::profile(const Batch& batch) {
  const auto turn = context_->workers.take_turn(*target_, "");
  const Cores::Lease lease = context_->cores.lease(Cores::Use::light);
  const auto locks = lock_device();
  const FileDescriptor quiet = lock_gpu_timing(*target_, Sharing::alone);
  return profile_case(*context_, *target_, batch.cases.at(0).subject, batch.timing);
}

FigureRecord DeviceWorker::measure_later(LaterFigure kind, const Batch& batch) {
  FigureRecord record{.kind = kind};
  if (impossible_.contains(kind)) return {.kind = kind, .problem = impossible_.at(kind)};
  const bool energy = kind == LaterFigure::energy;
  context_->progress.working(this, {(energy ? "measuring the energy of " : "profiling ") +
                                    label_of(batch.cases.at(0).subject)});
  try {
    if (energy) {
      const Measurement measurement = check_and_time(batch).measurements.at(0);
      record.energy = measurement.energy;
      record.problem = measurement.message;
    } else {
      record.counters = profile(batch);
    }
  } catch (const MachineError& error) {
    record.problem = impossible_[kind] = error.what();
  } catch (const LimitError& error) {
    record.problem = error.what();
  } catch (const WorkerFailure& failure) {
    record.problem = failure.occasion + failure.what();
  }
  context_->progress.working(this, {});
  return record;
}

}  // namespace xrun

// Checks and times batches on one device. A batch goes through these steps:
//
//   check each case -> time them in shared rounds -> check each again -> try unseen inputs
//   -> read their power, if energy is the objective
#include "measure/session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/errors.hpp"
#include "data/keys.hpp"
#include "measure/device_limits.hpp"
#include "measure/disturbances.hpp"
#include "measure/host_functions.hpp"
#include "measure/power.hpp"
#include "measure/recheck.hpp"
#include "measure/twin_file.hpp"

namespace xrun {
namespace {

TimedCase timed_case(const ReadyCase& ready, std::size_t position, const Checked& checked) {
  TimedCase timed{&ready, position, checked.launch_us};
  for (std::size_t index = 0; index < ready.buffers.size() && !checked.result.problem; ++index) {
    const bool watched = !checked_arguments(ready, *ready.buffers[index]).empty();
    timed.digests.push_back(watched ? std::optional(checked.first.digests[index].window)
                                    : std::nullopt);
  }
  return timed;
}

bool is_quick_to_reload(const Batch& batch) {
  return std::ranges::all_of(batch.cases, [](const BuiltCase& built) {
    double bytes = 0;
    for (const Argument& argument : built.subject.arguments)
      bytes += static_cast<double>(byte_size(argument));
    return bytes <= 0x1p28;
  });
}

// `after` is not valid if nothing was timed.
void add_sensors_to_all(const std::shared_future<Sensors>& before,
                        const std::shared_future<Sensors>& after,
                        std::vector<Measurement>& measurements) {
  if (!after.valid()) return;
  for (Measurement& measurement : measurements) add_sensors(before.get(), after.get(), measurement);
}

}  // namespace

OnDevice Session::Job::on_device(std::size_t position, double timeouts) const {
  return [this, position, timeouts](bool waits) {
    announce({position, waits ? std::optional(timeouts * batch.timing.timeout_s) : std::nullopt,
              occasion});
  };
}

Session::Session(Device& device, Target target, Build support, Values& values)
    : device_(&device),
      values_(&values),
      target_(std::move(target)),
      support_build_(std::move(support)),
      support_(device, target_, support_build_) {}

BatchResult Session::measure(const Batch& batch, const Announce& announce) {
  if (!group_ || group_->name != batch.group) {
    group_.reset();  // frees the last group's buffers first
    group_ =
        std::make_unique<GroupState>(batch, *device_, support_, *values_, !device_of(target_).gpu);
  }
  // The sensors take milliseconds to answer, so they are asked while the device does the checks.
  const auto before = batch.timed ? ask_sensors() : std::shared_future<Sensors>();
  Job job{batch, announce, std::exchange(group_->awaiting_timing, {})};
  const auto has_id = [](const BuiltCase& built, const auto& entry) {
    return built.subject.id == entry->id;
  };
  if (!std::ranges::equal(batch.cases, job.entries, has_id)) job.entries.clear();
  group_->buffers.keep_only(batch.cases);
  if (batch.only_save) {
    save_arrays(job);
    return std::move(job.result);
  }
  if (batch.reads_power && !batch.timed) {
    job.entries.resize(batch.cases.size());
    std::ranges::generate(job.entries, [] { return std::make_shared<Entry>(); });
    job.result.measurements.resize(batch.cases.size());
    read_powers(job);
    return std::move(job.result);
  }
  for (std::size_t position = job.entries.size(); position < batch.cases.size(); ++position) {
    const bool is_baseline = job.is_baseline(position);
    job.entries.push_back(is_baseline && group_->baseline ? group_->baseline
                                                          : check_case(job, position));
    if (is_baseline) group_->baseline = job.entries.back();
  }
  for (const auto& entry : job.entries) job.result.measurements.push_back(entry->measurement);

  if (batch.timed) {
    auto unseen = make_unseen_inputs(job);
    time(job, before);
    announce({});
    if (batch.try_unseen) try_unseen_inputs(job, unseen.get());
    announce({});
    add_sensors_to_all(before, job.after, job.result.measurements);
    add_reference_samples(job);
    if (batch.reads_power && !job.result.needs_quiet) read_powers(job);
  }
  if (!batch.timed || job.result.needs_quiet) group_->awaiting_timing = std::move(job.entries);
  job.result.busy_us += group_->checker.take_busy_us();
  return std::move(job.result);
}

DeviceLimits Session::measure_limits(const Build& kernels) {
  return xrun::measure_limits(*device_, support_, target_, kernels);
}

// What goes wrong in `work`, and leaves the device working, costs only this case.
bool Session::attempt(Entry& entry, Measurement& measurement, const std::function<void()>& work) {
  const auto fail = [&](Status status, const char* message) {
    measurement = {.status = status, .message = message};
    device_->finish();
    entry.ready = {};
  };
  try {
    work();
    return true;
  } catch (const LimitError& error) {
    fail(Status::skipped, error.what());
  } catch (const std::bad_alloc&) {
    fail(Status::skipped, "the inputs and checks are above the limit of the host's memory");
  } catch (const LaunchError& error) {
    fail(Status::launch_failed, error.what());
  } catch (const PythonTimeout& error) {
    fail(Status::timeout, error.what());
  } catch (const expr::Error& error) {
    fail(Status::launch_failed, error.what());
  }
  return false;
}

std::shared_ptr<Session::Entry> Session::check_case(const Job& job, std::size_t position) {
  auto entry = std::make_shared<Entry>(Entry{job.batch.cases[position].subject.id});
  Measurement& measurement = entry->measurement;
  // A first launch may compile the kernel, so it gets the time of a build as well.
  const OnDevice on_device = job.on_device(position, 2);
  attempt(*entry, measurement, [&] {
    load(job, position, *entry);
    for (const Launch& launch : entry->ready.launches) {
      if (const auto occupancy = device_->occupancy(launch))
        measurement.occupancy = std::min(*occupancy, measurement.occupancy.value_or(1));
    }
    entry->checked = group_->checker.check(entry->ready, job.is_baseline(position), on_device);
    if (job.is_baseline(position)) use_reference(job, *entry, on_device);
    const OutputCheck& result = entry->checked.result;
    measurement.status = result.problem ? Status::mismatch : Status::ok;
    measurement.message = result.problem;
    measurement.warnings = result.warnings;
    measurement.check = result.check;
    entry->can_be_timed = !entry->checked.harmful;
    if (entry->can_be_timed && is_host_function(entry->ready.subject)) probe(job, position, *entry);
  });
  return entry;
}

void Session::save_arrays(Job& job) {
  for (std::size_t position = 0; position < job.batch.cases.size(); ++position) {
    Entry entry;
    attempt(entry, job.result.measurements.emplace_back(), [&] {
      load(job, position, entry);
      group_->checker.launch_and_save(entry.ready, job.on_device(position, 2));
    });
  }
}

// A LimitError ends the request, since no case can then have its power read. The baseline is read
// again only beside the finalists.
void Session::read_powers(Job& job) {
  job.occasion = "while its power was read, ";
  for (std::size_t position = 0; position < job.entries.size(); ++position) {
    Entry& entry = *job.entries[position];
    Measurement& measurement = job.result.measurements[position];
    if (measurement.status != Status::ok || (job.batch.timed && measurement.samples_us.empty()))
      continue;
    if (!entry.energy || job.batch.try_unseen) {
      const auto room = stack_room(job.batch.cases[position], target_);
      if (room && stack_room_ > room) forget_stacks(job);
      if (!load_again(job, position)) continue;
      entry.energy = read_power(*device_, entry.ready, [&] { job.on_device(position, 2)(true); });
    }
    measurement.energy = entry.energy;
  }
  job.announce({});
}

void Session::probe(const Job& job, std::size_t position, Entry& entry) {
  job.on_device(position, 6)(true);
  const HostBehaviour found = probe_host_function(*device_, support_, entry.ready);
  entry.call_us = found.call_us;
  if (found.needs_host_clock)
    entry.measurement.host_clock_reason =
        job.batch.cases[position].builds[0].entry + " " + *found.needs_host_clock;
  if (!found.problem) return;
  entry.measurement.status = Status::mismatch;
  entry.measurement.message = found.problem;
  entry.can_be_timed = false;
}

// All cases get the same timer, or their times would not compare.
TimerKind Session::choose_timer(Job& job, std::span<const std::size_t> positions) {
  std::vector<Measurement>& measurements = job.result.measurements;
  std::optional<std::string> reason = job.batch.host_clock_reason;
  for (const std::size_t position : positions) {
    if (!reason) reason = measurements[position].host_clock_reason;
  }
  for (const std::size_t position : positions) {
    measurements[position].host_time = reason.has_value();
    if (reason)
      measurements[position].warnings.push_back("host time is included, since " + *reason);
    else if (const auto warning = device_->timer_warning())
      measurements[position].warnings.push_back(*warning);
  }
  if (reason) return TimerKind::host;
  return job.batch.beside_host_function ? TimerKind::queue : TimerKind::kernels;
}

// Starts on the samples of the baseline's outputs, and checks those against its twin's.
void Session::use_reference(const Job& job, Entry& baseline, const OnDevice& on_device) {
  const std::string& file = job.batch.twin_file;
  const auto& reference = group_->checker.reference();
  if (!reference) return;
  const bool has_twins = !reference->empty() && !file.empty();
  const auto twin = has_twins ? read_twin(file) : std::nullopt;
  ReadyCase& ready = baseline.ready;
  // Hashing the outputs takes as long as sampling a short kernel, so on a GPU they go together.
  const auto when = support_.on_gpu() ? std::launch::async : std::launch::deferred;
  group_->reference_samples =
      std::async(when, samples_of, ready.subject, ready.inputs,
                 twin ? with_twin_digests(file, *twin, *reference) : *reference);
  group_->input_digest = std::async(when, digest_of_python_inputs, ready.subject, ready.inputs);

  const DeviceInfo& info = device_of(target_);
  const std::string own_name = fmt::format("{}:{} {}", target_.language, info.index, info.name);
  if (twin && twin->device != own_name) {
    RoundingProbe probe(ready.subject, ready.inputs, group_->checker.rerun_of(ready, on_device),
                        false);
    check_twin(ready.subject, *reference, twin->outputs, twin->device, probe,
               baseline.checked.result);
  }
  if (!has_twins || twin) return;
  try {
    write_twin(file, {own_name, *reference});
    group_->is_first_twin = true;
  } catch (const MachineError&) {
    baseline.checked.result.warnings.emplace_back(
        "its twins were not checked against it: the temporary folder has no room for its outputs");
  }
}

void Session::add_reference_samples(Job& job) const {
  if (!job.batch.has_baseline || !group_->reference_samples.valid()) return;
  const OutputSamples& samples = group_->reference_samples.get();
  job.result.measurements[0].outputs = samples;
  job.result.measurements[0].input_digest = group_->input_digest.get();
  if (std::exchange(group_->is_first_twin, false)) write_twin_digests(job.batch.twin_file, samples);
}

void Session::load(const Job& job, std::size_t position, Entry& entry) {
  const BuiltCase& built = job.batch.cases[position];
  const OnDevice on_device = job.on_device(position, 2);
  on_device(false);
  entry.ready = group_->buffers.provide(built.subject);
  entry.ready.arrays_folder = built.arrays_folder;
  on_device(true);
  group_->buffers.load(built.builds, entry.ready);
  stack_room_ = std::max(stack_room_, stack_room(built, target_));
}

// A kernel's first launch takes longer, so it is not left to be a sample.
bool Session::load_again(Job& job, std::size_t position) {
  Entry& entry = *job.entries[position];
  return !entry.ready.launches.empty() || attempt(entry, job.result.measurements[position], [&] {
    load(job, position, entry);
    group_->checker.launch(entry.ready, poisons[0], job.on_device(position, 2));
  });
}

void Session::forget_stacks(Job& job) {
  job.announce({});
  for (const auto& entry : job.entries) entry->ready = {};
  group_->buffers.free_device_memory();
  support_.reload(support_build_, [&] { device_->forget_stack_sizes(); });
  stack_room_.reset();
}

// Where the driver puts the stacks changes a kernel's time by several percent, and differs between
// runs. Samples from one place would look more certain than they are.
void Session::move_stacks(Job& job, const BatchPart& part) {
  job.damaged_buffers = group_->buffers.repair_if_damaged() || job.damaged_buffers;
  forget_stacks(job);
  for (const std::size_t position : part.positions) {
    Entry& entry = *job.entries[position];
    load(job, position, entry);
    group_->checker.launch(entry.ready, poisons[0], job.on_device(position, 2));
  }
}

void Session::time(Job& job, const std::shared_future<Sensors>& before) {
  std::vector<std::size_t> positions;
  for (std::size_t position = 0; position < job.entries.size(); ++position) {
    const bool spared = job.batch.spares_baseline && job.is_baseline(position);
    if (job.entries[position]->can_be_timed && !spared) positions.push_back(position);
  }
  if (positions.empty()) return;
  job.announce({});
  before.wait();
  const TimerKind timer = choose_timer(job, positions);
  std::vector<BatchPart> parts = parts_by_stack(job.batch, positions, target_);
  for (BatchPart& part : parts) {
    if (part.stack_room && stack_room_ > part.stack_room) forget_stacks(job);
    std::erase_if(part.positions, [&](std::size_t position) { return !load_again(job, position); });
    for (const std::size_t position : part.positions)
      job.result.measurements[position].part = static_cast<std::size_t>(&part - parts.data());
    SamplingRules rules{timer, parts.size() > 1};
    if (part.stack_room && job.batch.try_unseen && timer == TimerKind::kernels &&
        is_quick_to_reload(job.batch))
      rules.move_stacks = [&] { move_stacks(job, part); };
    if (!part.positions.empty()) time_part(job, part, rules);
    if (job.result.needs_quiet) return;
  }
}

void Session::time_part(Job& job, const BatchPart& part, const SamplingRules& rules) {
  std::vector<Measurement>& measurements = job.result.measurements;
  std::vector<TimedCase> cases;
  std::vector<Series> blank(measurements.size(),
                            {.timer = {.subtracted = subtracts_floor(target_.vendor)}});
  for (const std::size_t position : part.positions) {
    const Entry& entry = *job.entries[position];
    cases.push_back(timed_case(entry.ready, position, entry.checked));
    cases.back().call_us = entry.call_us;
    blank[position].right = measurements[position].status == Status::ok;
    blank[position].work = job.batch.cases[position].work;
  }

  const bool has_long_kernel =
      std::ranges::max(cases, {}, &TimedCase::launch_us).launch_us > long_kernel_us;
  job.result.needs_quiet = job.batch.beside_builds && has_long_kernel && !job.batch.explores;
  if (job.result.needs_quiet) return;

  Sampler sampler(*device_, support_, job.batch, job.announce, cases, rules);
  std::vector<Series> series = blank;
  const auto cores = support_.on_gpu() ? std::nullopt : std::optional(CoreWatch());
  job.result.busy_us += sampler.run(series);
  const auto core_wait = cores ? cores->wait_share() : std::nullopt;
  if (support_.on_gpu() && sampler.is_clean() && std::ranges::any_of(series, was_interrupted)) {
    series = blank;
    job.result.busy_us += sampler.run(series);
  }
  job.result.needs_quiet = !sampler.is_clean();
  if (job.result.needs_quiet) return;
  job.after = ask_sensors();
  const bool shared = support_.on_gpu() && has_long_kernel && !job.batch.beside_builds &&
                      has_competitor(*device_, support_);
  const bool damaged =
      group_->buffers.repair_if_damaged() || std::exchange(job.damaged_buffers, false);

  for (const std::size_t position : part.positions) {
    Entry& entry = *job.entries[position];
    if (measurements[position].status != Status::ok) continue;
    try {
      recheck(group_->checker, entry.ready, job.is_baseline(position), entry.checked,
              sampler.changed_outputs(position), job.on_device(position), measurements[position]);
    } catch (const expr::Error& error) {  // Python's check got outputs that it had not seen
      measurements[position].status = Status::mismatch;
      measurements[position].message = std::string("after the last sample, ") + error.what();
    }
  }

  Surroundings surroundings{core_wait, support_.on_gpu(), shared, damaged, timer_is_dead(series)};
  if (job.batch.timing.cache == CacheMode::cold && device_of(target_).cache_assumed)
    surroundings.assumed_cache_bytes = device_of(target_).cache_bytes;
  for (const std::size_t position : part.positions)
    add_samples(std::move(series[position]), surroundings, measurements[position]);
}

// Making them takes as long as sampling a short kernel, so on a GPU the two go together.
std::future<UnseenInputs> Session::make_unseen_inputs(const Job& job) const {
  if (!job.batch.try_unseen) return {};
  const ReadyCase& first = job.entries[0]->ready;
  return std::async(support_.on_gpu() ? std::launch::async : std::launch::deferred,
                    [inputs = UnseenInputs(*values_, job.batch.cases), subject = first.subject,
                     usual = first.inputs]() mutable {
                      inputs.of(subject, usual, subject.seed + 1);
                      return inputs;
                    });
}

void Session::try_unseen_inputs(Job& job, UnseenInputs inputs) {
  group_->checker.forget_large_expected();
  UnseenTrial trial(*device_, support_, group_->buffers, std::move(inputs));
  for (std::size_t position = 0; position < job.entries.size(); ++position) {
    Measurement& measurement = job.result.measurements[position];
    if (measurement.status != Status::ok || !load_again(job, position)) continue;
    job.occasion = on_unseen_inputs(job.batch.cases[position].subject);
    trial.run(job.entries[position]->ready, job.is_baseline(position), job.on_device(position),
              measurement);
  }
  job.result.busy_us += trial.take_busy_us();
}

std::shared_future<Sensors> Session::ask_sensors() const {
  return std::async(std::launch::async, [this] { return device_->sensors(); });
}

}  // namespace xrun

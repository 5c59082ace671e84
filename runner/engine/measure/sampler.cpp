// Times cases in shared rounds. The whole timing sequence is here.
#include "measure/sampler.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "data/output_check.hpp"
#include "measure/disturbances.hpp"
#include "stats/stopping.hpp"

namespace xrun {
namespace {

// The host queues this much work ahead of the device, which so never waits for a round trip.
constexpr double most_queued_us = 100'000;
constexpr std::size_t most_queued_spans = 512;

// The host takes some 40 µs to queue a span, and more with the resets before it and hashing after.
constexpr double least_lead_us = 100;
constexpr double short_pause_us = 3;
constexpr double host_us_per_launch = 10;

constexpr double warm_up_limit_s = 0.2;
constexpr double budget_per_case_s = 0.25;
constexpr double least_budget_s = 1;

// Eight samples leave the launch overhead uncertain by tenths of a microsecond, which shows in a
// short kernel's time. More of them cost next to nothing there.
constexpr double least_sampling_s = 0.006;

// Each look leaves the device idle for a moment, so those that would come too early are left out.
std::optional<std::size_t> first_useful_look(std::size_t rounds, double seconds) {
  const double needed = static_cast<double>(rounds) * least_sampling_s / seconds;
  return next_look(std::max(rounds, static_cast<std::size_t>(std::min(needed, 400.0))));
}

}  // namespace

Sampler::Sampler(Device& device, Support& support, const Batch& batch, const Announce& announce,
                 std::vector<TimedCase> timed_cases, SamplingRules rules)
    : device_(&device),
      support_(&support),
      batch_(&batch),
      announce_(&announce),
      cases_(std::move(timed_cases)),
      rules_(std::move(rules)),
      timer_(device, support, rules_.timer) {
  for (const TimedCase& timed : cases_) floors_[floor_steps(timed)];
}

// The launches of a host function cannot be counted. So beside one, every case is spared the cost
// of one launch alone, and pays for the gaps between the others.
std::size_t Sampler::floor_steps(const TimedCase& timed) const {
  return rules_.timer == TimerKind::kernels ? timed.ready->launches.size() : 1;
}

double Sampler::run(std::vector<Series>& series) {
  const double budget_s =
      std::max(least_budget_s, budget_per_case_s * static_cast<double>(cases_.size()));
  for (auto& [steps, samples] : floors_) samples.clear();
  for (const TimedCase& timed : cases_) put_inputs(*timed.ready);
  warm_up();
  const Stopwatch sampling;
  if (batch_->explores && !batch_->timing.samples) {
    explore(series);
  } else if (!sample(series, budget_s, true)) {
    for (Series& one : series) one.samples_us.clear();
    for (auto& [steps, samples] : floors_) samples.clear();
    sample(series, std::min(2 * sampling.seconds(), budget_s / 2), false);
  }
  return std::exchange(busy_us_, 0);
}

std::vector<std::size_t> Sampler::positions() const {
  std::vector<std::size_t> all(cases_.size());
  std::ranges::transform(cases_, all.begin(), &TimedCase::position);
  return all;
}

// Every case gets two samples, and those that may lead get enough for a verdict.
void Sampler::explore(std::vector<Series>& series) {
  std::vector<std::size_t> active = positions();
  const auto baseline = batch_->has_baseline ? std::optional<std::size_t>(0) : std::nullopt;
  for (std::size_t rounds = 2; rounds <= fewest_samples_for_verdict; rounds *= 2) {
    take_rounds(rounds - series[active[0]].samples_us.size(), active, series);
    if (batch_->beside_builds) retake_interrupted(series);
    set_floors(series);
    active = may_still_lead(series, active, baseline, batch_->cost_to_beat);
    if (active.empty()) break;
  }
}

// Dropping the cases that have their verdict saves time, but works only while the machine keeps its
// speed. Returns false if it did not.
bool Sampler::sample(std::vector<Series>& series, double budget_s, bool may_drop_cases) {
  std::vector<std::size_t> active = positions();
  const Timing& timing = batch_->timing;
  const auto baseline =
      batch_->has_baseline && active[0] == 0 ? std::optional<std::size_t>(0) : std::nullopt;
  // A case that is compared with one outside these rounds, or with none, needs a good time itself.
  const bool pin_times = active.size() == 1 || rules_.in_parts;
  const Stopwatch sampling;
  std::size_t rounds = 0;
  int looks = 0;
  for (auto look = timing.samples ? timing.samples : next_look(0); look;
       look = first_useful_look(rounds, sampling.seconds())) {
    take_rounds(*look - rounds, active, series);
    clean_ = !batch_->beside_builds || retake_interrupted(series);
    if (!clean_) break;
    rounds = *look;
    set_floors(series);
    if (stopped_too_early(series, active, baseline)) return false;
    // The next look costs half as much again.
    if (timing.samples || sampling.seconds() * 1.5 > budget_s) break;
    const bool too_few_places = rules_.move_stacks && ++looks < 3;
    if (!too_few_places && sampling.seconds() >= least_sampling_s) {
      const auto undecided =
          still_undecided(series, active, baseline, batch_->pairs, timing.margin, pin_times);
      if (undecided.empty()) break;
      if (may_drop_cases) active = undecided;
    }
    move_stacks_after(rounds);
  }
  return true;
}

void Sampler::move_stacks_after(std::size_t rounds) {
  if (!rules_.move_stacks || !next_look(rounds)) return;
  rules_.move_stacks();
  warm_up();
}

// Every case has already run twice, for its check. What is left to settle is the device: its clocks
// rise under load, so one case runs until its time stops changing.
void Sampler::warm_up() {
  std::vector<double> unused;
  for (const auto& [steps, samples] : floors_) queue_floor(steps, unused);
  const TimedCase& first =
      batch_->explores ? *std::ranges::min_element(cases_, {}, &TimedCase::launch_us) : cases_[0];
  const auto burst = static_cast<std::size_t>(std::clamp(1000 / (first.launch_us + 1), 1.0, 5.0));
  std::vector<double> earlier{first.launch_us};
  for (const Stopwatch warming; warming.seconds() + first.launch_us * 1e-6 < warm_up_limit_s;) {
    std::vector<double> latest;
    for (std::size_t launch = 0; launch < burst; ++launch) queue_case(first, latest);
    // A CPU may never settle, and then most of a case's launches are these.
    if (!support_->on_gpu()) queue_digests(first);
    drain();
    if (is_steady(earlier, latest)) break;
    earlier = latest;
  }
  drain();
}

// A fresh order in each round keeps drift, and what one kernel leaves to the next, from favouring
// any case. The empty kernels take their turns too, since their cost depends on what ran before.
void Sampler::take_rounds(std::size_t count, std::span<const std::size_t> active,
                          std::vector<Series>& series) {
  std::vector<std::function<void()>> turns;
  for (const TimedCase& timed : cases_) {
    if (std::ranges::count(active, timed.position) == 0) continue;
    turns.emplace_back([&] {
      queue_case(timed, series[timed.position].samples_us);
      // On a CPU, hashing an output takes longer than most kernels take to write it.
      if (support_->on_gpu() || rounds_taken_ % 8 == 7) queue_digests(timed);
    });
  }
  for (auto& floor : floors_) turns.emplace_back([&] { queue_floor(floor.first, floor.second); });
  for (std::size_t round = 0; round < count; ++round, ++rounds_taken_) {
    std::ranges::shuffle(turns, random_);
    for (const auto& turn : turns) turn();
  }
  drain();
}

// A build stops the GPU once, for some 0.4 ms, so a sample that it hit stands out among short ones.
bool Sampler::retake_interrupted(std::vector<Series>& series) {
  for (int pass = 0; pass < 6; ++pass) {
    bool any = false;
    for (const TimedCase& timed : cases_) {
      if (timed.launch_us > long_kernel_us) continue;  // only a search times one beside builds
      std::vector<double>& samples = series[timed.position].samples_us;
      const double limit_us = std::ranges::min(samples) + shortest_interruption_us;
      const auto hit = std::erase_if(samples, [&](double time_us) { return time_us > limit_us; });
      for (std::size_t again = 0; again < hit; ++again) queue_case(timed, samples);
      any = any || hit > 0;
    }
    if (!any) return true;
    drain();
  }
  return false;
}

// Each sample starts from the state of the first checked launch, so that no kernel can skip work
// that an earlier launch did. That comes before evicting, or the buffers would be in the cache.
void Sampler::queue_case(const TimedCase& timed, std::vector<double>& samples) {
  if (queued_us_ + timed.launch_us > most_queued_us || queued_.size() >= most_queued_spans) drain();
  if (queued_us_ == 0) {
    queueing_ = {};
    const double expected_us = std::max(most_queued_us, timed.launch_us);
    (*announce_)({.limit_s = batch_->timing.timeout_s + expected_us * 1e-6});
  }
  for (const auto& kernel : timed.ready->kernels) device_->reset_variables(*kernel);
  reset_buffers(*timed.ready, poisons[0]);
  queue_span(timed.ready->launches, timed.launch_us, timed.call_us);
  queued_.push_back({&samples, true});
  queued_us_ += timed.launch_us + overhead_us_;
}

void Sampler::queue_digests(const TimedCase& timed) {
  collect_outputs(*timed.ready);
  for (std::size_t index = 0; index < timed.digests.size(); ++index) {
    if (!timed.digests[index] || hashed_.size() == Support::digest_slots) continue;
    support_->queue_digest(timed.ready->buffers[index]->digest_request());
    hashed_.emplace_back(&timed, index);
  }
}

std::vector<const GuardedBuffer*> Sampler::changed_outputs(std::size_t position) const {
  std::vector<const GuardedBuffer*> buffers;
  for (const auto& [timed, index] : changed_) {
    if (timed->position == position) buffers.push_back(timed->ready->buffers[index].get());
  }
  return buffers;
}

void Sampler::queue_floor(std::size_t steps, std::vector<double>& samples) {
  queue_span(std::vector(steps, support_->empty_launch()), 0, 0);
  queued_.push_back({&samples, false});
}

void Sampler::queue_span(std::span<const Launch> launches, double expected_us, double call_us) {
  if (batch_->timing.cache == CacheMode::cold) support_->evict_cache();
  if (rules_.timer == TimerKind::queue) {
    // A host function may wait for the device at any time, so no gate can hold its queue. Instead
    // the device is kept busy for longer than the host needs.
    const double queueing_us = call_us + host_us_per_launch * static_cast<double>(launches.size());
    device_->launch(
        support_->wait_launch(2 * (least_lead_us + std::min(queueing_us, most_queued_us))));
  } else if (rules_.timer == TimerKind::kernels && support_->on_gpu()) {
    pause_before(expected_us);
  }
  if (support_->on_gpu()) {
    // The timer's own cost depends on what ran just before, and after an eviction it is often a
    // microsecond more. So every span follows the same one, whose time is thrown away.
    timer_.time(std::array{support_->empty_launch()});
    queued_.push_back({nullptr, false});
  }
  timer_.time(launches);
}

// A GPU that has caught up with the host starts its clock before the kernel has arrived, and reads
// microseconds too long, so it is kept busy until the host is ahead again. Even then it gets a
// short pause, in which the memory system comes to rest.
void Sampler::pause_before(double expected_us) {
  lead_us_ = std::max(lead_us_ - std::exchange(leading_, {}).seconds() * 1e6, 0.0);
  const double pause_us = lead_us_ < least_lead_us ? 2 * least_lead_us : short_pause_us;
  device_->launch(support_->wait_launch(pause_us));
  lead_us_ += pause_us + expected_us;
}

void Sampler::drain() {
  const std::vector<double> times_us = timer_.finish();
  if (queued_us_ > 0) {
    const double idle_us =
        queueing_.seconds() * 1e6 - std::reduce(times_us.begin(), times_us.end());
    const auto cases = static_cast<double>(std::ranges::count_if(queued_, &Queued::is_case));
    overhead_us_ = std::max(idle_us / cases, 1.0);
  }
  for (std::size_t span = 0; span < queued_.size(); ++span) {
    if (queued_[span].samples == nullptr) continue;
    // No timer resolves less than a nanosecond, and further digits would only swell the results.
    queued_[span].samples->push_back(std::round(times_us.at(span) * 1000) / 1000);
    if (queued_[span].is_case) busy_us_ += times_us[span];
  }
  const std::vector<Digest> digests = support_->take_digests();
  for (std::size_t slot = 0; slot < digests.size(); ++slot) {
    const auto [timed, index] = hashed_[slot];
    if (digests[slot].window != timed->digests[index]) changed_.emplace(timed, index);
  }
  hashed_.clear();
  lead_us_ = 0;
  queued_.clear();
  queued_us_ = 0;
}

void Sampler::set_floors(std::vector<Series>& series) const {
  for (const TimedCase& timed : cases_) {
    series[timed.position].timer.floor_us = median(floors_.at(floor_steps(timed)));
  }
}

}  // namespace xrun

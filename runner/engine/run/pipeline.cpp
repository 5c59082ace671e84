// Runs all groups: each physical device works through its own list of them, in a thread of its own.
#include "run/pipeline.hpp"

#include <algorithm>

#include "common/stop.hpp"
#include "run/device_worker.hpp"
#include "run/group.hpp"
#include "store/run.hpp"

namespace xrun {
namespace {

// Threads of which the first to fail stops the others.
class Threads {
 public:
  void start(std::function<void()> job) {
    threads_.emplace_back([this, job = std::move(job)] {
      try {
        job();
      } catch (const Interrupted&) {
        request_stop();  // not kept, since another thread's error may be its cause
      } catch (...) {
        const std::scoped_lock lock(mutex_);
        if (!error_) error_ = std::current_exception();
        request_stop();
      }
    });
  }
  void finish() {
    threads_.clear();
    if (error_) std::rethrow_exception(error_);
    throw_if_stopping();
  }

 private:
  std::mutex mutex_;
  std::exception_ptr error_;
  std::vector<std::jthread> threads_;
};

// One group, with the device that it runs on and its source of cases.
struct Assignment {
  Assignment(RunContext& context, GroupPlan& group_plan, const Target& device, BuildPool& pool,
             std::size_t turn)
      : plan(&group_plan),
        target(&device),
        fingerprints(plan->group, plan->needs, context.sources, context.version),
        sweep(plan->todo),
        cases(
            plan->group, plan->source != nullptr ? *plan->source : sweep,
            [this, &context](std::uint32_t index, const CaseConfig& config) {
              PreparedCase prepared = prepare_case(context, *plan, fingerprints, index, config);
              context.progress.built(1);
              return prepared;
            },
            pool, turn) {}

  GroupPlan* plan;
  const Target* target;
  Fingerprints fingerprints;
  Sweep sweep;
  CaseQueue cases;
  // Each twin waits until the one before it has checked its baseline.
  const Assignment* earlier_twin = nullptr;
  bool has_later_twin = false;
  // The digest of the baseline that later twins must match. Each is final once its flag is set.
  std::optional<std::string> first_baseline;
  std::atomic<bool> baseline_checked{false};
  std::optional<std::string> last_baseline;
  std::atomic<bool> finished{false};
};

// The sets of twins in which a group has work left, or a baseline that was checked against another
// twin than the present first one.
std::set<std::size_t> unfinished_twins(std::span<const GroupPlan> plans) {
  std::set<std::size_t> unfinished;
  std::map<std::size_t, std::optional<std::string>> first_baselines;
  for (const GroupPlan& plan : plans) {
    if (!plan.group.target->device) continue;
    auto& first = first_baselines[plan.twin_set];
    if (is_unfinished(plan) || has_stale_rows(plan, {.twin_digest = first}))
      unfinished.insert(plan.twin_set);
    if (!first) first = plan.next_baseline;
  }
  return unfinished;
}

void assign_groups(RunContext& context, std::span<GroupPlan> plans, std::span<const Target> targets,
                   BuildPool& pool, std::deque<Assignment>& assignments) {
  const std::set<std::size_t> unfinished = unfinished_twins(plans);
  Assignment* last_on_device = nullptr;
  for (GroupPlan& plan : plans) {
    const bool on_device = plan.group.target->device.has_value();
    // A finished group still runs its baseline if a twin has to be checked against it.
    if (on_device ? !unfinished.contains(plan.twin_set) : !is_unfinished(plan)) continue;
    std::vector<const Target*> alike;
    for (const Target& target : targets) {
      if (target_key(target) == target_key(*plan.group.target)) alike.push_back(&target);
    }
    Assignment& assignment = assignments.emplace_back(
        context, plan, *alike[plan.twin_set % alike.size()], pool, assignments.size());
    if (!on_device) continue;
    if (last_on_device != nullptr && last_on_device->plan->twin_set == plan.twin_set) {
      assignment.earlier_twin = last_on_device;
      last_on_device->has_later_twin = true;
    }
    last_on_device = &assignment;
  }
}

void wait_until(const std::atomic<bool>& flag) {
  while (!flag) pause_for(std::chrono::milliseconds(1));
}

void run_assignment(RunContext& context, Assignment& own, BatchRunner* device) {
  const Assignment* earlier = own.earlier_twin;
  TwinLink twins;
  if (earlier != nullptr || own.has_later_twin) {
    twins.folder = context.workers.scratch() / ("twins-" + std::to_string(own.plan->twin_set));
    make_folders(twins.folder);
  }
  twins.on_baseline = [&](const std::optional<std::string>& digest) {
    own.last_baseline = twins.digest ? twins.digest : digest;
    if (own.baseline_checked) return;
    own.first_baseline = own.last_baseline;
    own.baseline_checked = true;
  };
  const auto run_against = [&](const std::optional<std::string>& twin_digest) {
    twins.digest = twin_digest;
    run_group({*own.plan, own.cases, device, context.writer, context.progress, twins});
  };
  if (earlier == nullptr) {
    run_against({});
  } else {
    wait_until(earlier->baseline_checked);
    run_against(earlier->finished ? earlier->last_baseline : earlier->first_baseline);
    // The earlier twin may have lost its baseline meanwhile.
    wait_until(earlier->finished);
    if (earlier->last_baseline != twins.digest) run_against(earlier->last_baseline);
  }
  own.finished = true;
  own.plan->todo.clear();
  if (!own.plan->runs_again) {
    own.plan->saved.clear();
    own.plan->own.clear();
  }
  std::error_code ignored;
  if (earlier != nullptr && !own.has_later_twin) fs::remove_all(twins.folder, ignored);
}

void run_device(RunContext& context, const std::vector<Assignment*>& assignments) {
  for (std::size_t i = 1; i < assignments.size(); ++i)
    assignments[i - 1]->cases.set_following(assignments[i]->cases);
  assignments.front()->cases.build_ahead();

  std::map<const Target*, DeviceWorker> workers;
  for (const Assignment* one : assignments) {
    if (one->target->device) workers.try_emplace(one->target, context, *one->target);
  }
  // All backends open the device at once, so that none does while another is timing.
  Threads openers;
  for (auto& entry : workers) openers.start([&entry] { entry.second.open(); });
  openers.finish();
  for (Assignment* one : assignments)
    run_assignment(context, *one, one->target->device ? &workers.at(one->target) : nullptr);
}

}  // namespace

void run_pipeline(RunContext& context, std::span<GroupPlan> plans, std::span<const Target> targets,
                  unsigned jobs) {
  std::deque<Assignment> assignments;
  BuildPool pool(jobs);  // its jobs read the assignments, so it must end first
  assign_groups(context, plans, targets, pool, assignments);
  std::map<std::string, std::vector<Assignment*>> by_device;
  for (Assignment& one : assignments)
    by_device[one.target->device ? device_of(*one.target).identity : ""].push_back(&one);
  Threads threads;
  for (const auto& device : by_device) threads.start([&] { run_device(context, device.second); });
  threads.finish();
}

}  // namespace xrun

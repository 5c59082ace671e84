// Opens the chosen GPUs before a run is planned, so that another can replace one that is unusable.
#include "run/gpu_trials.hpp"

#include <algorithm>
#include <future>

#include "common/errors.hpp"
#include "compile/builder.hpp"
#include "run/targets.hpp"

namespace xrun {
namespace {

bool has_several_gpus(const std::vector<Inventory>& inventories) {
  std::set<std::string> gpus;
  for (const Inventory& inventory : inventories) {
    for (const Target& target : inventory.devices) {
      if (device_of(target).gpu) gpus.insert(device_of(target).identity);
    }
  }
  return gpus.size() > 1;
}

}  // namespace

bool GpuTrials::remove_unusable(std::span<const Target> chosen,
                                std::vector<Inventory>& inventories) {
  if (tried_.empty() && !has_several_gpus(inventories)) return false;
  std::map<std::string, std::future<std::optional<std::string>>> trials;
  for (const Target& target : chosen) {
    if (!target.device || !target.device->gpu || !tried_.insert(selector_of(target)).second)
      continue;
    trials[selector_of(target)] =
        std::async(std::launch::async, [&] { return why_unusable(target); });
  }
  bool removed = false;
  for (auto& trial : trials) {
    const auto cause = trial.second.get();
    if (!cause) continue;
    removed = true;
    const auto is_it = [&](const Target& target) { return selector_of(target) == trial.first; };
    for (Inventory& inventory : inventories) {
      if (std::erase_if(inventory.devices, is_it) == 0) continue;
      inventory.problems.push_back(trial.first + " is left out: " + *cause);
      inventory.has_unusable_gpu = true;
    }
  }
  return removed;
}

std::optional<std::string> GpuTrials::why_unusable(const Target& target) const {
  const FileDescriptor alone = lock_exclusive_gpu(device_of(target));
  const FileDescriptor quiet = lock_gpu_timing(target, Sharing::shared);
  auto worker = workers_->take(target.provider);
  try {
    worker->call<Done>(OpenDevice{target});
  } catch (const WorkerFailure& failure) {
    return failure.what();
  } catch (const MachineError& error) {
    return error.what();
  }
  // Opening takes a third of a second, so the run goes on with this worker.
  if (!alone) workers_->give_back(purpose_on(target, "try"), std::move(worker));
  return std::nullopt;
}

}  // namespace xrun

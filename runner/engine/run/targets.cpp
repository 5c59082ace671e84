// Finds what this machine has, and picks the targets that a command asks for.
#include "run/targets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <set>

#include "common/errors.hpp"
#include "common/text.hpp"
#include "run/gpu_trials.hpp"
#include "store/run.hpp"

namespace xrun {
namespace {

Inventory inventory_of(const std::string& provider, Workers& workers) {
  std::string cause;
  try {
    return workers.ask<Inventory>(provider, Discover{provider});
  } catch (const WorkerFailure& failure) {
    cause = failure.what();
  } catch (const MachineError& error) {
    cause = error.what();
  }
  return {.problems = {fmt::format("the {} driver failed to start: {}", provider, cause)}};
}

// One backend may learn of a GPU's mode where another cannot.
void share_exclusive_mode(std::vector<Inventory>& inventories) {
  std::vector<DeviceInfo*> devices;
  std::set<std::string> exclusive;
  for (Inventory& inventory : inventories) {
    for (Target& target : inventory.devices) {
      if (!target.device) continue;
      devices.push_back(&*target.device);
      if (target.device->exclusive) exclusive.insert(target.device->identity);
    }
  }
  for (DeviceInfo* device : devices) device->exclusive = exclusive.contains(device->identity);
}

Target architecture_target(const std::string& arch, const Backends& backends, Workers& workers) {
  for (const auto& backend : backends) {
    if (!backend->knows_architecture(arch)) continue;
    try {
      return workers.ask<Target>(backend->name(), FindArchitecture{backend->name(), arch});
    } catch (const WorkerFailure& failure) {
      throw MachineError(fmt::format("cannot compile for {}: {}", arch, failure.what()));
    }
  }
  throw InputError(
      fmt::format("--target: unknown architecture '{}'; give one such as sm_90 (NVIDIA), gfx90a "
                  "(AMD) or dg2 (Intel); 'xrun devices' lists those available",
                  printable(arch)));
}

bool matches(const Target& target, const std::string& selector) {
  const DeviceInfo& device = device_of(target);
  if (selector == "gpu" || selector == "cpu") return device.gpu == (selector == "gpu");
  return selector == "all" || selector == target.language || selector == selector_of(target) ||
         selector == target.vendor || contains(lower_case(device.name), selector);
}

std::string problems_of(const std::vector<Inventory>& inventories) {
  std::string text;
  for (const Inventory& inventory : inventories) {
    for (const std::string& problem : inventory.problems) text += "; " + problem;
  }
  return text;
}

std::vector<Target> selected(const std::vector<Target>& devices, const std::string& typed,
                             const std::vector<std::string>& kinds, const std::string& problems) {
  const std::string selector = lower_case(trim(typed));
  std::vector<Target> found;
  std::ranges::copy_if(devices, std::back_inserter(found),
                       [&](const Target& one) { return matches(one, selector); });
  if (!found.empty()) return found;
  if (std::ranges::count(kinds, selector.substr(0, selector.find(':'))) > 0) {
    throw MachineError(
        fmt::format("--device {}: there is no such device here{}", printable(typed), problems));
  }
  std::vector<std::string> known = kinds;
  for (const Target& device : devices) {
    known.insert(known.end(), {selector_of(device), model_of(device)});
    for (const std::string_view part : split(device_of(device).name, ' ')) known.emplace_back(part);
  }
  throw InputError(fmt::format("--device: nothing matches '{}'; {}", printable(typed),
                               suggest(selector, known)));
}

std::vector<Target> default_targets(const std::vector<Target>& devices,
                                    const std::vector<Inventory>& inventories) {
  const bool has_gpu =
      std::ranges::any_of(devices, [](const Target& one) { return device_of(one).gpu; });
  std::vector<Target> targets;
  std::set<std::string> models;
  for (const Target& device : devices) {
    if (device_of(device).gpu != has_gpu || !models.insert(target_key(device)).second) continue;
    if (has_gpu || targets.empty()) targets.push_back(device);
  }
  for (const Inventory& inventory : inventories) {
    if (!inventory.devices.empty()) continue;
    if (inventory.stand_in && !has_gpu) targets.push_back(*inventory.stand_in);
  }
  if (!has_gpu && std::ranges::any_of(inventories, &Inventory::has_unusable_gpu)) {
    throw MachineError("no GPU here can be used" + problems_of(inventories) +
                       "; to run on the CPU instead, add --device cpu");
  }
  if (targets.empty())
    throw MachineError("there is no device to run on" + problems_of(inventories));
  return targets;
}

// Starting a driver takes long, so none is started that no selector can mean.
std::vector<std::string> backends_to_ask(const TargetChoice& choice, const Backends& backends) {
  std::vector<std::string> named;
  for (const std::string& selector : choice.devices) {
    named.push_back(lower_case(selector.substr(0, selector.find(':'))));
    if (std::ranges::count(backends, named.back(), &Backend::language) == 0)
      return choice.languages;
  }
  return named.empty() ? choice.languages : named;
}

std::vector<Target> choose_among(const std::vector<Inventory>& inventories,
                                 const TargetChoice& choice, const Backends& backends) {
  std::vector<Target> devices;
  for (const Inventory& inventory : inventories)
    devices.insert(devices.end(), inventory.devices.begin(), inventory.devices.end());
  if (choice.devices.empty()) return default_targets(devices, inventories);

  std::vector<std::string> kinds{"all", "gpu", "cpu", "nvidia", "amd", "intel"};
  for (const auto& backend : backends) {
    if (backend->name() == backend->language()) kinds.push_back(backend->name());
  }
  std::vector<Target> targets;
  const std::string problems =
      problems_of(inventories) + (choice.languages.size() == 1
                                      ? "; the specs have kernels only for " + choice.languages[0]
                                      : "");
  for (const std::string& selector : choice.devices) {
    for (const Target& target : selected(devices, selector, kinds, problems)) {
      if (std::ranges::count(targets, selector_of(target), selector_of) == 0) {
        targets.push_back(target);
      }
    }
  }
  return targets;
}

std::vector<Target> choose_devices(const TargetChoice& choice, const Backends& backends,
                                   Workers& workers, std::vector<std::string>& notes) {
  auto inventories = take_inventory(backends, workers, backends_to_ask(choice, backends));
  std::vector<Target> targets = choose_among(inventories, choice, backends);
  GpuTrials trials(workers);
  while (trials.remove_unusable(targets, inventories))
    targets = choose_among(inventories, choice, backends);
  for (const Inventory& inventory : inventories) {
    if (choice.devices.empty() || inventory.has_unusable_gpu)
      notes.insert(notes.end(), inventory.problems.begin(), inventory.problems.end());
  }
  return targets;
}

}  // namespace

std::string selector_of(const Target& target) {
  return fmt::format("{}:{}", target.language, device_of(target).index);
}

std::vector<Inventory> take_inventory(const Backends& backends, Workers& workers,
                                      const std::vector<std::string>& languages) {
  std::vector<std::future<Inventory>> pending;
  for (const auto& backend : backends) {
    // A backend that compiles another's language has no devices of its own.
    if (!languages.empty() && std::ranges::count(languages, backend->name()) == 0) continue;
    pending.push_back(
        std::async(std::launch::async, inventory_of, backend->name(), std::ref(workers)));
  }
  std::vector<Inventory> inventories(pending.size());
  std::ranges::transform(pending, inventories.begin(), [](auto& one) { return one.get(); });
  share_exclusive_mode(inventories);
  return inventories;
}

std::vector<Target> choose_targets(const TargetChoice& choice, const Backends& backends,
                                   Workers& workers, std::vector<std::string>& notes) {
  std::vector<Target> targets;
  if (!choice.devices.empty() || choice.architectures.empty()) {
    targets = choose_devices(choice, backends, workers, notes);
  }
  for (const std::string& arch : choice.architectures) {
    const Target target = architecture_target(lower_case(trim(arch)), backends, workers);
    if (std::ranges::count(targets, target_key(target), target_key) == 0) targets.push_back(target);
  }
  return targets;
}

}  // namespace xrun

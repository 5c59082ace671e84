// Starts workers, and keeps those whose driver is already loaded for the next job that needs it.
#include "worker/workers.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace xrun {

std::string purpose_on(const Target& target, const std::string& job) {
  return fmt::format("{} {} {}:{}", device_of(target).identity, job, target.provider,
                     device_of(target).index);
}

FileDescriptor lock_exclusive_gpu(const DeviceInfo& device) {
  if (!device.exclusive) return FileDescriptor();
  return lock_on_node("exclusive " + device.identity, Sharing::alone, [&] {
    spdlog::info("waiting for another xrun to end, since {} is in exclusive mode", device.name);
  });
}

Workers::Workers(const std::optional<fs::path>& cache, bool host_functions)
    : folders_{scratch_.path(), cache.value_or(scratch_.path()) / "drivers", host_functions} {}

// A process with a GPU open takes a while to die, so all are killed before any is waited for.
Workers::~Workers() {
  for (const auto& [purpose, worker] : idle_) worker->kill();
}

std::unique_ptr<Worker> Workers::start(const std::vector<std::string>& tool) const {
  return std::make_unique<Worker>(folders_, tool);
}

std::unique_ptr<Worker> Workers::take(const std::string& purpose) {
  {
    const std::scoped_lock lock(mutex_);
    if (auto idle = idle_.extract(purpose)) return std::move(idle.mapped());
  }
  return start();
}

void Workers::give_back(const std::string& purpose, std::unique_ptr<Worker> worker) {
  const std::scoped_lock lock(mutex_);
  idle_.emplace(purpose, std::move(worker));
}

bool Workers::has(const std::string& purpose) {
  const std::scoped_lock lock(mutex_);
  return idle_.contains(purpose);
}

void Workers::reserve(std::span<const Target> targets) {
  // Every xrun takes them in the same order, so no two wait for each other.
  std::map<std::string, const DeviceInfo*> devices;
  for (const Target& target : targets) {
    if (target.device && target.device->exclusive)
      devices[target.device->identity] = &*target.device;
  }
  for (const auto& [identity, device] : devices) {
    reserved_.push_back(lock_exclusive_gpu(*device));
    turns_[identity];
  }
}

std::unique_lock<std::mutex> Workers::take_turn(const Target& target, const std::string& purpose) {
  if (!target.device || !target.device->exclusive) return {};
  const std::string& identity = target.device->identity;
  std::unique_lock turn(turns_.at(identity));
  const std::scoped_lock lock(mutex_);
  std::erase_if(idle_, [&](const auto& idle) {
    return idle.first.starts_with(identity + " ") && idle.first != purpose;
  });
  return turn;
}

}  // namespace xrun

// Starts workers, and keeps those whose driver is already loaded for the next job that needs it.
#include "worker/workers.hpp"

namespace xrun {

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

}  // namespace xrun

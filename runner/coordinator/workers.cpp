// Starts workers, and keeps those whose driver is already loaded for the next job that needs it.
#include "coordinator/workers.hpp"

namespace xrun {

Workers::Workers(const std::optional<fs::path>& cache)
    : folders_{scratch_.path(), cache.value_or(scratch_.path()) / "drivers"} {}

// A killed process runs no more code, but one with a GPU open takes a tenth of a second to vanish.
// That is not waited for.
Workers::~Workers() {
  for (const auto& [purpose, worker] : idle_) worker->process().kill();
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(20);
  for (const auto& [purpose, worker] : idle_) worker->process().abandon_at(deadline);
}

std::unique_ptr<Worker> Workers::start() const { return std::make_unique<Worker>(folders_); }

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

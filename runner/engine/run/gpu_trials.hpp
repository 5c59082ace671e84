// Opens the chosen GPUs before a run is planned, so that another can replace one that is unusable.
#pragma once

#include <set>

#include "worker/workers.hpp"

namespace xrun {

class GpuTrials {
 public:
  explicit GpuTrials(Workers& workers) : workers_(&workers) {}

  // Moves each chosen GPU that cannot be opened from its inventory's devices to its problems, and
  // returns whether there was one. A machine's only GPU is not tried.
  bool remove_unusable(std::span<const Target> chosen, std::vector<Inventory>& inventories);

 private:
  [[nodiscard]] std::optional<std::string> why_unusable(const Target& target) const;

  Workers* workers_;
  std::set<std::string> tried_;  // selectors
};

}  // namespace xrun

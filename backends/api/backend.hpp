// The seam between the runner and one vendor API.
#pragma once

#include <string_view>

#include "api/counters.hpp"
#include "api/device.hpp"
#include "api/sanitizer.hpp"

namespace xrun {

class Compiler : public Handle {
 public:
  // A source that does not compile is an outcome, not an exception.
  virtual Build build(const BuildRequest& request) = 0;
};

// Folders that a driver may fill, and what it must be ready for.
struct Workspace {
  std::string own;              // this process alone; removed with the run
  std::string shared;           // all workers, and later runs unless the cache is off
  bool host_functions = false;  // the run has some, and they may use several streams at once
};

// Making one loads no vendor code. The const methods never do, so the coordinator may call them;
// the others run in workers only.
class Backend : public Handle {
 public:
  [[nodiscard]] virtual std::string name() const = 0;
  // The key of the spec's `kernel` whose source it compiles.
  [[nodiscard]] virtual std::string language() const { return name(); }
  // Whether a --target of this form is this backend's to serve.
  [[nodiscard]] virtual bool knows_architecture(std::string_view /*arch*/) const { return false; }
  // Worked out from a build's figures, with no device.
  [[nodiscard]] virtual std::optional<Occupancy> occupancy(const Target& target,
                                                           const Resources& resources,
                                                           std::uint64_t block_threads,
                                                           std::uint64_t dynamic_shared) const = 0;
  // The source of the kernels that measuring needs; "measure/support.hpp" says what they do.
  [[nodiscard]] virtual std::string support_source() const { return {}; }
  // Likewise for "measure/device_limits.hpp".
  [[nodiscard]] virtual std::string limits_source() const { return {}; }
  // Whether its compiler loads what it builds onto the device, which interrupts a running kernel.
  [[nodiscard]] virtual bool builds_on_device() const { return false; }
  // The exception's text says what to install.
  [[nodiscard]] virtual std::vector<SanitizerPass> sanitizer_passes(
      const Target& /*target*/) const {
    return {};
  }
  [[nodiscard]] virtual SanitizerLog read_sanitizer_log(std::string_view /*log*/) const {
    return {};
  }
  // A command that profiles every kernel of a worker, from emptied caches if `cold`, and keeps its
  // own file at `report`. The path of its log follows, and then the worker's command. Both throw
  // if there are to be no counters; the exception's text says why, and what to do.
  [[nodiscard]] virtual std::vector<std::string> profiler_command(const std::string& /*report*/,
                                                                  bool /*cold*/) const {
    throw LimitError("Nsight Compute profiles only CUDA kernels");
  }
  [[nodiscard]] virtual Counters read_profiler_log(std::string_view /*log*/) const { return {}; }

  // Called on every backend when a worker starts, before any of them loads a driver.
  virtual void prepare_process(const Workspace& /*workspace*/) {}
  virtual Inventory discover() = 0;
  // A compile-only target. The exception's text says what to install.
  virtual Target find_architecture(const std::string& arch) {
    throw LaunchError(name() + " cannot compile for " + arch);
  }
  virtual std::unique_ptr<Compiler> make_compiler(const Target& target) = 0;
  virtual std::unique_ptr<Device> open_device(const Target& target) = 0;
};

using Backends = std::vector<std::unique_ptr<Backend>>;

inline Backend& backend_for(const Backends& backends, const std::string& provider) {
  for (const auto& backend : backends) {
    if (backend->name() == provider) return *backend;
  }
  throw std::logic_error("no backend is registered as " + provider);
}

}  // namespace xrun

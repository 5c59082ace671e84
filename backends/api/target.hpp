// What kernels are built for, and the device behind it when there is one.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "api/geometry.hpp"

namespace xrun {

struct DeviceInfo {
  int index = 0;     // within its backend, as in "cuda:0"
  std::string name;  // the model
  // Equal for one physical device, whichever driver reaches it. Where the driver does not tell
  // which device it is, this is the target's vendor, and stands for any of that vendor's devices.
  std::string identity;
  std::string driver;
  bool gpu = false;
  std::uint64_t compute_units = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t max_buffer_bytes = 0;
  std::uint64_t max_shared_bytes = 0;  // for one block
  std::uint64_t cache_bytes = 0;       // the last level, or an upper bound on it
  bool cache_assumed = false;          // nothing tells its size, so `cache_bytes` is a guess
  Extent max_block{};
  Extent max_grid{};
  bool exclusive = false;  // only one process at a time can have it open
};

struct Target {
  std::string provider;             // the name of the Backend that serves it
  std::string language;             // of the source that it compiles: a key of the spec's `kernel`
  std::string vendor;               // nvidia, amd, intel, cpu or other
  std::optional<std::string> arch;  // sm_90, gfx90a, dg2
  std::string compiler;             // name and version
  std::optional<std::uint64_t> max_block_threads;
  std::optional<DeviceInfo> device;  // none: compile only
};

inline const DeviceInfo& device_of(const Target& target) {
  if (!target.device) throw std::logic_error("a compile-only target has no device");
  return *target.device;
}

// The device's model, or the architecture where there is no device.
inline std::string model_of(const Target& target) {
  return target.device ? target.device->name : target.arch.value_or("");
}

// What one backend finds on this machine.
struct Inventory {
  std::vector<Target> devices;
  std::vector<std::string> architectures;  // what --target can compile for here
  std::optional<Target> stand_in;          // compiled for when the backend has no device
  std::vector<std::string> problems;       // what is missing, and what to install
  bool has_unusable_gpu = false;           // one of the problems says why
};

}  // namespace xrun

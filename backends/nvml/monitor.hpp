// An NVIDIA GPU's clock, temperature, energy, throttling and other users, where NVML is installed.
#pragma once

#include <future>
#include <memory>

#include "api/sensors.hpp"

namespace xrun {

class NvmlMonitor {
 public:
  // `uuid` is 32 hexadecimal digits. NVML starts in the background, as that takes a while.
  explicit NvmlMonitor(const std::string& uuid);

  [[nodiscard]] Sensors read() const;                            // all unknown without NVML
  [[nodiscard]] std::optional<std::uint64_t> energy_mj() const;  // since the driver was loaded
  [[nodiscard]] bool is_in_exclusive_mode() const;               // false without NVML
  [[nodiscard]] bool is_divided() const;  // whether it is a whole GPU that MIG has split

 private:
  struct Connection;
  std::shared_future<std::shared_ptr<const Connection>> connection_;
};

}  // namespace xrun

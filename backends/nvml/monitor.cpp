// An NVIDIA GPU's clock, temperature, energy, throttling and other users, where NVML is installed.
#include "nvml/monitor.hpp"

#include <unistd.h>

#include <array>
#include <span>

#include "common/errors.hpp"
#include "common/host.hpp"
#include "common/library.hpp"

namespace xrun {

struct GpuProcess {
  unsigned pid;
  unsigned long long used_bytes;
  unsigned gpu_instance;
  unsigned compute_instance;
};

namespace {

// The bits for an idle GPU and for clocks that the owner has fixed are no disturbance.
constexpr std::array<std::pair<unsigned long long, const char*>, 6> throttle_bits{{
    {0x04, "power cap"},
    {0x08, "hardware slowdown"},
    {0x10, "sync boost"},
    {0x20, "software thermal limit"},
    {0x40, "hardware thermal limit"},
    {0x80, "power brake"},
}};

// Other xrun processes wait for the device's lock, so they are not counted. In a container NVML
// gives the host's process numbers, this process is not among them, and nothing can be told.
std::optional<std::int64_t> count_others(std::span<const GpuProcess> processes) {
  const auto xrun = own_executable();
  bool found_self = false;
  std::int64_t others = 0;
  for (const GpuProcess& process : processes) {
    found_self = found_self || static_cast<pid_t>(process.pid) == getpid();
    std::error_code error;
    const auto program =
        std::filesystem::read_symlink("/proc/" + std::to_string(process.pid) + "/exe", error);
    const bool ended = error == std::errc::no_such_file_or_directory;
    if (!ended && program != xrun) ++others;
  }
  return found_self ? std::optional(others) : std::nullopt;
}

}  // namespace

struct NvmlMonitor::Connection {
  Library library;
  void* device = nullptr;
  int (*start)() = library.required("nvmlInit_v2");
  int (*find)(const char*, void**) = library.required("nvmlDeviceGetHandleByUUID");
  int (*clock)(void*, int, unsigned*) = library.required("nvmlDeviceGetClockInfo");
  int (*temperature)(void*, int, unsigned*) = library.required("nvmlDeviceGetTemperature");
  int (*throttling)(void*, unsigned long long*) =
      library.required("nvmlDeviceGetCurrentClocksThrottleReasons");
  int (*processes)(void*, unsigned*,
                   GpuProcess*) = library.required("nvmlDeviceGetComputeRunningProcesses_v2");
  int (*energy)(void*,
                unsigned long long*) = library.optional("nvmlDeviceGetTotalEnergyConsumption");
};

NvmlMonitor::NvmlMonitor(const std::string& uuid) {
  const auto connect = [uuid]() -> std::shared_ptr<const Connection> {
    const auto library = Library::open("libnvidia-ml.so.1");
    if (!library || uuid.size() != 32) return nullptr;
    std::string name = uuid;
    for (const std::size_t dash : {20U, 16U, 12U, 8U}) name.insert(dash, "-");
    try {
      Connection nvml{*library};
      if (nvml.start() != 0 || nvml.find(("GPU-" + name).c_str(), &nvml.device) != 0) return {};
      return std::make_shared<const Connection>(nvml);
    } catch (const MachineError&) {
      return nullptr;  // an NVML too old to ask
    }
  };
  connection_ = std::async(std::launch::async, connect);
}

std::optional<std::uint64_t> NvmlMonitor::energy_mj() const {
  const auto& nvml = connection_.get();
  unsigned long long energy = 0;
  if (!nvml || nvml->energy == nullptr || nvml->energy(nvml->device, &energy) != 0) return {};
  return energy;
}

Sensors NvmlMonitor::read() const {
  Sensors sensors;
  const auto& nvml = connection_.get();
  if (!nvml) return sensors;
  constexpr int multiprocessor_clock = 1;
  constexpr int die_sensor = 0;
  unsigned value = 0;
  if (nvml->clock(nvml->device, multiprocessor_clock, &value) == 0) sensors.clock_mhz = value;
  if (nvml->temperature(nvml->device, die_sensor, &value) == 0) sensors.temperature_c = value;
  unsigned long long reasons = 0;
  if (nvml->throttling(nvml->device, &reasons) == 0) {
    auto& names = sensors.throttle_reasons.emplace();
    for (const auto& [bit, name] : throttle_bits) {
      if ((reasons & bit) != 0) names.emplace_back(name);
    }
  }
  std::array<GpuProcess, 512> processes{};
  unsigned count = processes.size();
  if (nvml->processes(nvml->device, &count, processes.data()) == 0) {
    sensors.other_processes = count_others(std::span(processes).first(count));
  }
  return sensors;
}

}  // namespace xrun

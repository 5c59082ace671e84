// An NVIDIA GPU's clock, temperature, energy, throttling and other users, where NVML is installed.
#include "nvml/monitor.hpp"

#include <array>

#include "common/errors.hpp"
#include "common/library.hpp"
#include "nvml/other_processes.hpp"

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

using ProcessQuery = int (*)(void*, unsigned*, GpuProcess*);

// False if NVML does not give this list.
bool add_processes(ProcessQuery query, void* device, std::set<pid_t>& pids) {
  std::array<GpuProcess, 512> processes{};
  unsigned count = processes.size();
  if (query == nullptr || query(device, &count, processes.data()) != 0) return false;
  for (unsigned at = 0; at < count; ++at) pids.insert(static_cast<pid_t>(processes.at(at).pid));
  return true;
}

}  // namespace

struct NvmlMonitor::Connection {
  Library library;
  void* device = nullptr;  // a whole GPU, or a MIG instance
  void* gpu = nullptr;     // the whole GPU, which has the sensors
  int (*start)() = library.required("nvmlInit_v2");
  int (*find)(const char*, void**) = library.required("nvmlDeviceGetHandleByUUID");
  int (*clock)(void*, int, unsigned*) = library.required("nvmlDeviceGetClockInfo");
  int (*temperature)(void*, int, unsigned*) = library.required("nvmlDeviceGetTemperature");
  int (*throttling)(void*, unsigned long long*) =
      library.required("nvmlDeviceGetCurrentClocksThrottleReasons");
  int (*gpu_of_instance)(void*,
                         void**) = library.optional("nvmlDeviceGetDeviceHandleFromMigDeviceHandle");
  ProcessQuery computing = library.optional("nvmlDeviceGetComputeRunningProcesses_v2");
  ProcessQuery drawing = library.optional("nvmlDeviceGetGraphicsRunningProcesses_v2");
  int (*compute_mode)(void*, int*) = library.optional("nvmlDeviceGetComputeMode");
  int (*mig_mode)(void*, unsigned*, unsigned*) = library.optional("nvmlDeviceGetMigMode");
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
      if (nvml.start() != 0) return {};
      if (nvml.find(("GPU-" + name).c_str(), &nvml.device) == 0) {
        nvml.gpu = nvml.device;
      } else if (nvml.find(("MIG-" + name).c_str(), &nvml.device) == 0 &&
                 nvml.gpu_of_instance != nullptr &&
                 nvml.gpu_of_instance(nvml.device, &nvml.gpu) == 0) {
        nvml.energy = nullptr;  // the GPU's counter includes the other instances
      } else {
        return {};
      }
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
  if (!nvml || nvml->energy == nullptr || nvml->energy(nvml->gpu, &energy) != 0) return {};
  return energy;
}

bool NvmlMonitor::is_in_exclusive_mode() const {
  constexpr int exclusive_process = 3;
  const auto& nvml = connection_.get();
  int mode = 0;
  return nvml && nvml->compute_mode != nullptr && nvml->compute_mode(nvml->gpu, &mode) == 0 &&
         mode == exclusive_process;
}

bool NvmlMonitor::is_divided() const {
  const auto& nvml = connection_.get();
  unsigned now = 0;
  unsigned after_reset = 0;
  return nvml && nvml->device == nvml->gpu && nvml->mig_mode != nullptr &&
         nvml->mig_mode(nvml->gpu, &now, &after_reset) == 0 && now != 0;
}

Sensors NvmlMonitor::read() const {
  Sensors sensors;
  const auto& nvml = connection_.get();
  if (!nvml) return sensors;
  constexpr int multiprocessor_clock = 1;
  constexpr int die_sensor = 0;
  unsigned value = 0;
  if (nvml->clock(nvml->gpu, multiprocessor_clock, &value) == 0) sensors.clock_mhz = value;
  if (nvml->temperature(nvml->gpu, die_sensor, &value) == 0) sensors.temperature_c = value;
  unsigned long long reasons = 0;
  if (nvml->throttling(nvml->gpu, &reasons) == 0) {
    auto& names = sensors.throttle_reasons.emplace();
    for (const auto& [bit, name] : throttle_bits) {
      if ((reasons & bit) != 0) names.emplace_back(name);
    }
  }
  std::set<pid_t> pids;
  const bool has_computing = add_processes(nvml->computing, nvml->device, pids);
  const bool has_drawing = add_processes(nvml->drawing, nvml->device, pids);
  sensors.other_processes = count_other_processes(pids, has_computing && has_drawing);
  return sensors;
}

}  // namespace xrun

// The OpenCL backend: finds devices, and makes their compilers and devices.
#include "opencl/backend.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "common/errors.hpp"
#include "common/host.hpp"
#include "common/process.hpp"
#include "common/text.hpp"
#include "opencl/api.hpp"
#include "opencl/compiler.hpp"
#include "opencl/describe.hpp"
#include "opencl/device.hpp"
#include "opencl/drivers.hpp"
#include "opencl/limit_kernels.hpp"
#include "opencl/support.hpp"
#include "readers/amd_occupancy.hpp"
#include "readers/nvidia.hpp"
#include "readers/sanitizer_logs.hpp"

namespace xrun::opencl {
namespace {

// Devices of one name share their builds and divide a run's groups, which two drivers cannot do.
void name_apart(Target& target, const cl::Device& device, const std::vector<Target>& earlier) {
  if (!target.device) return;
  DeviceInfo& info = *target.device;
  const auto clashes = [&](const Target& other) {
    return model_of(other) == info.name &&
           (other.compiler != target.compiler || device_of(other).driver != info.driver);
  };
  if (std::ranges::none_of(earlier, clashes)) return;
  const cl::Platform platform(device.getInfo<CL_DEVICE_PLATFORM>());
  info.name += fmt::format(" via {} {}", trim(platform.getInfo<CL_PLATFORM_NAME>()), info.driver);
}

class OpenClBackend : public Backend {
 public:
  [[nodiscard]] std::string name() const override { return "opencl"; }
  [[nodiscard]] std::optional<Occupancy> occupancy(const Target& target, const Resources& resources,
                                                   std::uint64_t block_threads,
                                                   std::uint64_t dynamic_shared) const override {
    const auto work_out = target.vendor == "amd" ? amd_occupancy : nvidia_occupancy;
    return work_out(target.arch.value_or(""), resources, block_threads, dynamic_shared);
  }
  [[nodiscard]] std::string support_source() const override { return support_kernels; }
  [[nodiscard]] std::string limits_source() const override { return limit_kernels; }
  [[nodiscard]] bool builds_on_device() const override { return true; }
  [[nodiscard]] std::vector<SanitizerPass> sanitizer_passes(const Target& target) const override {
    const auto program = find_program("XRUN_OCLGRIND", {"oclgrind"});
    if (!program) {
      throw MachineError(
          "--sanitize needs Oclgrind for OpenCL; install it (oclgrind in Debian and Ubuntu), or "
          "set XRUN_OCLGRIND to its path");
    }
    // It gets the real device's limits. Its own are much lower, and it reads each as 32 bits.
    const auto limit = [](std::uint64_t most) {
      return std::to_string(std::min<std::uint64_t>(most, INT32_MAX));
    };
    const DeviceInfo& device = device_of(target);
    return {
        {.tool = "Oclgrind",
         .command = {*program, "--data-races", "--max-errors", "20000", "--global-mem-size",
                     limit(device.memory_bytes), "--constant-mem-size", limit(device.memory_bytes),
                     "--local-mem-size", limit(device.max_shared_bytes), "--max-wgsize",
                     limit(target.max_block_threads.value_or(1024)), "--log"},
         .simulates = true}};
  }
  [[nodiscard]] SanitizerLog read_sanitizer_log(std::string_view log) const override {
    return read_oclgrind_log(log);
  }

  void prepare_process(const Workspace& workspace) override {
    scratch_ = workspace.own;
    // PoCL's cache has broken when processes shared it.
    setenv("POCL_CACHE_DIR", (workspace.own + "/pocl").c_str(), 1);
    // PoCL starts a thread for each core of the machine. Release 4 renamed the setting.
    const bool chosen =
        environment("POCL_MAX_PTHREAD_COUNT") || environment("POCL_CPU_MAX_CU_COUNT");
    if (!chosen && allowed_cores() < sysconf(_SC_NPROCESSORS_ONLN)) {
      for (const char* name : {"POCL_MAX_PTHREAD_COUNT", "POCL_CPU_MAX_CU_COUNT"})
        setenv(name, std::to_string(allowed_cores()).c_str(), 1);
    }
    // NVIDIA's carries machine code from the compile workers to the measuring one. Its entries are
    // of no use to other programs, so they stay out of the user's own cache.
    setenv("CUDA_CACHE_PATH", (workspace.shared + "/nvidia").c_str(), 1);
  }

  Inventory discover() override {
    Inventory inventory{.problems = driver_problems()};
    int index = 0;
    for (const cl::Device& device : all_devices()) {
      try {
        Target target = describe_device(device, index);
        name_apart(target, device, inventory.devices);
        inventory.devices.push_back(std::move(target));
      } catch (const MachineError& error) {
        const std::string name = printable(trim(device.getInfo<CL_DEVICE_NAME>()));
        inventory.problems.push_back(fmt::format("opencl:{} ({}) is left out: {}", index,
                                                 name.empty() ? "no name" : name, error.what()));
        if ((device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_GPU) != 0)
          inventory.has_unusable_gpu = true;
      }
      ++index;
    }
    if (inventory.devices.empty() && inventory.problems.empty()) {
      inventory.problems.emplace_back(
          "no OpenCL platform has a device; install your GPU's OpenCL driver, or PoCL "
          "(pocl-opencl-icd) for the CPU");
    }
    return inventory;
  }

  std::unique_ptr<Compiler> make_compiler(const Target& target) override {
    return opencl::make_compiler(target, scratch_);
  }
  std::unique_ptr<Device> open_device(const Target& target) override {
    return opencl::open_device(target, scratch_);
  }

 private:
  std::string scratch_;
};

}  // namespace

std::unique_ptr<Backend> make_backend() { return std::make_unique<OpenClBackend>(); }

}  // namespace xrun::opencl

// The OpenCL backend: finds devices, and makes their compilers and devices.
#include "opencl/backend.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <cstdlib>

#include "common/errors.hpp"
#include "common/host.hpp"
#include "common/process.hpp"
#include "common/text.hpp"
#include "opencl/api.hpp"
#include "opencl/compiler.hpp"
#include "opencl/device.hpp"
#include "opencl/limit_kernels.hpp"
#include "opencl/support.hpp"
#include "readers/amd_occupancy.hpp"
#include "readers/nvidia.hpp"
#include "readers/sanitizer_logs.hpp"

namespace xrun::opencl {
namespace {

// Queries that belong to extensions, which older headers lack.
constexpr cl_device_info uuid_query = 0x106A;
constexpr cl_device_info pci_address_query = 0x410F;
constexpr cl_device_info nvidia_major_query = 0x4000;
constexpr cl_device_info nvidia_minor_query = 0x4001;

template <typename Answer>
std::optional<Answer> ask(const cl::Device& device, cl_device_info query) {
  Answer answer{};
  if (clGetDeviceInfo(device(), query, sizeof answer, &answer, nullptr) != CL_SUCCESS) return {};
  return answer;
}

std::string vendor_of(const cl::Device& device) {
  if ((device.getInfo<CL_DEVICE_TYPE>() & CL_DEVICE_TYPE_CPU) != 0) return "cpu";
  const std::map<cl_uint, std::string> by_pci_id{
      {0x10DE, "nvidia"}, {0x1002, "amd"}, {0x8086, "intel"}};
  const auto found = by_pci_id.find(device.getInfo<CL_DEVICE_VENDOR_ID>());
  return found == by_pci_id.end() ? "other" : found->second;
}

std::string identity_of(const cl::Device& device, const std::string& name) {
  if (vendor_of(device) == "cpu") return "cpu";
  for (const cl_device_info query : {uuid_query, pci_address_query}) {
    if (const auto bytes = ask<std::array<unsigned char, 16>>(device, query)) {
      return fmt::format("{:02x}", fmt::join(*bytes, ""));
    }
  }
  return name;  // two cards of one model then take turns, which is slower but never wrong
}

std::optional<std::string> architecture_of(const cl::Device& device, const std::string& name) {
  if (name.starts_with("gfx")) return name.substr(0, name.find(':'));
  if (!has_extension(device, "cl_nv_device_attribute_query")) return std::nullopt;
  const auto major = ask<cl_uint>(device, nvidia_major_query);
  const auto minor = ask<cl_uint>(device, nvidia_minor_query);
  if (!major || !minor) return std::nullopt;
  return fmt::format("sm_{}{}", *major, *minor);
}

// GPU drivers tell the size of a first-level cache, not of the last. Hopper's is 60 MiB at most.
std::uint64_t last_cache_bound(const DeviceInfo& info, const std::optional<std::string>& arch) {
  const std::uint64_t most_mib = arch == "sm_90" ? 60 : 128;
  return std::max(info.cache_bytes, std::min(info.memory_bytes / 64, most_mib << 20U));
}

Target describe_device(const cl::Device& device, int index) {
  const std::string name(trim(device.getInfo<CL_DEVICE_NAME>()));
  const cl::Platform platform(device.getInfo<CL_DEVICE_PLATFORM>());
  auto block = device.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>();
  block.resize(3, 1);
  DeviceInfo info{.index = index,
                  .name = name,
                  .identity = identity_of(device, name),
                  .driver = device.getInfo<CL_DRIVER_VERSION>(),
                  .gpu = vendor_of(device) != "cpu",
                  .compute_units = device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>(),
                  .memory_bytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
                  .max_buffer_bytes = device.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(),
                  .max_shared_bytes = device.getInfo<CL_DEVICE_LOCAL_MEM_SIZE>(),
                  .cache_bytes = device.getInfo<CL_DEVICE_GLOBAL_MEM_CACHE_SIZE>(),
                  .max_block = {block[0], block[1], block[2]},
                  .max_grid = {UINT32_MAX, UINT32_MAX, UINT32_MAX}};
  const auto arch = architecture_of(device, name);
  if (info.gpu) info.cache_bytes = last_cache_bound(info, arch);
  return {.provider = "opencl",
          .language = "opencl",
          .vendor = vendor_of(device),
          .arch = arch,
          .compiler = std::string(trim(platform.getInfo<CL_PLATFORM_VERSION>())),
          .max_block_threads = device.getInfo<CL_DEVICE_MAX_WORK_GROUP_SIZE>(),
          .device = info};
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
    Inventory inventory;
    for (const cl::Device& device : all_devices()) {
      const int index = static_cast<int>(inventory.devices.size());
      inventory.devices.push_back(describe_device(device, index));
    }
    if (inventory.devices.empty()) {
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

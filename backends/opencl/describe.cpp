// Asks an OpenCL device what it is and what its limits are.
#include "opencl/describe.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "common/errors.hpp"
#include "common/host.hpp"
#include "common/text.hpp"
#include "nvml/monitor.hpp"

namespace xrun::opencl {
namespace {

// Queries that belong to extensions, which older headers lack.
constexpr cl_device_info uuid_query = 0x106A;
constexpr cl_device_info pci_address_query = 0x410F;
constexpr cl_device_info nvidia_major_query = 0x4000;
constexpr cl_device_info nvidia_minor_query = 0x4001;
constexpr cl_device_info amd_max_block_query = 0x4031;
constexpr cl_device_info amd_topology_query = 0x4037;
constexpr cl_device_info amd_board_query = 0x4038;

struct PciAddress {
  cl_uint domain;
  cl_uint bus;
  cl_uint slot;
  cl_uint function;
};

struct AmdTopology {
  cl_uint kind;  // 1 for PCI Express
  std::array<cl_uchar, 17> unused;
  cl_uchar bus;
  cl_uchar slot;
  cl_uchar function;
};

template <typename Answer>
std::optional<Answer> ask(const cl::Device& device, cl_device_info query) {
  Answer answer{};
  if (clGetDeviceInfo(device(), query, sizeof answer, &answer, nullptr) != CL_SUCCESS) return {};
  return answer;
}

// For what every device must answer.
template <cl_device_info Query>
auto answer_to(const cl::Device& device) {
  cl_int code = CL_SUCCESS;
  auto answer = device.getInfo<Query>(&code);
  if (code != CL_SUCCESS) {
    throw MachineError(
        fmt::format("its driver fails clGetDeviceInfo for {:#x}: {}", Query, error_name(code)));
  }
  return answer;
}

std::string vendor_of(const cl::Device& device) {
  if ((answer_to<CL_DEVICE_TYPE>(device) & CL_DEVICE_TYPE_CPU) != 0) return "cpu";
  const std::map<cl_uint, std::string> by_pci_id{
      {0x10DE, "nvidia"}, {0x1002, "amd"}, {0x8086, "intel"}};
  const auto found = by_pci_id.find(answer_to<CL_DEVICE_VENDOR_ID>(device));
  return found == by_pci_id.end() ? "other" : found->second;
}

// Only what every driver of the vendor tells alike may go into it. CUDA and NVML know a GPU by its
// UUID. Elsewhere each driver makes up a UUID of its own, so the PCI address serves. Its function
// number is left out, since that only tells the partitions of one card apart.
std::string identity_of(const cl::Device& device, const std::string& vendor) {
  if (vendor == "cpu") return vendor;
  if (vendor == "nvidia") {
    using Uuid = std::array<unsigned char, 16>;
    const Uuid uuid = ask<Uuid>(device, uuid_query).value_or(Uuid{});  // Rusticl may give zeros
    return uuid == Uuid{} ? vendor : fmt::format("{:02x}", fmt::join(uuid, ""));
  }
  auto address = ask<PciAddress>(device, pci_address_query);
  if (vendor != "amd") {
    if (!address) return vendor;
    return fmt::format("pci {:04x}:{:02x}:{:02x}", address->domain, address->bus, address->slot);
  }
  // ROCm does not tell the domain.
  const auto topology = ask<AmdTopology>(device, amd_topology_query);
  if (topology && topology->kind == 1) address = {.bus = topology->bus, .slot = topology->slot};
  return address ? fmt::format("pci {:02x}:{:02x}", address->bus, address->slot) : vendor;
}

std::string amd_board_of(const cl::Device& device) {
  std::string answer;
  device.getInfo(amd_board_query, &answer);
  return std::string(trim(answer.substr(0, answer.find('\0'))));
}

// AMD's driver names the chip, which cards of different speeds share. Case ids hold the name, so
// the card's is added only on a machine that has such cards side by side.
std::string with_amd_board(const cl::Device& device, const std::string& chip) {
  const std::string board = amd_board_of(device);
  const bool differs = std::ranges::any_of(all_devices(), [&](const cl::Device& other) {
    return trim(other.getInfo<CL_DEVICE_NAME>()) == chip && amd_board_of(other) != board;
  });
  return differs && !board.empty() ? fmt::format("{} ({})", board, chip) : chip;
}

std::optional<std::string> architecture_of(const cl::Device& device, const std::string& name) {
  if (name.starts_with("gfx")) return name.substr(0, name.find(':'));
  if (!has_extension(device, "cl_nv_device_attribute_query")) return std::nullopt;
  const auto major = ask<cl_uint>(device, nvidia_major_query);
  const auto minor = ask<cl_uint>(device, nvidia_minor_query);
  if (!major || !minor) return std::nullopt;
  return fmt::format("sm_{}{}", *major, *minor);
}

// AMD's driver answers the standard query with the size that it prefers, 256.
std::uint64_t max_block_threads_of(const cl::Device& device, const std::string& vendor) {
  const std::size_t standard = answer_to<CL_DEVICE_MAX_WORK_GROUP_SIZE>(device);
  if (vendor != "amd") return standard;
  return std::max(standard, ask<std::size_t>(device, amd_max_block_query).value_or(standard));
}

// Of the last-level cache: Hopper's, MI300's and MI350's, and that of other GPUs.
std::uint64_t largest_cache_mib(const std::string& arch) {
  if (arch == "sm_90") return 60;
  return arch.starts_with("gfx94") || arch.starts_with("gfx95") ? 256 : 128;
}

// Most drivers tell the size of an inner cache, and Rusticl tells 0.
void set_cache_size(const cl::Device& device, const std::string& arch, DeviceInfo& info) {
  const cl_ulong told = ask<cl_ulong>(device, CL_DEVICE_GLOBAL_MEM_CACHE_SIZE).value_or(0);
  const std::optional<std::uint64_t> known = info.gpu ? std::nullopt : cpu_cache_bytes();
  const std::uint64_t bound = std::min(info.memory_bytes / 64, largest_cache_mib(arch) << 20U);
  info.cache_bytes = std::max(told, known.value_or(bound));
  info.cache_assumed = !known && (told == 0 || !info.gpu);
}

}  // namespace

Target describe_device(const cl::Device& device, int index) {
  if (answer_to<CL_DEVICE_AVAILABLE>(device) == CL_FALSE)
    throw MachineError("its driver says that it is not available");
  if (answer_to<CL_DEVICE_COMPILER_AVAILABLE>(device) == CL_FALSE)
    throw MachineError("its driver has no compiler");
  const std::string name(trim(answer_to<CL_DEVICE_NAME>(device)));
  const std::string vendor = vendor_of(device);
  const cl::Platform platform(answer_to<CL_DEVICE_PLATFORM>(device));
  auto block = answer_to<CL_DEVICE_MAX_WORK_ITEM_SIZES>(device);
  block.resize(3, 1);
  DeviceInfo info{.index = index,
                  .name = vendor == "amd" ? with_amd_board(device, name) : name,
                  .identity = identity_of(device, vendor),
                  .driver = answer_to<CL_DRIVER_VERSION>(device),
                  .gpu = vendor != "cpu",
                  .compute_units = answer_to<CL_DEVICE_MAX_COMPUTE_UNITS>(device),
                  .memory_bytes = answer_to<CL_DEVICE_GLOBAL_MEM_SIZE>(device),
                  .max_buffer_bytes = answer_to<CL_DEVICE_MAX_MEM_ALLOC_SIZE>(device),
                  .max_shared_bytes = answer_to<CL_DEVICE_LOCAL_MEM_SIZE>(device),
                  .max_block = {block[0], block[1], block[2]},
                  .max_grid = {UINT32_MAX, UINT32_MAX, UINT32_MAX}};
  if (vendor == "nvidia") {
    const NvmlMonitor nvml(info.identity);
    info.exclusive = nvml.is_in_exclusive_mode();  // NVIDIA's OpenCL has no query for this
    // CUDA knows a MIG instance by its own UUID, and nothing promises that OpenCL does.
    if (nvml.is_divided()) info.identity = vendor;
  }
  const auto arch = architecture_of(device, name);
  set_cache_size(device, arch.value_or(""), info);
  return {.provider = "opencl",
          .language = "opencl",
          .vendor = vendor,
          .arch = arch,
          .compiler = std::string(trim(platform.getInfo<CL_PLATFORM_VERSION>())),
          .max_block_threads = max_block_threads_of(device, vendor),
          .device = info};
}

}  // namespace xrun::opencl

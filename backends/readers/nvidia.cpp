// What CUDA and NVIDIA's OpenCL have in common: figures from ptxas, and the chips' limits.
#include "readers/nvidia.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/text.hpp"
#include "readers/ptxas_log.hpp"
#include "readers/resident_blocks.hpp"
#include "readers/rounding.hpp"

namespace xrun {
namespace {

struct Multiprocessor {
  std::uint64_t version;
  std::uint64_t warps;
  std::uint64_t blocks;
  std::uint64_t shared_kib;
  std::uint64_t barriers;  // 0 where they set no limit
};

constexpr std::array<Multiprocessor, 15> multiprocessors{{
    {70, 64, 32, 96, 0},
    {72, 64, 32, 96, 0},
    {75, 32, 16, 64, 0},
    {80, 64, 32, 164, 0},
    {86, 48, 16, 100, 0},
    {87, 48, 16, 164, 0},
    {88, 48, 16, 100, 0},
    {89, 48, 24, 100, 0},
    {90, 64, 32, 228, 64},
    {100, 64, 32, 228, 64},
    {101, 48, 24, 228, 24},
    {103, 64, 32, 228, 64},
    {110, 48, 24, 228, 24},
    {120, 48, 24, 100, 24},
    {121, 48, 24, 100, 24},
}};

}  // namespace

void describe_nvidia_build(const PtxKernel& kernel, const BuildRequest& request, Build& build) {
  build.resources = read_ptxas_log(build.log, build.entry, kernel.callees);
  // From sm_90 on, ptxas no longer prints the constant banks.
  if (!build.resources.constant_bytes) build.resources.constant_bytes = kernel.constant_bytes;
  build.ptx = kernel.text;
  const auto is_used = [&](const char* instruction) { return contains(build.ptx, instruction); };
  const std::array matrix{"mma.sync.", "mma.sp", "wgmma.mma_async.", "tcgen05.mma."};
  build.resources.vendor["matrix_units"] = std::ranges::any_of(matrix, is_used) ? 1 : 0;
  build.variables = kernel.variables;
  build.max_block_threads = kernel.max_block_threads;
  // One PTX gives other machine code under other options.
  build.code = kernel.canonical + join(build.options, " ");
  build.code_kind = "ptx";
  const auto used = build.resources.registers;
  if (request.max_registers && used && *used > *request.max_registers) {
    build.warnings.push_back(
        fmt::format("max_registers is {}, but the compiler used {}: the cap is below its minimum, "
                    "or the kernel's launch bounds override it",
                    *request.max_registers, *used));
  }
}

std::optional<Occupancy> nvidia_occupancy(std::string_view arch, const Resources& resources,
                                          std::uint64_t block_threads,
                                          std::uint64_t dynamic_shared) {
  if (!arch.starts_with("sm_") || !resources.registers || !resources.shared_bytes) return {};
  const auto* chip = std::ranges::find(multiprocessors, leading_number(arch.substr(3)).value_or(0),
                                       &Multiprocessor::version);
  if (chip == multiprocessors.end() || block_threads == 0) return {};

  const std::uint64_t warps = round_up(block_threads, 32) / 32;
  ResidentBlocks blocks(std::min(chip->blocks, chip->warps / warps));
  // Each quarter of a multiprocessor has 16,384 registers, handed to warps in units of 256.
  const auto registers =
      static_cast<std::uint64_t>(std::max<std::int64_t>(*resources.registers, 1));
  blocks.limit_to(16384 / round_up(registers * 32, 256) * 4 / warps, OccupancyLimit::registers);
  // From sm_80 on, the driver takes 1 KiB of shared memory for each block.
  const bool reserves = chip->version >= 80;
  const std::uint64_t shared = round_up(
      static_cast<std::uint64_t>(*resources.shared_bytes) + dynamic_shared + (reserves ? 1024 : 0),
      reserves ? 128 : 256);
  if (shared > 0) blocks.limit_to(chip->shared_kib * 1024 / shared, OccupancyLimit::shared_memory);
  const auto barriers = static_cast<std::uint64_t>(resources.barriers.value_or(0));
  if (chip->barriers > 0 && barriers > 0)
    blocks.limit_to(chip->barriers / barriers, OccupancyLimit::barriers);
  return blocks.occupancy(warps, chip->warps);
}

}  // namespace xrun

// How many waves an AMD chip holds of a kernel.
#include "readers/amd_occupancy.hpp"

#include <algorithm>
#include <array>

#include "common/text.hpp"
#include "readers/binary_kernel.hpp"
#include "readers/resident_blocks.hpp"
#include "readers/rounding.hpp"

namespace xrun {
namespace {

struct Simd {
  std::string_view chips;
  std::uint64_t waves;
  std::uint64_t vgprs;  // for each of `lanes`
  std::uint64_t vgpr_unit;
  std::uint64_t lanes;
};

constexpr std::array<Simd, 5> simds{{
    {"gfx900 gfx902 gfx904 gfx906 gfx908 gfx909 gfx90c", 10, 256, 4, 64},
    {"gfx90a gfx940 gfx941 gfx942", 8, 512, 8, 64},
    {"gfx1010 gfx1011 gfx1012 gfx1013", 20, 1024, 8, 32},
    {"gfx1030 gfx1031 gfx1032 gfx1033 gfx1034 gfx1035 gfx1036 gfx1102 gfx1103 gfx1150 gfx1152", 16,
     1024, 16, 32},
    {"gfx1100 gfx1101 gfx1151 gfx1200 gfx1201", 16, 1536, 24, 32},
}};

std::uint64_t waves_by_registers(const Simd& simd, std::uint64_t lanes, std::uint64_t vgprs,
                                 std::int64_t sgprs) {
  const std::uint64_t halves = lanes / simd.lanes;
  const std::uint64_t taken = round_up(std::max<std::uint64_t>(vgprs, 1) * halves, simd.vgpr_unit);
  const std::uint64_t waves = std::min(simd.waves, simd.vgprs / taken);
  // From gfx10 on, every wave has a full set of scalar registers.
  if (simd.lanes == 32 || sgprs <= 80) return waves;
  return std::min<std::uint64_t>(waves, sgprs <= 88 ? 9 : sgprs <= 100 ? 8 : 7);
}

}  // namespace

std::optional<Occupancy> amd_occupancy(std::string_view arch, const Resources& resources,
                                       std::uint64_t block_threads, std::uint64_t dynamic_shared) {
  const auto* simd = std::ranges::find_if(
      simds, [&](const Simd& one) { return std::ranges::count(split(one.chips, ' '), arch) > 0; });
  const auto figure = [&](const char* name) {
    return static_cast<std::uint64_t>(vendor_figure(resources, name).value_or(0));
  };
  const auto sgprs = vendor_figure(resources, "sgpr_count");
  const std::uint64_t lanes = figure("wavefront_size");
  if (simd == simds.end() || !resources.registers || !resources.shared_bytes || !sgprs) return {};
  if (lanes != simd->lanes && lanes != 64) return {};
  if (block_threads == 0 || block_threads > figure("max_flat_workgroup_size")) return {};

  // From gfx10 on a compute unit has two SIMDs, and by default two units share their work-groups.
  const bool pairs = simd->lanes == 32;
  const std::uint64_t units =
      pairs && vendor_figure(resources, "workgroup_processor_mode") != 0 ? 2 : 1;
  const std::uint64_t simd_count = units * (pairs ? 2 : 4);
  const std::uint64_t waves = round_up(block_threads, lanes) / lanes;
  const auto vgprs = static_cast<std::uint64_t>(*resources.registers);
  ResidentBlocks groups(simd->waves * simd_count / waves);
  groups.limit_to(waves_by_registers(*simd, lanes, vgprs, *sgprs) * simd_count / waves,
                  OccupancyLimit::registers);
  // A work-group of several waves takes one of a unit's 16 barriers.
  if (waves > 1) groups.limit_to(units * 16, OccupancyLimit::barriers);
  const std::uint64_t shared =
      round_up(static_cast<std::uint64_t>(*resources.shared_bytes) + dynamic_shared, 512);
  if (shared > 0)
    groups.limit_to(shared > 65536 ? 0 : units * 65536 / shared, OccupancyLimit::shared_memory);
  return groups.occupancy(waves, simd->waves * simd_count);
}

}  // namespace xrun

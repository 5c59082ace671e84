// What CUDA and NVIDIA's OpenCL have in common: figures from ptxas, and the chips' limits.
#pragma once

#include "api/build.hpp"
#include "readers/ptx.hpp"

namespace xrun {

// Fills in the build's resources, PTX and code from its log and entry.
void describe_nvidia_build(const PtxKernel& kernel, const BuildRequest& request, Build& build);

// Resident warps as a share of the most that a multiprocessor holds. None for an unknown chip.
std::optional<Occupancy> nvidia_occupancy(std::string_view arch, const Resources& resources,
                                          std::uint64_t block_threads,
                                          std::uint64_t dynamic_shared);

}  // namespace xrun

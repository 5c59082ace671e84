// How many waves an AMD chip holds of a kernel.
#pragma once

#include <string_view>

#include "api/build.hpp"

namespace xrun {

// Resident waves, in whole work-groups, as a share of the most that a compute unit holds. None for
// an unknown chip, and for a block larger than the kernel was compiled for.
std::optional<Occupancy> amd_occupancy(std::string_view arch, const Resources& resources,
                                       std::uint64_t block_threads, std::uint64_t dynamic_shared);

}  // namespace xrun

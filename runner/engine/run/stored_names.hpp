// Lets a run go on under the device names that it began with, since its case ids hold them.
#pragma once

#include "api/target.hpp"
#include "common/files.hpp"

namespace xrun {

// A run in `resumed` may know "AMD Instinct MI210 (gfx90a)" as "gfx90a", as xrun 1.1 named it.
std::vector<Target> with_stored_names(std::vector<Target> targets,
                                      const std::optional<fs::path>& resumed);

}  // namespace xrun

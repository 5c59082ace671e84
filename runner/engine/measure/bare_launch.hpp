// Launches a case once for a tool that watches it, with no checks and no timing.
#pragma once

#include "api/device.hpp"
#include "data/values.hpp"
#include "measure/batch.hpp"

namespace xrun {

// Each buffer has exactly its own size, since a guard zone would hide a stray read from the tool.
void launch_bare(Device& device, Values& values, const BuiltCase& built);

}  // namespace xrun

// Finds reasons why a case cannot run, before any launch and without a device.
#pragma once

#include "model/case.hpp"

namespace xrun {

// Why the launch or the buffers are past a limit of the target, or need what it lacks.
std::optional<std::string> exceeded_limit(const Case& subject, const Target& target);

// Why no block of the step fits on the target, going by the build's figures.
std::optional<std::string> unlaunchable(const Step& step, const Build& build,
                                        const Resources& used);

std::uint64_t dynamic_shared_bytes(const Case& subject, const Step& step);
// With the guards, the copy that restores it, and its image.
std::uint64_t device_footprint(const Argument& argument);

}  // namespace xrun

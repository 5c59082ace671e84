// Rewrites PTX so that compute-sanitizer's race check finds races that it would miss.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/build.hpp"

namespace xrun {

// Null if the module has neither a barrier nor an atomic that may be in shared memory.
std::optional<std::string> with_races_exposed(std::string_view module, WarpOrder order);

}  // namespace xrun

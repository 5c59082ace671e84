// Reads one kernel's resource usage from what `ptxas -v` prints.
#pragma once

#include <span>
#include <string_view>

#include "api/build.hpp"

namespace xrun {

// A log does not say whose helper a function is, so `callees` does. Where the log does not have the
// kernel, every figure is unknown.
Resources read_ptxas_log(std::string_view log, std::string_view entry,
                         std::span<const std::string> callees);

// Why ptxas refused a kernel that is only too large for the chip, with the limit.
std::optional<std::string> ptxas_limit_message(std::string_view log);

}  // namespace xrun

// Reads what Nsight Compute prints with --csv --page raw --print-units base.
#pragma once

#include <string_view>

#include "api/counters.hpp"

namespace xrun {

// Each kernel is replayed some forty times, so a case with more is not profiled.
constexpr std::uint64_t most_profiled_kernels = 100;

std::string ncu_metrics();  // for --metrics, beside --set=detailed and --section=WarpStateStats

// Throws MachineError if the user may not read counters, and LimitError if this log has none for
// another reason.
Counters read_ncu_log(std::string_view log);

}  // namespace xrun

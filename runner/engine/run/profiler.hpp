// Counts what a case does, in a pass of its own under the vendor's profiler.
#pragma once

#include "run/context.hpp"

namespace xrun {

// Keeps the profiler's own report in the run folder. Throws LimitError if this case cannot be
// profiled, and MachineError if none can.
Counters profile_case(RunContext& context, const Target& target, const Case& subject,
                      const Timing& timing);

}  // namespace xrun

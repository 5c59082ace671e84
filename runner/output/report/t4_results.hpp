// Runs as T4 results, which Kernel Tuner and KTT also write.
#pragma once

#include "report/analysis.hpp"

namespace xrun {

// A T4 document is one kernel's space on one device, so each group is a document on its own line.
// Returns the warnings.
std::vector<std::string> print_t4(std::span<const Analysis> analyses, std::ostream& out);

}  // namespace xrun

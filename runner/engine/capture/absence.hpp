// Says why a program that ran to its end left no saved launch.
#pragma once

#include "capture/save.hpp"

namespace xrun {

// The reason for a refusal. Throws InputError if the kernel or the launch was not there to save,
// and MachineError if the program could not be watched.
std::string explain_absence(const SaveOptions& options, const KernelList& listing);

}  // namespace xrun

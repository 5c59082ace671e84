// Loads a case's kernels, and makes each launch's arguments from its buffers.
#pragma once

#include "measure/ready_case.hpp"

namespace xrun {

// Of an argument that has memory of its own.
using BufferByName = std::function<const Buffer&(const std::string&)>;

// Completes `ready`, which has its subject. Throws LimitError or LaunchError.
void load_kernels(Device& device, const std::vector<Build>& builds, const BufferByName& buffer_of,
                  ReadyCase& ready);

}  // namespace xrun

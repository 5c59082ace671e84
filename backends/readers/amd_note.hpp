// Reads the MessagePack note in which an AMD code object describes its kernels.
#pragma once

#include "readers/binary_kernel.hpp"

namespace xrun {

// Any other binary, or a damaged one, gives no kernels or unknown figures.
BinaryKernels read_amd_kernels(std::string_view binary);

}  // namespace xrun

// Reads an Intel zebin: an ELF file that describes its kernels in YAML.
#pragma once

#include "readers/binary_kernel.hpp"

namespace xrun {

// Any other binary, or a damaged one, gives no kernels or unknown figures.
BinaryKernels read_zebin_kernels(std::string_view binary);

}  // namespace xrun

// What a cubin tells about one kernel: its size, its code, and its assembly.
#pragma once

#include <filesystem>

#include "api/build.hpp"
#include "readers/ptx.hpp"

namespace xrun::cuda {

// Fills in the build's code and its size from its binary.
void read_machine_code(const PtxKernel& kernel, Build& build);

// The instructions and labels of the kernel and its callees. Empty if nvdisasm fails.
std::string disassemble(const std::filesystem::path& nvdisasm, const std::filesystem::path& scratch,
                        const PtxKernel& kernel, const Build& build);

}  // namespace xrun::cuda

// What compiling with clang and with ocloc have in common.
#pragma once

#include "host/compiler_process.hpp"
#include "readers/binary_kernel.hpp"

namespace xrun::offline {

// Throws MachineError, which says what `vendor`'s targets need.
fs::path require_program(const char* setting, const std::vector<std::string>& names,
                         const std::vector<fs::path>& more_folders, std::string_view vendor,
                         std::string_view packages);

// Those that the OpenCL standard defines, then the user's own, one word in each.
std::vector<std::string> standard_options(const BuildRequest& request);

// Empties `folder`, so that no earlier build's output is taken for this one's, and writes the file.
fs::path write_source(const fs::path& folder, const BuildRequest& request);

// Describes the requested kernel. If it is absent gives false, with the message.
bool describe_kernel(const BinaryKernels& kernels, const BuildRequest& request, Build& build);

void refuse_local_memory(std::uint64_t needed, std::uint64_t limit, Build& build);

}  // namespace xrun::offline

// What a kernel's PTX shows about how it must be launched.
#pragma once

#include "api/build.hpp"
#include "readers/ptx.hpp"

namespace xrun {

// Textures and surfaces are plain integers in C++, so only the instructions tell them apart.
void add_ptx_usage(const PtxKernel& kernel, const std::string& entry, Signature& signature);

// compute-sanitizer's race check does not see atomics. This puts a plain read before each that may
// be in shared memory, so that a store which races with it is found.
std::string with_reads_before_atomics(std::string_view module);

}  // namespace xrun

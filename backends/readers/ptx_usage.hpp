// What a kernel's PTX shows about how it must be launched.
#pragma once

#include "api/build.hpp"
#include "readers/ptx.hpp"

namespace xrun {

// Textures and surfaces are plain integers in C++, so only the instructions tell them apart.
void add_ptx_usage(const PtxKernel& kernel, const std::string& entry, Signature& signature);

}  // namespace xrun

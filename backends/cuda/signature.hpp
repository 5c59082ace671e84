// A CUDA kernel's parameter types, which only a mangled name can carry out of NVRTC.
#pragma once

#include "api/build.hpp"
#include "readers/ptx.hpp"

namespace xrun::cuda {

// Goes into the source. The name of an instance spells out the kernel's type, even for extern "C".
extern const char* const signature_declaration;
std::string signature_expression(const std::string& kernel);

Signature read_signature(const std::string& lowered_expression, const PtxKernel& kernel);

}  // namespace xrun::cuda

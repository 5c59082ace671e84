// Compiles CUDA source with NVRTC or nvcc. It needs no GPU.
#pragma once

#include "api/backend.hpp"
#include "cuda/nvrtc.hpp"

namespace xrun::cuda {

std::optional<std::filesystem::path> find_nvdisasm(const Nvrtc& nvrtc);

std::unique_ptr<Compiler> make_compiler(const Target& target, const Workspace& workspace);

}  // namespace xrun::cuda

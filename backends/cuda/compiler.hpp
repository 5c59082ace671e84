// Compiles CUDA source with NVRTC or nvcc. It needs no GPU.
#pragma once

#include "api/backend.hpp"
#include "cuda/nvrtc.hpp"

namespace xrun::cuda {

// The same one in every process. Throws MachineError.
Nvrtc nvrtc_for(const Target& target);
std::optional<std::filesystem::path> find_nvdisasm(const Nvrtc& nvrtc);

std::unique_ptr<Compiler> make_compiler(const Target& target, const Workspace& workspace);

}  // namespace xrun::cuda

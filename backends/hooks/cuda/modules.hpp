// Keeps the cubins that have the wanted kernel, which the driver does not give back.
#pragma once

#include <string_view>

#include "cuda/api.hpp"

namespace xrun::hooks {

struct LoadedFunction {
  CudaHandle function = nullptr;
  CudaHandle module = nullptr;
};

// A launch names its kernel by a CUfunction or by a CUkernel. Null handles if it is neither.
LoadedFunction load_function(CudaHandle kernel);

void note_cubin(std::string_view cubin);
// CUPTI does not say which module a cubin became, but the call that loaded it does. A launch may
// load one too; `launched` is then its kernel.
void note_module_of_call(const DriverCall& call, CudaHandle launched);

std::string cubin_of(CudaHandle module, const std::string& symbol);  // throws Refusal

}  // namespace xrun::hooks

// The parts of CUPTI and of the CUDA driver that the hook uses, declared here so that building
// needs no toolkit.
#pragma once

#include <dlfcn.h>

#include <array>
#include <cstdint>
#include <string>

namespace xrun::hooks {

using CudaResult = int;
using CudaHandle = void*;  // a function, a module, a stream or an event

// The functions of a library. It notes the first that is missing.
class Symbols {
 public:
  explicit Symbols(void* library) : library_(library) {}

  struct Symbol {
    void* address;
    template <typename Function>
    operator Function*() const {  // NOLINT(*-explicit-*): the conversion is the purpose
      return reinterpret_cast<Function*>(address);
    }
  };

  Symbol operator()(const char* name) {
    void* address = library_ != nullptr ? dlsym(library_, name) : nullptr;
    if (address == nullptr && missing_ == nullptr) missing_ = name;
    return {address};
  }
  [[nodiscard]] const char* missing() const { return missing_; }

 private:
  void* library_;
  const char* missing_ = nullptr;
};

struct CudaDriver {
  Symbols find{dlopen("libcuda.so.1", RTLD_LAZY)};
  CudaResult (*current_device)(int*) = find("cuCtxGetDevice");
  CudaResult (*device_name)(char*, int, int) = find("cuDeviceGetName");
  CudaResult (*function_of_kernel)(CudaHandle*, CudaHandle) = find("cuKernelGetFunction");
  CudaResult (*module_of)(CudaHandle*, CudaHandle) = find("cuFuncGetModule");
  CudaResult (*load_function)(CudaHandle) = find("cuFuncLoad");
  CudaResult (*parameter)(CudaHandle, std::size_t, std::size_t*,
                          std::size_t*) = find("cuFuncGetParamInfo");
  CudaResult (*variable)(std::uint64_t*, std::size_t*, CudaHandle,
                         const char*) = find("cuModuleGetGlobal_v2");
  CudaResult (*allocation)(std::uint64_t*, std::size_t*,
                           std::uint64_t) = find("cuMemGetAddressRange_v2");
  CudaResult (*pointer_attribute)(void*, int, std::uint64_t) = find("cuPointerGetAttribute");
  CudaResult (*copy)(void*, std::uint64_t, std::size_t, CudaHandle) = find("cuMemcpyAsync");
  CudaResult (*is_in_graph)(CudaHandle, int*) = find("cuStreamIsCapturing");
  CudaResult (*swap_graph_mode)(int*) = find("cuThreadExchangeStreamCaptureMode");
  CudaResult (*make_stream)(CudaHandle*, unsigned) = find("cuStreamCreate");
  CudaResult (*synchronize)(CudaHandle) = find("cuStreamSynchronize");
  CudaResult (*free_stream)(CudaHandle) = find("cuStreamDestroy_v2");
  CudaResult (*make_event)(CudaHandle*, unsigned) = find("cuEventCreate");
  CudaResult (*record)(CudaHandle, CudaHandle) = find("cuEventRecord");
  CudaResult (*query)(CudaHandle) = find("cuEventQuery");
  CudaResult (*free_event)(CudaHandle) = find("cuEventDestroy_v2");
};

void* open_cupti();

struct Cupti {
  using Callback = void (*)(void*, int, std::uint32_t, const void*);
  using GiveBuffer = void (*)(std::uint8_t**, std::size_t*, std::size_t*);
  using TakeBuffer = void (*)(void*, std::uint32_t, std::uint8_t*, std::size_t, std::size_t);

  Symbols find{open_cupti()};
  int (*error_name)(int, const char**) = find("cuptiGetResultString");
  int (*subscribe)(void**, Callback, void*) = find("cuptiSubscribe");
  int (*enable_domain)(std::uint32_t, void*, int) = find("cuptiEnableDomain");
  int (*use_buffers)(GiveBuffer, TakeBuffer) = find("cuptiActivityRegisterCallbacks");
  int (*enable_activity)(int) = find("cuptiActivityEnable");
  int (*next_record)(std::uint8_t*, std::size_t, void**) = find("cuptiActivityGetNextRecord");
  int (*dropped_records)(void*, std::uint32_t,
                         std::size_t*) = find("cuptiActivityGetNumDroppedRecords");
  int (*flush)(std::uint32_t) = find("cuptiActivityFlushAll");
};

// What CUPTI tells of a call to the driver, at its start and again at its end.
struct DriverCall {
  int has_ended;
  const char* function;
  const void* arguments;
  const CudaResult* result;
  const char* symbol;  // of a launch's kernel
};

// Both give CUPTI's error, or 0.
int start_listing();
int start_saving();

}  // namespace xrun::hooks

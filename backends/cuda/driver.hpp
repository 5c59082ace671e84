// The part of the CUDA driver API that xrun uses, declared here so that building needs no toolkit.
#pragma once

#include <cstdint>

#include "common/library.hpp"

namespace xrun::cuda {

using Result = int;
using Address = std::uint64_t;
using Context = struct OpaqueContext*;
using Module = struct OpaqueModule*;
using Function = struct OpaqueFunction*;
using Stream = struct OpaqueStream*;
using Event = struct OpaqueEvent*;
using ImageArray = struct OpaqueArray*;

// Declared where they are filled in.
struct LaunchConfig;
struct ArrayShape;
struct ArrayCopy;
struct ImageResource;
struct TextureSettings;
struct MemoryKind;
struct MemoryAccess;

enum class DeviceAttribute : int {  // NOLINT(performance-enum-size): the driver takes an int
  max_block_threads = 1,
  max_block_x = 2,  // y and z follow
  max_grid_x = 5,   // y and z follow
  multiprocessors = 16,
  compute_mode = 20,
  l2_bytes = 38,
  multiprocessor_threads = 39,
  major = 75,
  minor = 76,
  max_shared_opt_in = 97,
};

enum class FunctionAttribute : int {  // NOLINT(performance-enum-size): the driver takes an int
  max_block_threads = 0,
  static_shared = 1,
  max_dynamic_shared = 8,
  cluster_x = 11,  // y and z follow
  allow_large_clusters = 14,
};

enum class Limit : int { stack_bytes = 0 };  // NOLINT(performance-enum-size): likewise

// Each name carries the version whose signature is declared: the driver exports all of them.
struct Driver {
  Library library;
  Result (*init)(unsigned) = library.required("cuInit");
  Result (*version)(int*) = library.required("cuDriverGetVersion");
  Result (*error_name)(Result, const char**) = library.required("cuGetErrorName");
  Result (*error_text)(Result, const char**) = library.required("cuGetErrorString");

  Result (*device_count)(int*) = library.required("cuDeviceGetCount");
  Result (*device)(int*, int) = library.required("cuDeviceGet");
  Result (*device_name)(char*, int, int) = library.required("cuDeviceGetName");
  Result (*device_uuid)(unsigned char*, int) =
      library.optional("cuDeviceGetUuid_v2");  // open_driver() sets it for drivers before 11.4
  Result (*device_memory)(std::size_t*, int) = library.required("cuDeviceTotalMem_v2");
  Result (*device_attribute)(int*, DeviceAttribute, int) = library.required("cuDeviceGetAttribute");
  Result (*retain_context)(Context*, int) = library.required("cuDevicePrimaryCtxRetain");
  Result (*use_context)(Context) = library.required("cuCtxSetCurrent");
  Result (*limit)(std::size_t*, Limit) = library.required("cuCtxGetLimit");
  Result (*set_limit)(Limit, std::size_t) = library.required("cuCtxSetLimit");

  Result (*allocate)(Address*, std::size_t) = library.required("cuMemAlloc_v2");
  Result (*free)(Address) = library.required("cuMemFree_v2");
  Result (*reserve_addresses)(Address*, std::size_t, std::size_t, Address,
                              std::uint64_t) = library.required("cuMemAddressReserve");
  Result (*free_addresses)(Address, std::size_t) = library.required("cuMemAddressFree");
  Result (*make_memory)(std::uint64_t*, std::size_t, const MemoryKind*,
                        std::uint64_t) = library.required("cuMemCreate");
  Result (*release_memory)(std::uint64_t) = library.required("cuMemRelease");
  Result (*map)(Address, std::size_t, std::size_t, std::uint64_t,
                std::uint64_t) = library.required("cuMemMap");
  Result (*unmap)(Address, std::size_t) = library.required("cuMemUnmap");
  Result (*allow_access)(Address, std::size_t, const MemoryAccess*,
                         std::size_t) = library.required("cuMemSetAccess");
  Result (*allocate_host)(void**, std::size_t, unsigned) = library.required("cuMemHostAlloc");
  Result (*host_address)(Address*, void*,
                         unsigned) = library.required("cuMemHostGetDevicePointer_v2");
  Result (*upload)(Address, const void*, std::size_t,
                   Stream) = library.required("cuMemcpyHtoDAsync_v2");
  Result (*download)(void*, Address, std::size_t,
                     Stream) = library.required("cuMemcpyDtoHAsync_v2");
  Result (*copy)(Address, Address, std::size_t, Stream) = library.required("cuMemcpyDtoDAsync_v2");
  Result (*fill)(Address, unsigned char, std::size_t, Stream) = library.required("cuMemsetD8Async");

  Result (*make_array)(ImageArray*, const ArrayShape*) = library.required("cuArray3DCreate_v2");
  Result (*free_array)(ImageArray) = library.required("cuArrayDestroy");
  Result (*copy_array)(const ArrayCopy*, Stream) = library.required("cuMemcpy3DAsync_v2");
  Result (*make_texture)(std::uint64_t*, const ImageResource*, const TextureSettings*,
                         const void*) = library.required("cuTexObjectCreate");
  Result (*free_texture)(std::uint64_t) = library.required("cuTexObjectDestroy");
  Result (*make_surface)(std::uint64_t*,
                         const ImageResource*) = library.required("cuSurfObjectCreate");
  Result (*free_surface)(std::uint64_t) = library.required("cuSurfObjectDestroy");
  Result (*encode_tensor_map)(void*, int, unsigned, Address, const std::uint64_t*,
                              const std::uint64_t*, const std::uint32_t*, const std::uint32_t*, int,
                              int, int, int) = library.optional("cuTensorMapEncodeTiled");

  Result (*load)(Module*, const void*) = library.required("cuModuleLoadData");
  Result (*unload)(Module) = library.required("cuModuleUnload");
  Result (*function)(Function*, Module, const char*) = library.required("cuModuleGetFunction");
  Result (*symbol)(Address*, std::size_t*, Module,
                   const char*) = library.required("cuModuleGetGlobal_v2");
  Result (*function_attribute)(int*, FunctionAttribute,
                               Function) = library.required("cuFuncGetAttribute");
  Result (*set_function_attribute)(Function, FunctionAttribute,
                                   int) = library.required("cuFuncSetAttribute");
  Result (*resident_blocks)(int*, Function, int, std::size_t) =
      library.required("cuOccupancyMaxActiveBlocksPerMultiprocessor");
  Result (*launch)(Function, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                   Stream, void**, void**) = library.required("cuLaunchKernel");
  Result (*launch_with)(const LaunchConfig*, Function, void**,
                        void**) = library.optional("cuLaunchKernelEx");

  Result (*synchronize_all)() = library.required("cuCtxSynchronize");
  Result (*synchronize)(Stream) = library.required("cuStreamSynchronize");
  Result (*wait_for_value)(Stream, Address, std::uint32_t,
                           unsigned) = library.optional("cuStreamWaitValue32_v2");
  Result (*make_event)(Event*, unsigned) = library.required("cuEventCreate");
  Result (*record)(Event, Stream) = library.required("cuEventRecord");
  Result (*elapsed_ms)(float*, Event, Event) = library.required("cuEventElapsedTime");
};

// Opens and initialises the driver. Throws MachineError that says what to install.
Driver open_driver();

std::string describe(const Driver& driver, Result result);
// Throws LimitError, DeviceFault or LaunchError, saying what was tried.
void check(const Driver& driver, Result result, std::string_view action);

std::uint64_t attribute_of(const Driver& driver, int device, DeviceAttribute attribute);

}  // namespace xrun::cuda

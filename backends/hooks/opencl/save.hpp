// Saves an OpenCL launch: its source, its arguments, and its buffers before and after.
#pragma once

#include <vector>

#include "opencl/tables.hpp"
#include "protocol/saved_launch.hpp"

namespace xrun::hooks {

// The arguments of clEnqueueNDRangeKernel.
struct Enqueue {
  cl_command_queue queue;
  cl_kernel kernel;
  cl_uint dimensions;
  const std::size_t* offset;
  const std::size_t* threads;
  const std::size_t* block;
  cl_uint waits;
  const cl_event* wait_list;
};

inline cl_int enqueue(const Enqueue& launch, cl_event* event) {
  return driver_of(launch.queue)
      .clEnqueueNDRangeKernel(launch.queue, launch.kernel, launch.dimensions, launch.offset,
                              launch.threads, launch.block, launch.waits, launch.wait_list, event);
}

struct LaunchEvents {
  cl_event kernel = nullptr;
  // The program gets this one in the kernel's place, so that nothing that waits for the kernel can
  // change a buffer before it is read.
  cl_event all_saved = nullptr;
};

// Never waits. The kernel is launched whether or not it can be saved.
cl_int enqueue_and_save(const Enqueue& launch, LaunchEvents& events);

// The kernel's own event, if the program holds another in its place.
cl_event kernel_event_for(cl_event event);

// A buffer or an image that the kernel gets, and where it lies in a SavedMemory.
struct PassedMemory {
  cl_mem handle;
  std::size_t memory;
  std::uint64_t offset;
  std::uint64_t bytes;
};

// Fills in the arguments and the memories. Throws Refusal.
std::vector<PassedMemory> describe_arguments(cl_kernel kernel, SavedLaunch& saved);
SavedSource source_of(cl_kernel kernel);
std::uint32_t version_of(cl_kernel kernel);  // differs between programs
SavedMemory describe_image(cl_mem image);    // throws Refusal
Sampling describe_sampler(cl_sampler sampler);

}  // namespace xrun::hooks

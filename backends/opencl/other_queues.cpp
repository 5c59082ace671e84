// Keeps track of the queues that host functions and their libraries make in this process.
#include "opencl/other_queues.hpp"

#include <dlfcn.h>

#include <mutex>

namespace xrun::opencl {
namespace {

struct OtherQueues {
  std::mutex mutex;
  std::vector<cl::CommandQueue> alive;
  std::size_t made = 0;
};

// Never destroyed, since the driver may be gone by then.
OtherQueues& other_queues() {
  static auto* const queues =
      new OtherQueues;  // NOLINT(*-owning-memory, *-non-const-global-variables)
  return *queues;
}

// `Properties` is a word of flags, or a pointer to a list.
template <typename Properties>
cl_command_queue make_queue(const char* call, cl_context context, cl_device_id device,
                            Properties properties, cl_int* code) {
  using Call = cl_command_queue (*)(cl_context, cl_device_id, Properties, cl_int*);
  return reinterpret_cast<Call>(dlsym(RTLD_NEXT, call))(context, device, properties, code);
}

cl_command_queue remember(cl_command_queue queue) {
  OtherQueues& queues = other_queues();
  const std::scoped_lock lock(queues.mutex);
  if (queue != nullptr) queues.alive.emplace_back(queue, true);
  ++queues.made;
  return queue;
}

}  // namespace

cl::CommandQueue make_own_queue(const cl::Context& context, const cl::Device& device) {
  cl_int code = CL_SUCCESS;
  cl::CommandQueue queue(make_queue<cl_command_queue_properties>(
      "clCreateCommandQueue", context(), device(), CL_QUEUE_PROFILING_ENABLE, &code));
  check(code, "make a queue");
  return queue;
}

std::size_t other_queues_made() {
  const std::scoped_lock lock(other_queues().mutex);
  return other_queues().made;
}

void finish_other_queues() {
  OtherQueues& queues = other_queues();
  const std::scoped_lock lock(queues.mutex);
  // A function may make and release a queue in every call. A broken one must not fail later cases.
  std::erase_if(queues.alive, [](const cl::CommandQueue& queue) {
    return queue.finish() != CL_SUCCESS || queue.getInfo<CL_QUEUE_REFERENCE_COUNT>() == 1;
  });
}

}  // namespace xrun::opencl

// NOLINTBEGIN(readability-identifier-naming, *-parameter-name, *-internal-linkage): OpenCL's own
// names
extern "C" cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device,
                                                 cl_command_queue_properties properties,
                                                 cl_int* code) {
  return xrun::opencl::remember(
      xrun::opencl::make_queue("clCreateCommandQueue", context, device, properties, code));
}

extern "C" cl_command_queue clCreateCommandQueueWithProperties(cl_context context,
                                                               cl_device_id device,
                                                               const cl_ulong* properties,
                                                               cl_int* code) {
  return xrun::opencl::remember(xrun::opencl::make_queue("clCreateCommandQueueWithProperties",
                                                         context, device, properties, code));
}
// NOLINTEND(readability-identifier-naming, *-parameter-name, *-internal-linkage)

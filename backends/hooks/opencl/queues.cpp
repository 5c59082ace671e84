// Turns on the timer of every queue, and hides that from the program.
#include <mutex>
#include <set>
#include <vector>

#include "opencl/save.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

// The queues that have a timer only because the hook asked for one.
struct TimedQueues {
  std::mutex mutex;
  std::set<cl_command_queue> queues;
};

bool has_hidden_timer(cl_command_queue queue) {
  auto& timed = lasting<TimedQueues>();
  const std::scoped_lock lock(timed.mutex);
  return timed.queues.contains(queue);
}

cl_command_queue noting_timer(cl_command_queue queue, cl_command_queue_properties asked) {
  auto& timed = lasting<TimedQueues>();
  const std::scoped_lock lock(timed.mutex);
  timed.queues.erase(queue);
  if ((asked & CL_QUEUE_PROFILING_ENABLE) == 0) timed.queues.insert(queue);
  return queue;
}

cl_command_queue make_queue(cl_context context, cl_device_id device,
                            cl_command_queue_properties asked, cl_int* code) {
  return noting_timer(driver_of(context).clCreateCommandQueue(
                          context, device, asked | CL_QUEUE_PROFILING_ENABLE, code),
                      asked);
}

cl_command_queue make_queue_with(cl_context context, cl_device_id device,
                                 const cl_queue_properties* given, cl_int* code) {
  std::vector<cl_queue_properties> list;
  cl_command_queue_properties asked = 0;
  for (; given != nullptr && given[0] != 0; given += 2) {
    if (given[0] == CL_QUEUE_PROPERTIES) {
      asked = given[1];
    } else {
      list.insert(list.end(), given, given + 2);
    }
  }
  list.insert(list.end(), {CL_QUEUE_PROPERTIES, asked | CL_QUEUE_PROFILING_ENABLE, 0});
  return noting_timer(
      driver_of(context).clCreateCommandQueueWithProperties(context, device, list.data(), code),
      asked);
}

cl_int describe_queue(cl_command_queue queue, cl_command_queue_info question, std::size_t room,
                      void* answer, std::size_t* size) {
  const cl_int code = driver_of(queue).clGetCommandQueueInfo(queue, question, room, answer, size);
  if (code != CL_SUCCESS || question != CL_QUEUE_PROPERTIES || answer == nullptr) return code;
  if (has_hidden_timer(queue))
    *static_cast<cl_bitfield*>(answer) &= ~cl_bitfield{CL_QUEUE_PROFILING_ENABLE};
  return code;
}

cl_int describe_times(cl_event event, cl_profiling_info question, std::size_t room, void* answer,
                      std::size_t* size) {
  const cl_icd_dispatch& cl = driver_of(event);
  if (has_hidden_timer(ask<cl_command_queue>(cl.clGetEventInfo, event, CL_EVENT_COMMAND_QUEUE)))
    return CL_PROFILING_INFO_NOT_AVAILABLE;
  return cl.clGetEventProfilingInfo(kernel_event_for(event), question, room, answer, size);
}

}  // namespace

void watch_queues(const TableEditor& table) {
  table.replace(&cl_icd_dispatch::clCreateCommandQueue, make_queue);
  table.replace(&cl_icd_dispatch::clCreateCommandQueueWithProperties, make_queue_with);
  table.replace(&cl_icd_dispatch::clGetCommandQueueInfo, describe_queue);
  table.replace(&cl_icd_dispatch::clGetEventProfilingInfo, describe_times);
}

}  // namespace xrun::hooks

// Notes each launch, and reads its time from its event once it has ended.
#include <unistd.h>

#include <atomic>
#include <deque>
#include <map>
#include <set>

#include "opencl/sampling.hpp"
#include "opencl/save.hpp"
#include "support/launch_log.hpp"
#include "support/saving.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

// The driver is never called under a lock, since it may hold its own while it calls the program.
class Timer {
 public:
  Timer() {
    std::atexit([] {
      if (getpid() == lasting<Timer>().process_) lasting<Timer>().collect(true);
    });
  }

  LaunchSampler& sampler_for(const Enqueue& launch, std::uint32_t version,
                             const std::string& kernel) {
    std::size_t threads = 1;
    for (cl_uint axis = 0; launch.threads != nullptr && axis < std::min(launch.dimensions, 3U);
         ++axis)
      threads *= launch.threads[axis];
    cl_device_id device = device_of(launch.queue);
    const std::scoped_lock lock(mutex_);
    return samplers_[{threads, version, device, kernel}];
  }

  // Takes over one reference to the event, which is null if the launch is passed over.
  void add(cl_command_queue queue, std::uint32_t version, const std::string& kernel, cl_event event,
           LaunchSampler& sampler, Turn turn) {
    thread_local cl_device_id last_device = nullptr;
    thread_local const std::string* device_name = nullptr;
    if (cl_device_id device = device_of(queue); device != last_device) {
      const std::string name = name_of(device);
      const std::scoped_lock lock(mutex_);
      device_name = &*device_names_.insert(name).first;
      last_device = device;
    }
    LoggedLaunch* launch = log_.add("opencl", *device_name, version, kernel);
    if (launch != nullptr) {
      launch->in_sampling = turn != Turn::timed;
      launch->at_ns = now_ns();
    }
    if (turn == Turn::passed_over) return;
    std::unique_lock lock(mutex_);
    running_.push_back({event, launch, &sampler});
    if (running_.size() < collect_at_) return;
    lock.unlock();
    collect(true);
  }

  // Without `all`, it stops at the first launch that has not ended.
  void collect(bool all) {
    std::deque<Running> taken;
    std::unique_lock lock(mutex_);
    taken.swap(running_);
    lock.unlock();
    if (all) std::erase_if(taken, settle);
    while (!all && !taken.empty() && settle(taken.front())) taken.pop_front();
    lock.lock();
    taken.insert(taken.end(), running_.begin(), running_.end());
    running_.swap(taken);
    if (all) collect_at_ = 2 * running_.size() + 256;
  }

 private:
  struct Running {
    cl_event event;
    LoggedLaunch* launch;
    LaunchSampler* sampler;
  };

  static bool settle(Running running) {
    auto [event, launch, sampler] = running;
    const cl_icd_dispatch& cl = driver_of(event);
    const auto status = ask<cl_int>(cl.clGetEventInfo, event, CL_EVENT_COMMAND_EXECUTION_STATUS);
    if (status > CL_COMPLETE) return false;
    const auto start = ask<cl_ulong>(cl.clGetEventProfilingInfo, event, CL_PROFILING_COMMAND_START);
    const auto end = ask<cl_ulong>(cl.clGetEventProfilingInfo, event, CL_PROFILING_COMMAND_END);
    if (launch != nullptr && status == CL_COMPLETE && start != 0 && end >= start) {
      launch->time_ns = end - start;
      launch->timed = true;
      sampler->add_time(end - start);
    }
    cl.clReleaseEvent(event);
    return true;
  }

  pid_t process_ = getpid();
  LaunchLog log_;
  std::mutex mutex_;
  std::set<std::string> device_names_;
  std::map<std::tuple<std::size_t, std::uint32_t, cl_device_id, std::string>, LaunchSampler>
      samplers_;
  std::deque<Running> running_;
  std::size_t collect_at_ = 256;
};

std::atomic<bool> has_launched = false;

cl_int launch_range(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                    const std::size_t* offset, const std::size_t* threads, const std::size_t* block,
                    cl_uint waits, const cl_event* wait_list, cl_event* event) {
  const Enqueue launch{queue, kernel, dimensions, offset, threads, block, waits, wait_list};
  const std::string name = name_of(kernel);
  LaunchEvents events;
  const bool counts = is_saving() && is_wanted(name);
  const bool saves = counts && count_launch();
  static const bool times_all = !setting(time_all_variable).empty();
  const std::uint32_t version = version_of(kernel);
  LaunchSampler& sampler = lasting<Timer>().sampler_for(launch, version, name);
  const Turn turn = saves || times_all ? Turn::timed : sampler.next();
  cl_event* own_event = turn == Turn::passed_over ? event : &events.kernel;
  const cl_int code = saves ? enqueue_and_save(launch, events) : enqueue(launch, own_event);
  if (code != CL_SUCCESS && counts) take_back_launch(saves);
  if (code != CL_SUCCESS) return code;
  if (event != nullptr && turn != Turn::passed_over) {
    *event = events.all_saved != nullptr ? events.all_saved : events.kernel;
    driver_of(queue).clRetainEvent(*event);
  }
  lasting<Timer>().add(queue, version, name, events.kernel, sampler, turn);
  has_launched = true;
  return code;
}

cl_int launch_task(cl_command_queue queue, cl_kernel kernel, cl_uint waits,
                   const cl_event* wait_list, cl_event* event) {
  const std::size_t one = 1;
  return launch_range(queue, kernel, 1, nullptr, &one, &one, waits, wait_list, event);
}

// A program may end without its exit handlers, so times are read whenever it may have waited.
cl_int collecting(cl_int code) {
  if (has_launched) lasting<Timer>().collect(false);
  return code;
}

template <auto entry>
void collect_after(const TableEditor& table) {
  table.replace(entry, [](cl_command_queue queue, auto... rest) {
    const auto result = (driver_of(queue).*entry)(queue, rest...);
    collecting(CL_SUCCESS);
    return result;
  });
}

}  // namespace

void watch_launches(const TableEditor& table) {
  table.replace(&cl_icd_dispatch::clEnqueueNDRangeKernel, launch_range);
  table.replace(&cl_icd_dispatch::clEnqueueTask, launch_task);
  table.replace(&cl_icd_dispatch::clWaitForEvents, [](cl_uint count, const cl_event* events) {
    return collecting(driver_of(events[0]).clWaitForEvents(count, events));
  });
  table.replace(&cl_icd_dispatch::clGetEventInfo, [](cl_event event, cl_event_info question,
                                                     auto... rest) {
    return collecting(driver_of(event).clGetEventInfo(
        question == CL_EVENT_COMMAND_TYPE ? kernel_event_for(event) : event, question, rest...));
  });
  collect_after<&cl_icd_dispatch::clFinish>(table);
  collect_after<&cl_icd_dispatch::clEnqueueReadBuffer>(table);
  collect_after<&cl_icd_dispatch::clEnqueueReadImage>(table);
  collect_after<&cl_icd_dispatch::clEnqueueMapBuffer>(table);
}

}  // namespace xrun::hooks

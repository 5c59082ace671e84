// A user's host function, loaded into this process.
#pragma once

#include "api/device.hpp"
#include "common/files.hpp"
#include "common/library.hpp"

namespace xrun {

// Each one is a fresh copy of its library, so that no static variable outlives its case.
class HostFunction : public Kernel {
 public:
  HostFunction(const Build& build, const fs::path& scratch);  // throws LaunchError
  ~HostFunction() override { close_(); }

  // `values` points at each argument's bytes. Throws LaunchError if the function reports a failure.
  void call(std::span<void* const> values, void* queue);
  [[nodiscard]] bool has_own_queue() const override { return has_own_queue_; }
  // Those that it has made since the last call of this. OpenCL's are retained for the caller.
  std::vector<void*> take_new_queues() { return std::exchange(new_queues_, {}); }

 private:
  std::string name_;
  std::vector<Parameter> parameters_;
  Library library_;
  const char* (*call_)(void**) = library_.required("xrun_call");
  void* (*take_queue_)() = library_.required("xrun_take_queue");
  void (*close_)() = library_.required("xrun_close");
  std::vector<void*> new_queues_;
  bool has_own_queue_ = false;
};

}  // namespace xrun

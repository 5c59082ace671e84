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
  [[nodiscard]] bool has_own_queue() const override { return has_own_stream_(); }

 private:
  std::string name_;
  std::vector<Parameter> parameters_;
  Library library_;
  const char* (*call_)(void**) = library_.required("xrun_call");
  bool (*has_own_stream_)() = library_.required("xrun_has_own_stream");
  void (*close_)() = library_.required("xrun_close");
};

}  // namespace xrun

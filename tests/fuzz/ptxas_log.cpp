// Any text from NVIDIA's compilers gives figures or leaves them unknown.
#include "readers/ptxas_log.hpp"

#include "readers/build_log.hpp"
#include "readers/nvidia.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name that libFuzzer calls
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  const std::string_view input(data, size);
  const std::vector<std::string> callees{"helper"};
  xrun::nvidia_occupancy("sm_90", xrun::read_ptxas_log(input, "k", callees), 128, 0);
  xrun::ptxas_limit_message(input);
  xrun::first_error(input);
  xrun::with_marked_lines(input, [&](const std::string& /*name*/) { return std::string(input); });
  xrun::read_ptx_kernel(input, "k");
  return 0;
}

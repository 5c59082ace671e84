// Runs a program, and sums up the launches of all its processes.
#pragma once

#include <vector>

#include "protocol/settings.hpp"

namespace xrun {

// Times and the share are unknown if no launch was timed.
struct ListedKernel {
  std::string backend;
  std::string device;
  std::string symbol;
  std::uint64_t launches = 0;
  std::uint64_t timed = 0;
  std::uint64_t in_graphs = 0;
  std::uint64_t estimated = 0;  // were not timed, and count as a random sample of their like does
  std::optional<double> total_us;
  std::optional<double> median_us;
  std::optional<double> share;  // of all kernels' time, from 0 to 1
  // The number, among all launches of this symbol, of one like those that take most of the time.
  std::optional<std::uint64_t> typical_launch;
};

struct KernelList {
  int exit_code = 0;                  // the program's
  std::vector<ListedKernel> kernels;  // the most time first
  std::vector<std::string> problems;  // what could not be watched
  std::vector<std::string> warnings;
};

KernelList list_kernels(const std::vector<std::string>& command,
                        hooks::Environment more_settings = {});

}  // namespace xrun

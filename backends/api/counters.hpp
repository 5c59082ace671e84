// What a profiler counted in one launch of a case.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace xrun {

// Shares and rates are from 0 to 1. Over several kernels, counts are added, and the other figures
// are weighted by each kernel's time.
struct Counters {
  // Shares of the hardware's peak, as the profiler knows it.
  std::optional<double> memory_throughput;  // of the device's own memory
  std::optional<double> l2_throughput;
  std::optional<double> l1_throughput;       // shared memory is part of this unit
  std::optional<double> compute_throughput;  // of a multiprocessor's busiest unit
  std::optional<double> matrix_throughput;

  std::optional<double> bytes_read;  // from the device's own memory
  std::optional<double> bytes_written;
  std::optional<double> l2_hit_rate;
  std::optional<double> l1_hit_rate;
  std::optional<double> achieved_occupancy;
  std::optional<double> local_bytes;     // loaded from and stored to threads' stacks
  std::optional<double> shared_passes;   // that shared memory made to serve the warps
  std::optional<double> bank_conflicts;  // those of them beyond the fewest possible
  std::optional<double> global_sectors;  // pieces of 32 bytes that loads and stores touched
  std::optional<double> wasted_sectors;  // those of them that neighbouring addresses would save
  std::optional<double> instructions;    // one for each warp
  // The main reasons why warps waited, under the profiler's names, as shares of all their time.
  std::map<std::string, double> stalls;

  std::uint64_t kernels = 0;
  std::optional<std::string> report;  // the profiler's own file, from the run folder
};

}  // namespace xrun

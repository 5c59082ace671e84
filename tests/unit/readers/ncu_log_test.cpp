// The log is Nsight Compute 2025.3's own, from an H100. Its kernel doubles 2^24 floats, and each
// warp stores and loads them once in a single bank of shared memory.
#include "readers/ncu_log.hpp"

#include <gtest/gtest.h>

#include "api/device.hpp"
#include "common/files.hpp"
#include "common/text.hpp"

namespace xrun {
namespace {

constexpr double floats = 1 << 24;

std::string recorded_log() {
  return read_file(XRUN_FIXTURES "/ncu/bank_conflicts.csv").value_or("");
}

std::string last_line(const std::string& log) {
  return log.substr(log.rfind('\n', log.size() - 2) + 1);
}

TEST(NcuLog, GivesTheKnownTrafficAndConflicts) {
  const Counters counters = read_ncu_log(recorded_log());
  EXPECT_EQ(counters.kernels, 1);
  EXPECT_EQ(counters.shared_passes, floats * 2);
  EXPECT_EQ(counters.bank_conflicts, floats / 32 * 2 * 31);
  EXPECT_EQ(counters.global_sectors, floats * 8 / 32);
  EXPECT_EQ(counters.wasted_sectors, 0);
  EXPECT_EQ(counters.local_bytes, 0);
  EXPECT_NEAR(counters.bytes_read.value_or(0) / (4 * floats), 1, 0.001);
  EXPECT_NEAR(counters.l1_throughput.value_or(0), 0.8553, 1e-9);
  EXPECT_EQ(counters.stalls.size(), 3);
  EXPECT_NEAR(counters.stalls.at("long_scoreboard"), 0.456, 0.001);
}

TEST(NcuLog, AddsTheCountsOfSeveralKernelsButNotTheirShares) {
  const std::string log = recorded_log();
  const Counters counters = read_ncu_log(log + last_line(log));
  EXPECT_EQ(counters.kernels, 2);
  EXPECT_EQ(counters.shared_passes, floats * 4);
  EXPECT_NEAR(counters.l1_throughput.value_or(0), 0.8553, 1e-9);
}

TEST(NcuLog, LeavesAMetricThatTheChipLacksUnknown) {
  const Counters counters =
      read_ncu_log(replace_all(recorded_log(), "memory_l1_wavefronts_shared_ideal", "another"));
  EXPECT_EQ(counters.bank_conflicts, std::nullopt);
  EXPECT_EQ(counters.shared_passes, floats * 2);
}

TEST(NcuLog, RefusesALogThatIsCutShortOrHasNoKernel) {
  const std::string log = recorded_log();
  EXPECT_THROW(read_ncu_log(log.substr(0, log.size() - 500)), LimitError);
  EXPECT_THROW(read_ncu_log(log.substr(0, log.size() - last_line(log).size())), LimitError);
}

}  // namespace
}  // namespace xrun

// Compilers' logs, PTX, and the occupancy of NVIDIA's chips.
#include "readers/nvidia.hpp"

#include <gtest/gtest.h>

#include "common/text.hpp"
#include "readers/build_log.hpp"
#include "readers/ptxas_log.hpp"

#if __has_include(<cuda_occupancy.h>)
#include <cuda_occupancy.h>
#endif

namespace xrun {
namespace {

constexpr const char* two_kernels = R"(ptxas info    : 0 bytes gmem
ptxas info    : Function properties for early
ptxas         .     8 bytes stack frame, 4 bytes spill stores, 4 bytes spill loads
ptxas info    : Compiling entry function 'k2' for 'sm_90'
ptxas info    : Function properties for k2
ptxas         .     0 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads
ptxas info    : Used 8 registers, used 0 barriers
ptxas info    : Compile time = 1.2 ms
ptxas info    : Compiling entry function 'k' for 'sm_90'
ptxas info    : Function properties for k
ptxas         .     128 bytes stack frame, 0 bytes spill stores, 0 bytes spill loads
ptxas info    : Used 32 registers, used 1 barriers, 152 bytes cumulative stack size, 256 bytes smem
ptxas info    : Function properties for _Z1hPfi
ptxas         .     24 bytes stack frame, 20 bytes spill stores, 28 bytes spill loads
)";

TEST(PtxasLog, TellsKernelsApart) {
  const Resources used = read_ptxas_log(two_kernels, "k", {});
  EXPECT_EQ(used.registers, 32);
  EXPECT_EQ(used.barriers, 1);
  EXPECT_EQ(used.stack_bytes, 152);
  EXPECT_EQ(used.shared_bytes, 256);
  EXPECT_EQ(used.spills, false);
  const Resources other = read_ptxas_log(two_kernels, "k2", {});
  EXPECT_EQ(other.registers, 8);
  EXPECT_EQ(other.stack_bytes, 0);
  EXPECT_EQ(other.shared_bytes, 0);
}

TEST(PtxasLog, CountsCalleesBeforeAndAfterTheKernel) {
  const std::vector<std::string> callees{"early", "_Z1hPfi"};
  const Resources used = read_ptxas_log(two_kernels, "k", callees);
  EXPECT_EQ(used.spills, true);
  EXPECT_EQ(used.spill_bytes, 24);
  EXPECT_EQ(used.vendor.at("spill_load_bytes"), 32);
}

TEST(PtxasLog, ReadsOlderForms) {
  const Resources bare = read_ptxas_log(R"(ptxas info    : Compiling entry function 'k' for 'sm_70'
ptxas info    : Function properties for k
    16 bytes stack frame, 12 bytes spill stores, 8 bytes spill loads
ptxas info    : Used 40 registers, 372 bytes cmem[0], 24 bytes cmem[2])",
                                        "k", {});
  EXPECT_EQ(bare.stack_bytes, 16);
  EXPECT_EQ(bare.spill_bytes, 12);
  EXPECT_EQ(bare.constant_bytes, 24);
  EXPECT_FALSE(bare.barriers);
  const Resources sums = read_ptxas_log(R"(ptxas info    : Compiling entry function 'k' for 'sm_13'
ptxas info    : Used 9 registers, 60+0 bytes lmem, 28+16 bytes smem)",
                                        "k", {});
  EXPECT_EQ(sums.stack_bytes, 60);
  EXPECT_EQ(sums.shared_bytes, 44);
  EXPECT_FALSE(sums.spills);
}

TEST(PtxasLog, KnowsNothingOfAnAbsentKernel) {
  for (const char* log : {"", two_kernels}) {
    const Resources used = read_ptxas_log(log, "k3", {});
    EXPECT_FALSE(used.registers || used.stack_bytes || used.spills || used.shared_bytes);
  }
}

TEST(PtxasLog, FindsALimitAfterANul) {
  const std::string log = clean_log(
      std::string(two_kernels) + '\0' +
      "ptxas error   : Entry function 'k' uses too much shared data (0x10000 bytes, 0xc000 max)");
  EXPECT_TRUE(contains(ptxas_limit_message(log).value_or(""),
                       "65536 bytes of static shared memory; the limit is 49152"));
  EXPECT_FALSE(ptxas_limit_message(two_kernels));
}

TEST(BuildLog, GivesTheFirstErrorAtItsPlace) {
  EXPECT_EQ(
      first_error(
          "k.cu(3): warning: odd\n  // error: none\nk.cu(12): error: no x\nk.cu(13): error: no y"),
      "k.cu:12: error: no x");
  EXPECT_EQ(first_error("k.cl:4:2: error: no x\n"), "k.cl:4:2: error: no x");
  EXPECT_EQ(first_error("it went\nwrong\n"), "wrong");
  EXPECT_EQ(clean_log(std::string(" \n\0", 3)), "");
}

constexpr const char* ptx_module = R"(.version 8.0
.const .align 4 .b8 table[16] = {1, 2};
.func (.param .b32 result) helper(.param .b32 helper_param_0)
{
  ld.const.f32 %f1, [table];
  ret;
}
.visible .entry k(
  .param .u64 k_param_0,
  .param .align 8 .b8 k_param_1[24]
)
{
  mov.u32 %r7, %tid.x; // a comment
  call.uni (r), helper, (p);
}
.visible .entry k2()
{
  trap;
}
)";

PtxKernel kernel_k(const std::string& module) {
  return read_ptx_kernel(module, "k").value_or(PtxKernel());
}

TEST(Ptx, KeepsWhatTheKernelReaches) {
  const PtxKernel kernel = kernel_k(ptx_module);
  EXPECT_EQ(kernel.callees, std::vector<std::string>{"helper"});
  EXPECT_EQ(kernel.parameter_bytes, (std::vector<std::optional<std::uint64_t>>{8, 24}));
  EXPECT_EQ(kernel.constant_bytes, 16U);
  EXPECT_TRUE(contains(kernel.text, "ld.const"));
  EXPECT_FALSE(contains(kernel.text, "trap"));
  EXPECT_FALSE(read_ptx_kernel(ptx_module, "k3"));
}

TEST(Ptx, CanonicalFormIgnoresNamesButNotValues) {
  const auto is_same_after = [](const char* from, const char* to) {
    return kernel_k(replace_all(ptx_module, from, to)).canonical == kernel_k(ptx_module).canonical;
  };
  EXPECT_TRUE(is_same_after("%r7", "%r9"));
  EXPECT_TRUE(is_same_after("helper", "aide"));
  EXPECT_TRUE(is_same_after("trap", "ret"));
  EXPECT_FALSE(is_same_after("{1, 2}", "{1, 3}"));
  EXPECT_FALSE(is_same_after("%tid", "%ntid"));
}

double nvidia_share(const std::string& arch, const Resources& used, int block, int shared) {
  return nvidia_occupancy(arch, used, block, shared).value_or(Occupancy()).share;
}

TEST(NvidiaOccupancy, NamesItsLimit) {
  const auto limit_of = [](const Resources& used, int block) {
    return nvidia_occupancy("sm_90", used, block, 0).value_or(Occupancy()).limit;
  };
  EXPECT_EQ(limit_of({.registers = 64, .shared_bytes = 0}, 256), OccupancyLimit::registers);
  EXPECT_EQ(limit_of({.registers = 64, .shared_bytes = 0}, 32), OccupancyLimit::block_size);
  EXPECT_EQ(limit_of({.registers = 8, .shared_bytes = 0, .barriers = 16}, 64),
            OccupancyLimit::barriers);
  EXPECT_EQ(limit_of({.registers = 32, .shared_bytes = 0}, 256), std::nullopt);
}

TEST(NvidiaOccupancy, IsUnknownWithoutChipOrFigures) {
  const Resources used{.registers = 64, .shared_bytes = 0};
  EXPECT_EQ(nvidia_share("sm_90", used, 256, 0), 0.5);
  EXPECT_FALSE(nvidia_occupancy("sm_999", used, 256, 0));
  EXPECT_FALSE(nvidia_occupancy("sm_90", {}, 256, 0));
}

#if __has_include(<cuda_occupancy.h>)
struct PublishedChip {
  int version;
  int threads;
  std::size_t shared_kib;
};

double toolkits_occupancy(const PublishedChip& chip, int registers, int block, std::size_t shared) {
  cudaOccDeviceProp device;
  device.computeMajor = chip.version / 10;
  device.computeMinor = chip.version % 10;
  device.maxThreadsPerBlock = 1024;
  device.maxThreadsPerMultiprocessor = chip.threads;
  device.regsPerBlock = device.regsPerMultiprocessor = 65536;
  device.warpSize = 32;
  device.numSms = 1;
  device.sharedMemPerBlock = 48U << 10U;
  device.sharedMemPerMultiprocessor = chip.shared_kib << 10U;
  device.reservedSharedMemPerBlock = chip.version >= 80 ? 1024 : 0;
  device.sharedMemPerBlockOptin =
      device.sharedMemPerMultiprocessor - device.reservedSharedMemPerBlock;
  cudaOccFuncAttributes function;
  function.maxThreadsPerBlock = 1024;
  function.numRegs = registers;
  function.sharedSizeBytes = shared;
  function.numBlockBarriers = 1;
  const cudaOccDeviceState state;
  cudaOccResult result{};
  EXPECT_EQ(cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &function, &state, block, 0),
            CUDA_OCC_SUCCESS);
  const int threads = result.activeBlocksPerMultiprocessor * ((block + 31) / 32 * 32);
  return static_cast<double>(threads) / chip.threads;
}

TEST(NvidiaOccupancy, EqualsTheToolkitsCalculator) {
  std::vector<PublishedChip> chips{{70, 2048, 96},  {75, 1024, 64},  {80, 2048, 164},
                                   {86, 1536, 100}, {87, 1536, 164}, {89, 1536, 100},
                                   {90, 2048, 228}, {72, 2048, 96},  {88, 1536, 100}};
  if (__CUDA_OCC_MAJOR__ >= 12) chips.insert(chips.end(), {{100, 2048, 228}, {120, 1536, 100}});
  for (const PublishedChip& chip : chips) {
    for (int registers = 8; registers < 256; registers += 13) {
      for (const int block : {1, 32, 96, 100, 256, 640, 1024}) {
        for (const int shared : {0, 100, 5000, 20000, 49152}) {
          const Resources used{.registers = registers, .shared_bytes = shared, .barriers = 1};
          ASSERT_EQ(nvidia_share("sm_" + std::to_string(chip.version), used, block, 0),
                    toolkits_occupancy(chip, registers, block, shared))
              << chip.version << ' ' << registers << ' ' << block << ' ' << shared;
        }
      }
    }
  }
}
#else
TEST(NvidiaOccupancy, EqualsTheToolkitsCalculator) { GTEST_SKIP() << "no cuda_occupancy.h"; }
#endif

}  // namespace
}  // namespace xrun

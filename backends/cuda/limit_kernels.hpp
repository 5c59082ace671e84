// The kernels that measure a device's limits, in CUDA.
#pragma once

namespace xrun::cuda {

constexpr const char* limit_kernels = R"(
typedef unsigned long long u64;

extern "C" __global__ void xrun_read(uint4* zeros) {
  const uint4* own = zeros + (u64)blockIdx.x * blockDim.x * 4 + threadIdx.x;
  unsigned any = 0;
#pragma unroll
  for (int k = 0; k < 4; ++k) {
    const uint4 value = own[k * blockDim.x];
    any |= value.x | value.y | value.z | value.w;
  }
  if (any != 0) zeros[0].x = 0;
}

extern "C" __global__ void xrun_copy(uint4* data, u64 half) {
  const u64 i = (u64)blockIdx.x * blockDim.x + threadIdx.x;
  data[half + i] = data[i];
}

// Eight chains of multiply-adds that do not wait for each other. Their sum is never negative, but
// the compiler cannot know that.
template <typename Real>
__device__ void multiply_and_add(unsigned* out, unsigned steps) {
  const Real factor = (Real)1 / steps;
  Real x[8];
  for (int k = 0; k < 8; ++k) x[k] = threadIdx.x + k;
#pragma unroll 32
  for (unsigned step = 0; step < steps; ++step) {
    for (int k = 0; k < 8; ++k) x[k] = fma(x[k], factor, (Real)0.5);
  }
  if (x[0] + x[1] + x[2] + x[3] + x[4] + x[5] + x[6] + x[7] < 0) out[1] = 1;
  if (blockIdx.x == 0 && threadIdx.x == 0) out[0] = 2 * 8;
}

extern "C" __global__ void xrun_f32(unsigned* out, unsigned steps) {
  multiply_and_add<float>(out, steps);
}
extern "C" __global__ void xrun_f64(unsigned* out, unsigned steps) {
  multiply_and_add<double>(out, steps);
}
)";

}  // namespace xrun::cuda

// The kernels that measuring needs, in CUDA.
#pragma once

namespace xrun::cuda {

constexpr const char* support_kernels = R"(
typedef unsigned long long u64;

extern "C" __global__ void xrun_empty() {}

extern "C" __global__ void xrun_scrub(unsigned words, unsigned pattern) {
  extern __shared__ unsigned memory[];
  for (unsigned i = threadIdx.x; i < words; i += blockDim.x) {
    ((volatile unsigned*)memory)[i] = pattern;
  }
}

extern "C" __global__ void xrun_evict(uint4* zeros) {
  const uint4 value = zeros[(u64)blockIdx.x * blockDim.x + threadIdx.x];
  if ((value.x | value.y | value.z | value.w) != 0) zeros[0].x = 0;
}

extern "C" __global__ void xrun_wait(unsigned steps, unsigned* never) {
  unsigned x = steps;
  for (unsigned step = 0; step < steps; ++step) x = (x ^ (x >> 13)) * 0x9E3779B1u;
  if (x == 0) *never = 0;
}

__device__ u64 scramble(u64 x) {
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9ull;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EBull;
  return x ^ (x >> 31);
}

extern "C" __global__ void xrun_digest(const u64* data, u64 words, u64 begin, u64 end,
                                       unsigned* sums, unsigned slot) {
  __shared__ unsigned partial[4];
  if (threadIdx.x == 0) partial[0] = partial[1] = partial[2] = partial[3] = 0;
  __syncthreads();
  u64 inside = 0, outside = 0;
  for (unsigned step = 0; step < 32; ++step) {
    const u64 i = ((u64)blockIdx.x * 32 + step) * blockDim.x + threadIdx.x;
    if (i >= words) break;
    u64 mask = i * 8 >= begin && i * 8 < end ? ~0ull : 0;
    if (i == end / 8) mask &= (1ull << (end % 8 * 8)) - 1;
    const u64 word = data[i], salt = scramble(i + 1);
    if (mask != 0) inside += scramble((word & mask) ^ salt);
    if (~mask != 0) outside += scramble((word & ~mask) ^ salt);
  }
  const unsigned halves[4] = {(unsigned)inside, (unsigned)(inside >> 32), (unsigned)outside,
                              (unsigned)(outside >> 32)};
  for (int k = 0; k < 4; ++k) {
    if (halves[k] != 0) atomicAdd(&partial[k], halves[k]);
  }
  __syncthreads();
  for (unsigned k = threadIdx.x; k < 4; k += blockDim.x) atomicAdd(&sums[slot * 4 + k], partial[k]);
}
)";

}  // namespace xrun::cuda

// The kernels that measuring needs, in OpenCL C.
#pragma once

namespace xrun::opencl {

constexpr const char* support_kernels = R"(
__kernel void xrun_empty(void) {}

__kernel void xrun_scrub(uint words, uint pattern, volatile __local uint* memory) {
  for (uint i = get_local_id(0); i < words; i += get_local_size(0)) memory[i] = pattern;
}

__kernel void xrun_evict(__global uint4* zeros) {
  const uint4 value = zeros[get_global_id(0)];
  if ((value.x | value.y | value.z | value.w) != 0) zeros[0].x = 0;
}

__kernel void xrun_wait(uint steps, __global uint* never) {
  uint x = steps;
  for (uint step = 0; step < steps; ++step) x = (x ^ (x >> 13)) * 0x9E3779B1u;
  if (x == 0) *never = 0;
}

ulong scramble(ulong x) {
  x = (x ^ (x >> 30)) * 0xBF58476D1CE4E5B9UL;
  x = (x ^ (x >> 27)) * 0x94D049BB133111EBUL;
  return x ^ (x >> 31);
}

__kernel void xrun_digest(__global const ulong* data, ulong words, ulong begin, ulong end,
                          __global uint* sums, uint slot) {
  __local uint partial[4];
  const uint thread = get_local_id(0), threads = get_local_size(0);
  if (thread == 0) partial[0] = partial[1] = partial[2] = partial[3] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  ulong inside = 0, outside = 0;
  for (uint step = 0; step < 32; ++step) {
    const ulong i = ((ulong)get_group_id(0) * 32 + step) * threads + thread;
    if (i >= words) break;
    ulong mask = i * 8 >= begin && i * 8 < end ? ~0UL : 0;
    if (i == end / 8) mask &= (1UL << (end % 8 * 8)) - 1;
    const ulong word = data[i], salt = scramble(i + 1);
    if (mask != 0) inside += scramble((word & mask) ^ salt);
    if (~mask != 0) outside += scramble((word & ~mask) ^ salt);
  }
  if (inside != 0) {
    atomic_add(&partial[0], (uint)inside);
    atomic_add(&partial[1], (uint)(inside >> 32));
  }
  if (outside != 0) {
    atomic_add(&partial[2], (uint)outside);
    atomic_add(&partial[3], (uint)(outside >> 32));
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (thread == 0) {
    for (uint k = 0; k < 4; ++k) atomic_add(&sums[slot * 4 + k], partial[k]);
  }
}
)";

}  // namespace xrun::opencl

// Picking one of 16 values by a run-time index: from an array, or by a chain over 16 scalars.
//
// The array needs an address, and so memory. A chain looks at every scalar and keeps one, and so
// needs only registers. Each pick decides the next index, so none can be skipped. The values are
// below 2^24, so the 24-bit multiply gives the same answer as the others.

#define INDEXED 1
#define MULTIPLY 2
#define MULTIPLY_24 3
#define MASK 4
#define TERNARY 5

#if FORM == MULTIPLY
#define LINK(k, value) picked += value * (k == index);
#elif FORM == MULTIPLY_24
#define LINK(k, value) picked += mul24(value, (uint)(k == index));
#elif FORM == MASK
#define LINK(k, value) picked |= value & ((k != index) - 1);
#elif FORM == TERNARY
#define LINK(k, value) picked = k == index ? value : picked;
#endif

// The slip that long chains invite: one scalar twice and its neighbour never. It even saves a
// register, and only the check of the output shows it.
#if SLIP
#define V7 v6
#else
#define V7 v7
#endif

__kernel void array_select(__global const uint* x, __global uint* y, uint n, int picks) {
  const uint i = get_global_id(0);
  if (i >= n) return;
  __global const uint* own = x + i;
#if FORM == INDEXED
  uint values[16];
#pragma unroll
  for (int k = 0; k < 16; ++k) values[k] = own[k];
#else
  const uint v0 = own[0], v1 = own[1], v2 = own[2], v3 = own[3];
  const uint v4 = own[4], v5 = own[5], v6 = own[6], v7 = own[7];
  const uint v8 = own[8], v9 = own[9], v10 = own[10], v11 = own[11];
  const uint v12 = own[12], v13 = own[13], v14 = own[14], v15 = own[15];
#endif
  uint state = i;
#pragma unroll 1
  for (int pick = 0; pick < picks; ++pick) {
    const uint index = state >> 28;
#if FORM == INDEXED
    const uint picked = values[index];
#else
    uint picked = 0;
    LINK(0, v0) LINK(1, v1) LINK(2, v2) LINK(3, v3)
    LINK(4, v4) LINK(5, v5) LINK(6, v6) LINK(7, V7)
    LINK(8, v8) LINK(9, v9) LINK(10, v10) LINK(11, v11)
    LINK(12, v12) LINK(13, v13) LINK(14, v14) LINK(15, v15)
#endif
    state = state * 0x9E3779B1u + picked;
  }
  y[i] = state;
}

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
#define LINK(k, value) picked += __umul24(value, k == index);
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

extern "C" __global__ void array_select(const unsigned* x, unsigned* y, unsigned n, int picks) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const unsigned* own = x + i;
#if FORM == INDEXED
  unsigned values[16];
#pragma unroll
  for (int k = 0; k < 16; ++k) values[k] = own[k];
#else
  const unsigned v0 = own[0], v1 = own[1], v2 = own[2], v3 = own[3];
  const unsigned v4 = own[4], v5 = own[5], v6 = own[6], v7 = own[7];
  const unsigned v8 = own[8], v9 = own[9], v10 = own[10], v11 = own[11];
  const unsigned v12 = own[12], v13 = own[13], v14 = own[14], v15 = own[15];
#endif
  unsigned state = i;
#pragma unroll 1
  for (int pick = 0; pick < picks; ++pick) {
    const unsigned index = state >> 28;
#if FORM == INDEXED
    const unsigned picked = values[index];
#else
    unsigned picked = 0;
    LINK(0, v0) LINK(1, v1) LINK(2, v2) LINK(3, v3)
    LINK(4, v4) LINK(5, v5) LINK(6, v6) LINK(7, V7)
    LINK(8, v8) LINK(9, v9) LINK(10, v10) LINK(11, v11)
    LINK(12, v12) LINK(13, v13) LINK(14, v14) LINK(15, v15)
#endif
    state = state * 0x9E3779B1u + picked;
  }
  y[i] = state;
}

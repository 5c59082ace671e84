// A kernel that keeps 96 words alive, to be built under a cap on its registers.
//
// Every index is a constant once the loops are unrolled, so the words want a register each. Each
// pass needs all of them from the pass before, and the number of passes arrives at run time, so
// under a cap the compiler can only spill. Fewer registers a thread let more threads run at once.
// IN_MEMORY rolls the main loop, which puts the words in memory: a second form, as a check.

#define WORDS 96

__kernel void register_cap(__global const uint* x, __global uint* y, uint n, int passes) {
  const uint i = get_global_id(0);
  if (i >= n) return;
  uint words[WORDS];
  uint state = x[i];
#pragma unroll
  for (int k = 0; k < WORDS; ++k) words[k] = state = state * 1664525u + 1013904223u;
#pragma unroll 1
  for (int pass = 0; pass < passes; ++pass) {
#if IN_MEMORY
#pragma unroll 1
#else
#pragma unroll
#endif
    for (int k = 0; k < WORDS; ++k) {
      words[k] = words[k] * 0x9E3779B1u + (words[(k + 1) % WORDS] >> 7);
    }
  }
#pragma unroll
  for (int k = 0; k < WORDS; ++k) state ^= words[k];
  y[i] = state;
}

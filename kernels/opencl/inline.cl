// A short helper, called 27 times in an unrolled loop: does the call cost registers or time?
//
// HELPER picks the form: 0 written out by hand, 1 a plain function, 2 always inlined, 3 never.
// Each step feeds the next and the last is stored, so the compiler can drop none of them. The
// arithmetic is on integers, so every form and both twins give the same bits.

#if HELPER == 2
#define INLINING inline __attribute__((always_inline))
#elif HELPER == 3
#define INLINING __attribute__((noinline))
#else
#define INLINING
#endif

#if HELPER != 0
static INLINING uint scramble(uint state, uint key, int shift) {
  return (state ^ (state >> shift)) * 0x9E3779B1u + key;
}
#endif

__kernel void inline_helper(__global const uint* x, __global uint* y, uint n, int rounds) {
  const uint i = get_global_id(0);
  if (i >= n) return;
  const uint key = x[i];
  uint state = i;
  // Kept rolled, so that every form has exactly 27 call sites.
#pragma unroll 1
  for (int pass = 0; pass < rounds; ++pass) {
#pragma unroll
    for (int shift = 1; shift <= 27; ++shift) {
#if HELPER == 0
      state = (state ^ (state >> shift)) * 0x9E3779B1u + key;
#else
      state = scramble(state, key, shift);
#endif
    }
  }
  y[i] = state;
}

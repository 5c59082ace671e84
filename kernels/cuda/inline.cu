// A short helper, called 27 times in an unrolled loop: does the call cost registers or time?
//
// HELPER picks the form: 0 written out by hand, 1 a plain function, 2 always inlined, 3 never.
// Each step feeds the next and the last is stored, so the compiler can drop none of them. The
// arithmetic is on integers, so every form and both twins give the same bits.

#if HELPER == 2
#define INLINING __forceinline__
#elif HELPER == 3
#define INLINING __noinline__
#else
#define INLINING
#endif

#if HELPER != 0
static __device__ INLINING unsigned scramble(unsigned state, unsigned key, int shift) {
  return (state ^ (state >> shift)) * 0x9E3779B1u + key;
}
#endif

extern "C" __global__ void inline_helper(const unsigned* x, unsigned* y, unsigned n, int rounds) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const unsigned key = x[i];
  unsigned state = i;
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

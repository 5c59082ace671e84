// A built-in function, a user's helper that does the same, and that helper's body written out.
//
// OPERATION picks the function and FORM the way it is written. Each result feeds the next argument,
// and the bounds and the key arrive at run time, so nothing can be folded. No step rounds, so every
// form and both twins give the same bits.

#define CLAMP 1
#define ROTATE 2
#define MUL_HI 3

#if OPERATION == CLAMP
// With the top two bits clear, any word is a finite float below 2.
#define BUILT_IN(a) as_uint(clamp(as_float(a >> 2), low, high))
#define BOUNDED(value) (value < low ? low : value > high ? high : value)
#define WRITTEN_OUT(a) as_uint(BOUNDED(as_float(a >> 2)))
#elif OPERATION == ROTATE
#define BUILT_IN(a) rotate(a, key)
#define WRITTEN_OUT(a) ((a << (key & 31)) | (a >> (-key & 31)))
#elif OPERATION == MUL_HI
#define BUILT_IN(a) mul_hi(a, key)
#define WRITTEN_OUT(a) (uint)((ulong)a * key >> 32)
#endif

#if FORM == 0
#define APPLY(a) BUILT_IN(a)
#elif FORM == 1
static uint helper(uint a, uint key, float low, float high) { return WRITTEN_OUT(a); }
#define APPLY(a) helper(a, key, low, high)
#else
#define APPLY(a) WRITTEN_OUT(a)
#endif

__kernel void builtin(__global const uint* x, __global uint* y, uint n, int passes, float low,
                      float high) {
  const uint i = get_global_id(0);
  if (i >= n) return;
  const uint key = x[i];
  uint state = i;
#pragma unroll 1
  for (int pass = 0; pass < passes; ++pass) {
#pragma unroll
    for (int use = 0; use < 16; ++use) {
      state = state * 0x9E3779B1u + key;
      state ^= APPLY(state) >> 1;
    }
  }
  y[i] = state;
}

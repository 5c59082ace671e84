// The reciprocal square root: built in, native, by the bit trick, and by dividing.
//
// `zero` is 0, which the compiler cannot know. Each result therefore feeds the next argument and
// all are computed, yet the output is that of one call, and its error is the form's own.

static float inverse_root(float x) {
#if FORM == 0
  return rsqrt(x);
#elif FORM == 1
  return native_rsqrt(x);
#elif FORM == 2
  // Halving and negating a float's bits does about the same to its logarithm.
  float root = as_float(0x5F37642F - (as_int(x) >> 1));
#pragma unroll
  for (int turn = 0; turn < NEWTON_STEPS; ++turn) root *= 1.5f - 0.5f * x * root * root;
  return root;
#else
  return 1.0f / sqrt(x);
#endif
}

__kernel void inverse_roots(__global const float* x, __global float* y, uint n, int passes,
                            float zero) {
  const uint i = get_global_id(0);
  if (i >= n) return;
  const float value = x[i];
  float root = 0.0f;
#pragma unroll 1
  for (int pass = 0; pass < passes; ++pass) {
#pragma unroll
    for (int use = 0; use < 16; ++use) root = inverse_root(value + zero * root);
  }
  y[i] = root;
}

// The reciprocal square root: built in, native, by the bit trick, and by dividing.
//
// `zero` is 0, which the compiler cannot know. Each result therefore feeds the next argument and
// all are computed, yet the output is that of one call, and its error is the form's own.

static __device__ float inverse_root(float x) {
#if FORM == 0
  return rsqrtf(x);
#elif FORM == 1
  // The bare instruction, without the built-in's care for subnormal inputs.
  float root;
  asm("rsqrt.approx.ftz.f32 %0, %1;" : "=f"(root) : "f"(x));
  return root;
#elif FORM == 2
  // Halving and negating a float's bits does about the same to its logarithm.
  float root = __int_as_float(0x5F37642F - (__float_as_int(x) >> 1));
#pragma unroll
  for (int turn = 0; turn < NEWTON_STEPS; ++turn) root *= 1.5f - 0.5f * x * root * root;
  return root;
#else
  return 1.0f / sqrtf(x);
#endif
}

extern "C" __global__ void inverse_roots(const float* x, float* y, unsigned n, int passes,
                                         float zero) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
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

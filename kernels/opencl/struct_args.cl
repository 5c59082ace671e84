// A struct of four float2 handed to a helper: by its members, by value, or by pointer.
//
// The helper finds a point on a cubic curve, and that point moves the curve for the next call, so
// no call can be dropped. Each pass halves what came before, so rounding errors fade and the twins
// agree closely. The stack size shows whether the struct went through memory.

#if INLINED
#define INLINING inline __attribute__((always_inline))
#else
#define INLINING __attribute__((noinline))
#endif

typedef struct {
  float2 a, b, c, d;
} Curve;

#define CUBIC(a, b, c, d) \
  ((1 - t) * (1 - t) * ((1 - t) * (a) + 3 * t * (b)) + t * t * (3 * (1 - t) * (c) + t * (d)))

#if FORM == 0
static INLINING float2 point_on(float2 a, float2 b, float2 c, float2 d, float t) {
  return CUBIC(a, b, c, d);
}
#define PASSED(curve) curve.a, curve.b, curve.c, curve.d
#elif FORM == 1
static INLINING float2 point_on(Curve curve, float t) {
  return CUBIC(curve.a, curve.b, curve.c, curve.d);
}
#define PASSED(curve) curve
#else
static INLINING float2 point_on(const Curve* curve, float t) {
  return CUBIC(curve->a, curve->b, curve->c, curve->d);
}
#define PASSED(curve) &curve
#endif

__kernel void struct_args(__global const float2* x, __global float2* y, uint n, int passes,
                          float t) {
  const uint i = get_global_id(0);
  if (i >= n) return;
  float2 push = x[i];
  Curve curve = {push, push, push, push};
#pragma unroll 1
  for (int pass = 0; pass < passes; ++pass) {
    const float2 point = point_on(PASSED(curve), t);
    // A quarter turn, so that the curve never comes to rest.
    push = (float2)(-push.y, push.x);
    curve.a = curve.b;
    curve.b = curve.c;
    curve.c = curve.d;
    curve.d = 0.5f * point + push;
  }
  y[i] = curve.d;
}

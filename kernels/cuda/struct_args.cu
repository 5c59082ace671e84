// A struct of four float2 handed to a helper: by its members, by value, or by reference.
//
// The helper finds a point on a cubic curve, and that point moves the curve for the next call, so
// no call can be dropped. Each pass halves what came before, so rounding errors fade and the twins
// agree closely. The stack size shows whether the struct went through memory.

#if INLINED
#define INLINING __forceinline__
#else
#define INLINING __noinline__
#endif

struct Curve {
  float2 a, b, c, d;
};

#define CUBIC(a, b, c, d) \
  ((1 - t) * (1 - t) * ((1 - t) * (a) + 3 * t * (b)) + t * t * (3 * (1 - t) * (c) + t * (d)))
#define POINT(a, b, c, d) make_float2(CUBIC(a.x, b.x, c.x, d.x), CUBIC(a.y, b.y, c.y, d.y))

#if FORM == 0
static __device__ INLINING float2 point_on(float2 a, float2 b, float2 c, float2 d, float t) {
  return POINT(a, b, c, d);
}
#define PASSED(curve) curve.a, curve.b, curve.c, curve.d
#elif FORM == 1
static __device__ INLINING float2 point_on(Curve curve, float t) {
  return POINT(curve.a, curve.b, curve.c, curve.d);
}
#define PASSED(curve) curve
#else
static __device__ INLINING float2 point_on(const Curve& curve, float t) {
  return POINT(curve.a, curve.b, curve.c, curve.d);
}
#define PASSED(curve) curve
#endif

extern "C" __global__ void struct_args(const float2* x, float2* y, unsigned n, int passes,
                                       float t) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float2 push = x[i];
  Curve curve = {push, push, push, push};
#pragma unroll 1
  for (int pass = 0; pass < passes; ++pass) {
    const float2 point = point_on(PASSED(curve), t);
    // A quarter turn, so that the curve never comes to rest.
    push = make_float2(-push.y, push.x);
    curve.a = curve.b;
    curve.b = curve.c;
    curve.c = curve.d;
    curve.d = make_float2(0.5f * point.x + push.x, 0.5f * point.y + push.y);
  }
  y[i] = curve.d;
}

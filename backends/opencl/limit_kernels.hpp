// The kernels that measure a device's limits, in OpenCL C.
#pragma once

namespace xrun::opencl {

constexpr const char* limit_kernels = R"(
#pragma OPENCL FP_CONTRACT ON

// A CPU needs vectors as wide as its registers, and a GPU none. A CPU also reads best in order.
#if defined(__AVX512F__)
typedef float16 floats;
#define DOUBLES double8
#elif defined(__AVX__)
typedef float8 floats;
#define DOUBLES double4
#else
typedef float4 floats;
#define DOUBLES double2
#endif

__kernel void xrun_read(__global uint4* zeros) {
#if defined(__x86_64__) || defined(__aarch64__)
  const size_t first = get_global_id(0) * 4, stride = 1;
#else
  const size_t stride = get_local_size(0), first = get_group_id(0) * stride * 4 + get_local_id(0);
#endif
  __global const uint4* own = zeros + first;
  const uint4 value = own[0] | own[stride] | own[2 * stride] | own[3 * stride];
  if ((value.x | value.y | value.z | value.w) != 0) zeros[0].x = 0;
}

__kernel void xrun_copy(__global uint4* data, ulong half_count) {
  data[half_count + get_global_id(0)] = data[get_global_id(0)];
}

// Twelve chains of multiply-adds that do not wait for each other. Their sum is never negative, but
// the compiler cannot know that.
#define EACH(DO) DO(0) DO(1) DO(2) DO(3) DO(4) DO(5) DO(6) DO(7) DO(8) DO(9) DO(10) DO(11)
#define START(k) x##k = start + k,
#define STEP(k) x##k = x##k * factor + factor;
#define ADD(k) +x##k
#define MULTIPLY_AND_ADD(Vector, Real)                                        \
  const Vector factor = (Real)1 / steps, start = ((__global Vector*)out)[1 + get_local_id(0) % 2]; \
  Vector EACH(START) sum;                                                     \
  for (uint step = 0; step < steps; step += 4) {                              \
    EACH(STEP) EACH(STEP) EACH(STEP) EACH(STEP)                               \
  }                                                                           \
  sum = EACH(ADD);                                                            \
  if (any(sum < 0)) out[1] = 1;                                               \
  if (get_global_id(0) == 0) out[0] = 2 * 12 * vec_step(Vector);

__kernel void xrun_f32(__global uint* out, uint steps) { MULTIPLY_AND_ADD(floats, float) }

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
__kernel void xrun_f64(__global uint* out, uint steps) { MULTIPLY_AND_ADD(DOUBLES, double) }
#else
__kernel void xrun_f64(__global uint* out, uint steps) { out[0] = 0; }
#endif
)";

}  // namespace xrun::opencl

// y[i] is the sum of TAPS values from x[i] on, each weighed by the filter.

__kernel void with_global_filter(__global const float* x, __global const float* filter,
                                 __global float* y, int n) {
  const int i = get_global_id(0);
  if (i >= n) return;
  float sum = 0;
#pragma unroll
  for (int k = 0; k < TAPS; ++k) sum += x[i + k] * filter[k];
  y[i] = sum;
}

__kernel void with_constant_filter(__global const float* x, __constant float* filter,
                                   __global float* y, int n) {
  const int i = get_global_id(0);
  if (i >= n) return;
  float sum = 0;
#pragma unroll
  for (int k = 0; k < TAPS; ++k) sum += x[i + k] * filter[k];
  y[i] = sum;
}

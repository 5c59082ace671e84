// y[i] is the sum of TAPS values from x[i] on, each weighed by the filter.

__global__ void with_global_filter(const float* x, const float* filter, float* y, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float sum = 0;
#pragma unroll
  for (int k = 0; k < TAPS; ++k) sum += x[i + k] * filter[k];
  y[i] = sum;
}

// xrun fills this from the argument of the same name.
__constant__ float filter[TAPS];

__global__ void with_constant_filter(const float* x, float* y, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float sum = 0;
#pragma unroll
  for (int k = 0; k < TAPS; ++k) sum += x[i + k] * filter[k];
  y[i] = sum;
}

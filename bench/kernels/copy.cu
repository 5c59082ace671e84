// So quick that nearly all of a run's time is the host's.
extern "C" __global__ void copy(const float4* x, float4* y) {
  const unsigned i = blockIdx.x * block_size_x + threadIdx.x;
  y[i] = x[i];
}

// Counts how often each byte occurs in x.

__global__ void count_in_global(const unsigned char* x, unsigned* bins, unsigned n) {
  const unsigned first = blockIdx.x * blockDim.x + threadIdx.x, threads = gridDim.x * blockDim.x;
  for (unsigned i = first; i < n; i += threads) atomicAdd(&bins[x[i]], 1u);
}

// Each block counts by itself, and adds to each global bin once.
__global__ void count_in_shared(const unsigned char* x, unsigned* bins, unsigned n) {
  __shared__ unsigned own[256];
  const unsigned first = blockIdx.x * blockDim.x + threadIdx.x, threads = gridDim.x * blockDim.x;
  for (unsigned bin = threadIdx.x; bin < 256; bin += blockDim.x) own[bin] = 0;
  __syncthreads();
  for (unsigned i = first; i < n; i += threads) atomicAdd(&own[x[i]], 1u);
  __syncthreads();
  for (unsigned bin = threadIdx.x; bin < 256; bin += blockDim.x) {
    if (own[bin] > 0) atomicAdd(&bins[bin], own[bin]);
  }
}

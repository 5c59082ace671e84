// Packs the values of x below a limit into `kept`, in any order, and counts them in `length`.

__global__ void reserve_per_value(const float* x, float* kept, unsigned* length, float limit,
                                  unsigned n) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && x[i] < limit) kept[atomicAdd(length, 1u)] = x[i];
}

// Threads take places within their block, and one of them reserves room for all.
__global__ void reserve_per_block(const float* x, float* kept, unsigned* length, float limit,
                                  unsigned n) {
  __shared__ unsigned taken;
  __shared__ unsigned start;
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const bool keep = i < n && x[i] < limit;
  if (threadIdx.x == 0) taken = 0;
  __syncthreads();
  const unsigned place = keep ? atomicAdd(&taken, 1u) : 0;
  __syncthreads();
  if (threadIdx.x == 0) start = atomicAdd(length, taken);
  __syncthreads();
  if (keep) kept[start + place] = x[i];
}

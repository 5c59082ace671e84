// Each block sums its share of x into one value. The block's size is a power of two.

__global__ void reduce(const int* x, int* block_sums, unsigned n) {
  extern __shared__ int sums[];
  const unsigned lane = threadIdx.x, threads = gridDim.x * blockDim.x;
  int sum = 0;
  for (unsigned i = blockIdx.x * blockDim.x + lane; i < n; i += threads) sum += x[i];
  sums[lane] = sum;
  __syncthreads();
  for (unsigned active = blockDim.x / 2; active > 0; active /= 2) {
    if (lane < active) sums[lane] += sums[lane + active];
    __syncthreads();
  }
  if (lane == 0) block_sums[blockIdx.x] = sums[0];
}

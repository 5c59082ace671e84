// y = a * x for a sparse matrix in the CSR format: a thread for each row, and a team for each.

__global__ void by_thread(const int* starts, const int* columns, const float* values,
                          const float* x, float* y, int n) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= n) return;
  float sum = 0;
  for (int k = starts[row]; k < starts[row + 1]; ++k) sum += values[k] * x[columns[k]];
  y[row] = sum;
}

#ifdef TEAM
// Each member sums every TEAM-th term of the row, and the first adds up their sums.
__global__ void by_team(const int* starts, const int* columns, const float* values, const float* x,
                        float* y, int n) {
  __shared__ float sums[128];
  const int row = (blockIdx.x * blockDim.x + threadIdx.x) / TEAM;
  const int me = threadIdx.x, member = me % TEAM;
  float sum = 0;
  if (row < n) {
    for (int k = starts[row] + member; k < starts[row + 1]; k += TEAM)
      sum += values[k] * x[columns[k]];
  }
  sums[me] = sum;
  __syncthreads();
  if (row >= n || member != 0) return;
  for (int other = 1; other < TEAM; ++other) sum += sums[me + other];
  y[row] = sum;
}
#endif

// y is x transposed. A block of 32 x 8 threads moves a square of 32 x 32 values.

// Neighbouring threads read neighbouring values, and write values a whole row apart.
__global__ void direct(const float* x, float* y, int rows, int columns) {
  const int left = blockIdx.x * 32, top = blockIdx.y * 32;
  const int lane = threadIdx.x;
  for (int line = threadIdx.y; line < 32; line += 8) {
    if (top + line < rows && left + lane < columns) {
      y[(left + lane) * rows + top + line] = x[(top + line) * columns + left + lane];
    }
  }
}

// The square is turned in shared memory. With no padding, a column of it lies in one bank.
__global__ void tiled(const float* x, float* y, int rows, int columns) {
  __shared__ float tile[32][32 + PADDING];
  const int left = blockIdx.x * 32, top = blockIdx.y * 32;
  const int lane = threadIdx.x;
  for (int line = threadIdx.y; line < 32; line += 8) {
    if (top + line < rows && left + lane < columns) {
      tile[line][lane] = x[(top + line) * columns + left + lane];
    }
  }
  __syncthreads();
  for (int line = threadIdx.y; line < 32; line += 8) {
    if (left + line < columns && top + lane < rows) {
      y[(left + line) * rows + top + lane] = tile[lane][line];
    }
  }
}

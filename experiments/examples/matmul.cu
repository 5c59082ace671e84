// c = a * b for square row-major matrices: straight from global memory, and through shared tiles.

__global__ void naive(const float* a, const float* b, float* c, int n) {
  const int column = blockIdx.x * blockDim.x + threadIdx.x;
  const int row = blockIdx.y * blockDim.y + threadIdx.y;
  if (row >= n || column >= n) return;
  float sum = 0;
  for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}

#ifdef TILE
#define SIDE (TILE / WORK)

// A block makes TILE x TILE results. Each thread keeps WORK x WORK of them in registers.
__global__ void __launch_bounds__(SIDE * SIDE)
    tiled(const float* a, const float* b, float* c, int n) {
  __shared__ float a_tile[TILE][TILE];
  __shared__ float b_tile[TILE][TILE];
  const int x = threadIdx.x, y = threadIdx.y;
  const int left = blockIdx.x * TILE, top = blockIdx.y * TILE;
  float sums[WORK][WORK] = {{0}};
  for (int start = 0; start < n; start += TILE) {
    for (int row = y; row < TILE; row += SIDE) {
      for (int column = x; column < TILE; column += SIDE) {
        a_tile[row][column] = a[(top + row) * n + start + column];
        b_tile[row][column] = b[(start + row) * n + left + column];
      }
    }
    __syncthreads();
#pragma unroll 4
    for (int k = 0; k < TILE; ++k) {
#pragma unroll
      for (int r = 0; r < WORK; ++r) {
#pragma unroll
        for (int s = 0; s < WORK; ++s) {
          sums[r][s] += a_tile[y + r * SIDE][k] * b_tile[k][x + s * SIDE];
        }
      }
    }
    __syncthreads();
  }
#pragma unroll
  for (int r = 0; r < WORK; ++r) {
#pragma unroll
    for (int s = 0; s < WORK; ++s) c[(top + y + r * SIDE) * n + left + x + s * SIDE] = sums[r][s];
  }
}
#endif

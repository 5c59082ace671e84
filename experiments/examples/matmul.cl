// c = a * b for square row-major matrices: straight from global memory, and through local tiles.

__kernel void naive(__global const float* a, __global const float* b, __global float* c, int n) {
  const int column = get_global_id(0);
  const int row = get_global_id(1);
  if (row >= n || column >= n) return;
  float sum = 0;
  for (int k = 0; k < n; ++k) sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}

#ifdef TILE
#define SIDE (TILE / WORK)

// A block makes TILE x TILE results. Each thread keeps WORK x WORK of them in registers.
__attribute__((reqd_work_group_size(SIDE, SIDE, 1)))
__kernel void tiled(__global const float* a, __global const float* b, __global float* c, int n) {
  __local float a_tile[TILE][TILE];
  __local float b_tile[TILE][TILE];
  const int x = get_local_id(0), y = get_local_id(1);
  const int left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;
  float sums[WORK][WORK] = {{0}};
  for (int start = 0; start < n; start += TILE) {
    for (int row = y; row < TILE; row += SIDE) {
      for (int column = x; column < TILE; column += SIDE) {
        a_tile[row][column] = a[(top + row) * n + start + column];
        b_tile[row][column] = b[(start + row) * n + left + column];
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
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
    barrier(CLK_LOCAL_MEM_FENCE);
  }
#pragma unroll
  for (int r = 0; r < WORK; ++r) {
#pragma unroll
    for (int s = 0; s < WORK; ++s) c[(top + y + r * SIDE) * n + left + x + s * SIDE] = sums[r][s];
  }
}
#endif

// c = a * b for row-major matrices, where a has k columns and b has n.

#define SIDE 16  // a block has SIDE x SIDE threads
#define DEPTH SIDE  // columns of a, and rows of b, that are in local memory at a time
#define WORK (TILE / SIDE)

// A block makes TILE x TILE results. Each thread keeps WORK x WORK of them in registers.
__attribute__((reqd_work_group_size(SIDE, SIDE, 1)))
__kernel void tiled(__global const float* a, __global const float* b, __global float* c, int n,
                    int k) {
  __local float a_tile[TILE][DEPTH];
  __local float b_tile[DEPTH][TILE];
  const int x = get_local_id(0), y = get_local_id(1);
  const int left = get_group_id(0) * TILE, top = get_group_id(1) * TILE;
  float sums[WORK][WORK] = {{0}};
  for (int start = 0; start < k; start += DEPTH) {
#pragma unroll
    for (int r = 0; r < WORK; ++r) {
      a_tile[y + r * SIDE][x] = a[(top + y + r * SIDE) * k + start + x];
      b_tile[y][x + r * SIDE] = b[(start + y) * n + left + x + r * SIDE];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll
    for (int j = 0; j < DEPTH; ++j) {
#pragma unroll
      for (int r = 0; r < WORK; ++r) {
#pragma unroll
        for (int s = 0; s < WORK; ++s) {
          sums[r][s] += a_tile[y + r * SIDE][j] * b_tile[j][x + s * SIDE];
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

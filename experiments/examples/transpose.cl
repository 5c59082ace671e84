// y is x transposed. A block of 32 x 8 threads moves a square of 32 x 32 values.

// Neighbouring threads read neighbouring values, and write values a whole row apart.
__kernel void direct(__global const float* x, __global float* y, int rows, int columns) {
  const int left = get_group_id(0) * 32, top = get_group_id(1) * 32;
  const int lane = get_local_id(0);
  for (int line = get_local_id(1); line < 32; line += 8) {
    if (top + line < rows && left + lane < columns) {
      y[(left + lane) * rows + top + line] = x[(top + line) * columns + left + lane];
    }
  }
}

// The square is turned in local memory. With no padding, a column of it lies in one bank.
__kernel void tiled(__global const float* x, __global float* y, int rows, int columns) {
  __local float tile[32][32 + PADDING];
  const int left = get_group_id(0) * 32, top = get_group_id(1) * 32;
  const int lane = get_local_id(0);
  for (int line = get_local_id(1); line < 32; line += 8) {
    if (top + line < rows && left + lane < columns) {
      tile[line][lane] = x[(top + line) * columns + left + lane];
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int line = get_local_id(1); line < 32; line += 8) {
    if (left + line < columns && top + lane < rows) {
      y[(left + line) * rows + top + lane] = tile[lane][line];
    }
  }
}

// y = a * x for a sparse matrix in the CSR format: a thread for each row, and a team for each.

__kernel void by_thread(__global const int* starts, __global const int* columns,
                        __global const float* values, __global const float* x, __global float* y,
                        int n) {
  const int row = get_global_id(0);
  if (row >= n) return;
  float sum = 0;
  for (int k = starts[row]; k < starts[row + 1]; ++k) sum += values[k] * x[columns[k]];
  y[row] = sum;
}

#ifdef TEAM
// Each member sums every TEAM-th term of the row, and the first adds up their sums.
__kernel void by_team(__global const int* starts, __global const int* columns,
                      __global const float* values, __global const float* x, __global float* y,
                      int n) {
  __local float sums[128];
  const int row = get_global_id(0) / TEAM;
  const int me = get_local_id(0), member = me % TEAM;
  float sum = 0;
  if (row < n) {
    for (int k = starts[row] + member; k < starts[row + 1]; k += TEAM)
      sum += values[k] * x[columns[k]];
  }
  sums[me] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (row >= n || member != 0) return;
  for (int other = 1; other < TEAM; ++other) sum += sums[me + other];
  y[row] = sum;
}
#endif

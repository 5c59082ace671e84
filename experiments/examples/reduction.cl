// Each block sums its share of x into one value. The block's size is a power of two.

__kernel void reduce(__global const int* x, __global int* block_sums, unsigned n,
                     __local int* sums) {
  const unsigned lane = get_local_id(0), threads = get_global_size(0);
  int sum = 0;
  for (unsigned i = get_global_id(0); i < n; i += threads) sum += x[i];
  sums[lane] = sum;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (unsigned active = get_local_size(0) / 2; active > 0; active /= 2) {
    if (lane < active) sums[lane] += sums[lane + active];
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (lane == 0) block_sums[get_group_id(0)] = sums[0];
}

// Counts how often each byte occurs in x.

__kernel void count_in_global(__global const unsigned char* x, __global unsigned* bins,
                              unsigned n) {
  const unsigned first = get_global_id(0), threads = get_global_size(0);
  for (unsigned i = first; i < n; i += threads) atomic_add(&bins[x[i]], 1u);
}

// Each block counts by itself, and adds to each global bin once.
__kernel void count_in_shared(__global const unsigned char* x, __global unsigned* bins,
                              unsigned n) {
  __local unsigned own[256];
  const unsigned first = get_global_id(0), threads = get_global_size(0);
  for (unsigned bin = get_local_id(0); bin < 256; bin += get_local_size(0)) own[bin] = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  for (unsigned i = first; i < n; i += threads) atomic_add(&own[x[i]], 1u);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (unsigned bin = get_local_id(0); bin < 256; bin += get_local_size(0)) {
    if (own[bin] > 0) atomic_add(&bins[bin], own[bin]);
  }
}

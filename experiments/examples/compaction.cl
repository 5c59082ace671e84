// Packs the values of x below a limit into `kept`, in any order, and counts them in `length`.

__kernel void reserve_per_value(__global const float* x, __global float* kept,
                                __global unsigned* length, float limit, unsigned n) {
  const unsigned i = get_global_id(0);
  if (i < n && x[i] < limit) kept[atomic_add(length, 1u)] = x[i];
}

// Threads take places within their block, and one of them reserves room for all.
__kernel void reserve_per_block(__global const float* x, __global float* kept,
                                __global unsigned* length, float limit, unsigned n) {
  __local unsigned taken;
  __local unsigned start;
  const unsigned i = get_global_id(0);
  const bool keep = i < n && x[i] < limit;
  if (get_local_id(0) == 0) taken = 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  const unsigned place = keep ? atomic_add(&taken, 1u) : 0;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_local_id(0) == 0) start = atomic_add(length, taken);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (keep) kept[start + place] = x[i];
}

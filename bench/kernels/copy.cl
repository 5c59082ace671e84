// So quick that nearly all of a run's time is the host's.
__kernel void copy(__global const float4* x, __global float4* y) {
  const uint i = get_group_id(0) * block_size_x + get_local_id(0);
  y[i] = x[i];
}

// Ordinary work whose time is set by `rounds`. UNROLL and COPY give builds of their own, and `tag`
// gives launches of their own, so that xrun cannot know two cases to be the same code.
__kernel void work(__global const uint* x, __global uint* y, int rounds, int tag) {
  const uint i = get_group_id(0) * block_size_x + get_local_id(0);
  uint value = x[i];
#pragma unroll UNROLL
  for (int round = 0; round < rounds; ++round) value = (value ^ (value >> 13)) * 2654435761u + round;
  y[i] = tag == -1 - COPY ? 0 : value;
}

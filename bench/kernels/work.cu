// Ordinary work whose time is set by `rounds`. UNROLL and COPY give builds of their own, and `tag`
// gives launches of their own, so that xrun cannot know two cases to be the same code.
constexpr int unroll = UNROLL;

extern "C" __global__ void work(const unsigned* x, unsigned* y, int rounds, int tag) {
  const unsigned i = blockIdx.x * block_size_x + threadIdx.x;
  unsigned value = x[i];
#pragma unroll unroll
  for (int round = 0; round < rounds; ++round) value = (value ^ (value >> 13)) * 2654435761u + round;
  y[i] = tag == -1 - COPY ? 0 : value;
}

// Counting leading zeros: the built-in, and three forms of reading them from a float's exponent.
//
// Each thread takes `span` inputs in a row, and on a GPU the threads cover all 2^32 between them.
// A sum of running sums weighs each result by its place, so one wrong result changes the output,
// at the price of two additions an input. The first threads also store the result for one edge
// case each, which makes a wrong form easy to read.

static __device__ unsigned leading_zeros(unsigned x) {
#if FORM == 0
  return __clz(x);
#elif FORM == 1
  // As it circulates. It forgets the exponent's bias of 127, so it gives -96 for 1.
  return 31 - (__float_as_uint((float)x) >> 23);
#elif FORM == 2
  // Still wrong for 0, and from 0x1FFFFFF on wherever the conversion rounds up to a power of two.
  return 158 - (__float_as_uint((float)x) >> 23);
#else
  // Clearing the bit below the top one stops that rounding, and the cap mends 0.
  return min(158 - (__float_as_uint((float)(x & ~(x >> 1))) >> 23), 32u);
#endif
}

extern "C" __global__ void count_zeros(const unsigned* edges, unsigned* zeros, unsigned* checksums,
                                       unsigned edge_count, unsigned n, unsigned stride,
                                       unsigned span) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  if (i < edge_count) zeros[i] = leading_zeros(edges[i]);
  unsigned x = i * stride;
  unsigned sum = 0;
  unsigned checksum = 0;
  // Kept rolled, so that the kernel has exactly 17 uses: 16 here and one above.
#pragma unroll 1
  for (unsigned done = 0; done < span; done += 16) {
#pragma unroll
    for (int use = 0; use < 16; ++use) {
      sum += leading_zeros(x++);
      checksum += sum;
    }
  }
  checksums[i] = checksum;
}

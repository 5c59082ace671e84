// Six probes of a 16 KB bit vector in shared memory: does it pay to leave at the first hit?
//
// A key is found if any of its probes hits a set bit, so `break` never changes the answer. The bits
// arrive at run time, so the compiler cannot tell how often it is taken. The probe is the kernel's
// only load from shared memory, so those loads count the copies of the loop's body. Threads that
// run in step leave the loop only when the last of them does.

#define WORDS 4096

extern "C" __global__ void early_exit(const unsigned* bits, const unsigned* x, unsigned* y,
                                      unsigned n, int keys) {
  __shared__ unsigned words[WORDS];
  for (unsigned k = threadIdx.x; k < WORDS; k += blockDim.x) words[k] = bits[k];
  __syncthreads();

  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  unsigned key = x[i];
  unsigned checksum = i;
#pragma unroll 1
  for (int done = 0; done < keys; ++done) {
    key = key * 1664525u + 1013904223u;
    unsigned hash = key;
    unsigned found = 0;
#if ROLLED
#pragma unroll 1
#endif
    for (int probe = 0; probe < 6; ++probe) {
      hash = hash * 0x9E3779B1u + key;
      found |= (words[hash >> 20] >> ((hash >> 15) & 31)) & 1;
#if BREAK
      if (found) break;
#endif
    }
    checksum = checksum * 3 + found;
  }
  y[i] = checksum;
}

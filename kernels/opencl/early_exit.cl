// Six probes of a 16 KB bit vector in shared memory: does it pay to leave at the first hit?
//
// A key is found if any of its probes hits a set bit, so `break` never changes the answer. The bits
// arrive at run time, so the compiler cannot tell how often it is taken. The probe is the kernel's
// only load from shared memory, so those loads count the copies of the loop's body. Threads that
// run in step leave the loop only when the last of them does.

#define WORDS 4096

__kernel void early_exit(__global const uint* bits, __global const uint* x, __global uint* y,
                         uint n, int keys) {
  __local uint words[WORDS];
  for (uint k = get_local_id(0); k < WORDS; k += get_local_size(0)) words[k] = bits[k];
  barrier(CLK_LOCAL_MEM_FENCE);

  const uint i = get_global_id(0);
  if (i >= n) return;
  uint key = x[i];
  uint checksum = i;
#pragma unroll 1
  for (int done = 0; done < keys; ++done) {
    key = key * 1664525u + 1013904223u;
    uint hash = key;
    uint found = 0;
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

// Takes a known time: one thread waits on the device's own nanosecond clock.
__device__ unsigned long long now() {
  unsigned long long time;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(time) : : "memory");
  return time;
}

extern "C" __global__ void spin(unsigned* done, unsigned ns) {
  const unsigned long long start = now();
  *done = 1;  // while it waits, or the way to memory would add to its time
  while (now() - start < ns) {
  }
}

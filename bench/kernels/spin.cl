// Takes a known time: one thread waits on the device's own nanosecond clock. NVIDIA only.
ulong now(void) {
  ulong time;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(time) : : "memory");
  return time;
}

__kernel void spin(__global uint* done, uint ns) {
  const ulong start = now();
  *done = 1;  // while it waits, or the way to memory would add to its time
  while (now() - start < ns) {
  }
}

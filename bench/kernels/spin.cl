// Takes a known time: one thread waits on the device's own nanosecond clock. NVIDIA only.
ulong now(void) {
  ulong time;
  asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(time));
  return time;
}

__kernel void spin(__global uint* done, uint ns) {
  const ulong start = now();
  while (now() - start < ns) {
  }
  *done = 1;
}

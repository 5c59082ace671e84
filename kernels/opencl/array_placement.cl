// An array of SIZE words for each thread: when does it live in registers, and when in memory?
//
// Every form does the same work, and differs only in how it names an element. Each pass updates
// every element from the ones before it, and the number of passes arrives at run time, so the whole
// array stays alive. `zero` is 0, which the compiler cannot know: it makes a run-time index that
// still visits the same elements. The stack size shows what did not stay in registers.

#define CONSTANT 1
#define UNROLLED 2
#define ROLLED 3
#define RUN_TIME 4
#define SHARED_SLICE 5

// EACH(F) writes out F(0) to F(SIZE - 1), with no loop for the compiler to judge.
#define EACH_4(F, k) F(k) F(k + 1) F(k + 2) F(k + 3)
#define EACH_16(F, k) EACH_4(F, k) EACH_4(F, k + 4) EACH_4(F, k + 8) EACH_4(F, k + 12)
#define EACH_48(F, k) EACH_16(F, k) EACH_16(F, k + 16) EACH_16(F, k + 32)
#define EACH_100(F, k) EACH_48(F, k) EACH_48(F, k + 48) EACH_4(F, k + 96)
#define EACH_300(F, k) EACH_100(F, k) EACH_100(F, k + 100) EACH_100(F, k + 200)
#define PASTE(a, b) a##b
#define EACH_OF(size, F) PASTE(EACH_, size)(F, 0)
#define EACH(F) EACH_OF(SIZE, F)

#if FORM == SHARED_SLICE
// Neighbouring threads hold neighbouring words, so no index can cause a bank conflict.
#define ELEMENT(k) slices[k][get_local_id(0)]
#else
#define ELEMENT(k) array[k]
#endif

#define FILL(k) ELEMENT(k) = carry = carry * 1664525u + 1013904223u;
#define UPDATE(k) carry ^= (ELEMENT(k) = ELEMENT(k) * 0x9E3779B1u + carry) >> 7;
#define UPDATE_FROM_FIRST(k) UPDATE(first + k)

__kernel void array_placement(__global const uint* x, __global uint* y, uint n, int passes,
                              uint zero) {
#if FORM == SHARED_SLICE
  __local uint slices[SIZE][BLOCK];
#else
  uint array[SIZE];
#endif
  const uint i = get_global_id(0);
  if (i >= n) return;
  uint carry = x[i];
  EACH(FILL)
#pragma unroll 1
  for (int pass = 0; pass < passes; ++pass) {
#if FORM == CONSTANT
    EACH(UPDATE)
#elif FORM == UNROLLED
#pragma unroll
    for (int k = 0; k < SIZE; ++k) UPDATE(k)
#elif FORM == ROLLED
#pragma unroll 1
    for (int k = 0; k < SIZE; ++k) UPDATE(k)
#else
    const int first = carry & zero;
    EACH(UPDATE_FROM_FIRST)
#endif
  }
  y[i] = carry;
}

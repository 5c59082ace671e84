// A loop of eight trips: left to the compiler, under each unroll pragma, and written out by hand.
//
// Each trip makes the kernel's only load, so the loads in the compiled code count the copies of the
// body. No address depends on an earlier trip, so an unrolled loop may start its loads together,
// and needs a register for each. With KNOWN off, the trip count arrives at run time.

// UNROLL is the pragma's factor, 0 for no pragma, or one of these.
#define FULL (-1)
#define BY_HAND (-2)

#if KNOWN
#define TRIPS 8
#else
#define TRIPS trips
#endif

#define TRIP(k) state = (state ^ table[(i + 32 * pass + 128 * (k)) & mask]) * 0x9E3779B1u

__kernel void unroll(__global const uint* table, __global uint* y, uint n, uint mask, int passes,
                     int trips) {
  const uint i = get_global_id(0);
  if (i >= n) return;
  uint state = i;
  // Kept rolled, so that only the inner loop can copy the body.
#pragma unroll 1
  for (int pass = 0; pass < passes; ++pass) {
#if UNROLL == BY_HAND
    TRIP(0);
    TRIP(1);
    TRIP(2);
    TRIP(3);
    TRIP(4);
    TRIP(5);
    TRIP(6);
    TRIP(7);
#else
#if UNROLL == FULL
#pragma unroll
#elif UNROLL == 1
#pragma unroll 1
#elif UNROLL == 2
#pragma unroll 2
#elif UNROLL == 4
#pragma unroll 4
#endif
    for (int k = 0; k < TRIPS; ++k) TRIP(k);
#endif
  }
  y[i] = state;
}

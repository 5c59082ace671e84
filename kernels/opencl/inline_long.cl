// A long helper, called from SITES places: is it better inlined or called?
//
// The helper is about 100 operations. Inlining copies them to every call site, and at some point
// the copies outgrow the instruction cache. Each call feeds the next and the last is stored, so the
// compiler can drop none of them. A macro writes the sites out, so no unrolling limit applies.

#if INLINED
#define INLINING inline __attribute__((always_inline))
#else
#define INLINING __attribute__((noinline))
#endif

#define ROTATED(value, bits) (((value) << (bits)) | ((value) >> (32 - (bits))))

static INLINING uint stir(uint a, uint b) {
  uint c = 0x61707865u;
  uint d = 0x3320646Eu;
#pragma unroll
  for (int turn = 0; turn < 8; ++turn) {
    a += b;
    d = ROTATED(d ^ a, 16);
    c += d;
    b = ROTATED(b ^ c, 12);
    a += b;
    d = ROTATED(d ^ a, 8);
    c += d;
    b = ROTATED(b ^ c, 7);
  }
  return a ^ b;
}

#define TIMES_4(code) code code code code
#define TIMES_16(code) TIMES_4(TIMES_4(code))
#define TIMES_32(code) TIMES_16(code code)
#define TIMES_64(code) TIMES_16(TIMES_4(code))
#define TIMES_128(code) TIMES_32(TIMES_4(code))
#define PASTE(a, b) a##b
#define TIMES(count, code) PASTE(TIMES_, count)(code)

__kernel void inline_long(__global const uint* x, __global uint* y, uint n, int passes) {
  const uint i = get_global_id(0);
  if (i >= n) return;
  const uint key = x[i];
  uint state = i;
#pragma unroll 1
  for (int pass = 0; pass < passes; ++pass) {
    TIMES(SITES, state = stir(state, key);)
  }
  y[i] = state;
}

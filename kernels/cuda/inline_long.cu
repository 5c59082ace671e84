// A long helper, called from SITES places: is it better inlined or called?
//
// The helper is about 100 operations. Inlining copies them to every call site, and at some point
// the copies outgrow the instruction cache. Each call feeds the next and the last is stored, so the
// compiler can drop none of them. A macro writes the sites out, so no unrolling limit applies.

#if INLINED
#define INLINING __forceinline__
#else
#define INLINING __noinline__
#endif

#define ROTATED(value, bits) (((value) << (bits)) | ((value) >> (32 - (bits))))

static __device__ INLINING unsigned stir(unsigned a, unsigned b) {
  unsigned c = 0x61707865u;
  unsigned d = 0x3320646Eu;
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

extern "C" __global__ void inline_long(const unsigned* x, unsigned* y, unsigned n, int passes) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  const unsigned key = x[i];
  unsigned state = i;
#pragma unroll 1
  for (int pass = 0; pass < passes; ++pass) {
    TIMES(SITES, state = stir(state, key);)
  }
  y[i] = state;
}

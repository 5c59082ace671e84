// c = a * b for square row-major matrices, with every choice left to a define. The spec says what
// each one means. n is a multiple of every tile, so nothing needs a bounds check.

#define THREADS (THREADS_X * THREADS_Y)
#define WORK_M (TILE_M / THREADS_Y)  // a thread keeps WORK_M x WORK_N sums in registers
#define WORK_N (TILE_N / THREADS_X)
#define LOADS_A (TILE_M * TILE_K / VECTOR_A / THREADS)  // a thread's loads for one tile
#define LOADS_B (TILE_K * TILE_N / VECTOR_B / THREADS)
#define BUFFERS (PREFETCH == 2 ? 2 : 1)

// Only unrolled loops keep arrays in registers. On a CPU they make PoCL's builds five times slower.
#if defined(__x86_64__) || defined(__aarch64__)
#define UNROLLED
#else
#define UNROLLED _Pragma("unroll")
#endif

// Threads take turns at runs of outputs. With runs of 2, the first of 8 has 0, 1, 16, 17, 32...
#define ROW(r) (((r) / RUN_M * THREADS_Y + y) * RUN_M + (r) % RUN_M)
#define COLUMN(s) (((s) / RUN_N * THREADS_X + x) * RUN_N + (s) % RUN_N)

// Transposed, a run of rows lies side by side, and the compiler reads it with one instruction.
#if TRANSPOSE_A
#define A_TILE(row, k) a_tiles[buffer][(k) * (TILE_M + PAD) + (row)]
#else
#define A_TILE(row, k) a_tiles[buffer][(row) * (TILE_K + PAD) + (k)]
#endif
#define B_TILE(k, column) b_tiles[buffer][(k) * TILE_N + (column)]

// Reads this thread's share of a tile into registers. Neighbouring threads read neighbours.
// A vector type promises an alignment, as vload4 does not, and so makes one load.
static inline void fetch(float* share, int loads, int width, __global const float* corner,
                         int columns, int n, int thread) {
  UNROLLED for (int i = 0; i < loads; ++i) {
    const uint at = (i * THREADS + thread) * width;
    __global const float* from = corner + at / columns * n + at % columns;
    if (width == 1) share[i] = *from;
    if (width == 2) vstore2(*(__global const float2*)from, i, share);
    if (width == 4) vstore4(*(__global const float4*)from, i, share);
  }
}

#define FETCH_TILES(start)                                                      \
  (fetch(a_share, LOADS_A, VECTOR_A, a + top * n + (start), TILE_K, n, thread), \
   fetch(b_share, LOADS_B, VECTOR_B, b + (start) * n + left, TILE_N, n, thread))

__attribute__((reqd_work_group_size(THREADS_X, THREADS_Y, 1)))
__kernel void tuned_matmul(__global const float* restrict a, __global const float* restrict b,
                           __global float* c, int n) {
  __local float a_tiles[BUFFERS][TILE_M * TILE_K + PAD * (TRANSPOSE_A ? TILE_K : TILE_M)]
      __attribute__((aligned(16)));
  __local float b_tiles[BUFFERS][TILE_K * TILE_N] __attribute__((aligned(16)));
  const int x = get_local_id(0), y = get_local_id(1), thread = y * THREADS_X + x;

  // Blocks go down a band of tiles before they go across, so that they find b's tiles in L2.
  const int band = get_group_id(1) / BAND * BAND, height = min(BAND, (int)get_num_groups(1) - band);
  const int place = (get_group_id(1) - band) * get_num_groups(0) + get_group_id(0);
  const int top = (band + place % height) * TILE_M, left = place / height * TILE_N;

  float sums[WORK_M][WORK_N] = {{0}};
  float a_share[LOADS_A * VECTOR_A], b_share[LOADS_B * VECTOR_B];
  if (PREFETCH) FETCH_TILES(0);
  for (int start = 0, buffer = 0; start < n; start += TILE_K, buffer = (buffer + 1) % BUFFERS) {
    if (!PREFETCH) FETCH_TILES(start);
    UNROLLED for (int i = 0; i < LOADS_A * VECTOR_A; ++i) {
      const uint at = (i / VECTOR_A * THREADS + thread) * VECTOR_A;
      A_TILE(at / TILE_K, at % TILE_K + i % VECTOR_A) = a_share[i];
    }
    UNROLLED for (int i = 0; i < LOADS_B * VECTOR_B; ++i) {
      b_tiles[buffer][(i / VECTOR_B * THREADS + thread) * VECTOR_B + i % VECTOR_B] = b_share[i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    // The next tiles arrive while these are multiplied.
    if (PREFETCH && start + TILE_K < n) FETCH_TILES(start + TILE_K);
#pragma unroll 1
    for (int first = 0; first < TILE_K; first += UNROLL) {
#pragma unroll
      for (int k = 0; k < UNROLL; ++k) {
        UNROLLED for (int r = 0; r < WORK_M; ++r) {
          UNROLLED for (int s = 0; s < WORK_N; ++s) {
            sums[r][s] += A_TILE(ROW(r), first + k) * B_TILE(first + k, COLUMN(s));
          }
        }
      }
    }
    // With two buffers, the next tiles do not overwrite the ones that other threads still read.
    if (BUFFERS == 1) barrier(CLK_LOCAL_MEM_FENCE);
  }
  UNROLLED for (int r = 0; r < WORK_M; ++r) {
    UNROLLED for (int s = 0; s < WORK_N; s += RUN_N) {
      __global float* to = c + (top + ROW(r)) * n + left + COLUMN(s);
      if (RUN_N == 1) *to = sums[r][s];
      if (RUN_N == 2) *(__global float2*)to = vload2(0, &sums[r][s]);
      if (RUN_N == 4) *(__global float4*)to = vload4(0, &sums[r][s]);
    }
  }
}

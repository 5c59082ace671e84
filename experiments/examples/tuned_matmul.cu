// c = a * b for square row-major matrices, with every choice left to a define. The spec says what
// each one means. n is a multiple of every tile, so nothing needs a bounds check.

#define THREADS (THREADS_X * THREADS_Y)
#define WORK_M (TILE_M / THREADS_Y)  // a thread keeps WORK_M x WORK_N sums in registers
#define WORK_N (TILE_N / THREADS_X)
#define LOADS_A (TILE_M * TILE_K / VECTOR_A / THREADS)  // a thread's loads for one tile
#define LOADS_B (TILE_K * TILE_N / VECTOR_B / THREADS)
#define BUFFERS (PREFETCH == 2 ? 2 : 1)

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

// The alignment makes a copy of this one load or store.
template <int WIDTH>
struct alignas(4 * WIDTH) Floats {
  float at[WIDTH];
};

// Reads this thread's share of a tile into registers. Neighbouring threads read neighbours.
template <int COLUMNS, int WIDTH, int LOADS>
__device__ void fetch(Floats<WIDTH> (&share)[LOADS], const float* corner, int n, int thread) {
#pragma unroll
  for (int i = 0; i < LOADS; ++i) {
    const unsigned at = (i * THREADS + thread) * WIDTH;
    share[i] = *reinterpret_cast<const Floats<WIDTH>*>(corner + at / COLUMNS * n + at % COLUMNS);
  }
}

__global__ void __launch_bounds__(THREADS, MIN_BLOCKS)
    tuned_matmul(const float* __restrict__ a, const float* __restrict__ b, float* c, int n) {
  __shared__ __align__(16) float a_tiles[BUFFERS][TILE_M * TILE_K +
                                                 PAD * (TRANSPOSE_A ? TILE_K : TILE_M)];
  __shared__ __align__(16) float b_tiles[BUFFERS][TILE_K * TILE_N];
  const int x = threadIdx.x, y = threadIdx.y, thread = y * THREADS_X + x;

  // Blocks go down a band of tiles before they go across, so that they find b's tiles in L2.
  const int band = blockIdx.y / BAND * BAND, height = min(BAND, gridDim.y - band);
  const int place = (blockIdx.y - band) * gridDim.x + blockIdx.x;
  const int top = (band + place % height) * TILE_M, left = place / height * TILE_N;

  float sums[WORK_M][WORK_N] = {};
  Floats<VECTOR_A> a_share[LOADS_A];
  Floats<VECTOR_B> b_share[LOADS_B];
  const auto fetch_tiles = [&](int start) {
    fetch<TILE_K>(a_share, a + top * n + start, n, thread);
    fetch<TILE_N>(b_share, b + start * n + left, n, thread);
  };
  if (PREFETCH) fetch_tiles(0);
  for (int start = 0, buffer = 0; start < n; start += TILE_K, buffer = (buffer + 1) % BUFFERS) {
    if (!PREFETCH) fetch_tiles(start);
#pragma unroll
    for (int i = 0; i < LOADS_A * VECTOR_A; ++i) {
      const unsigned at = (i / VECTOR_A * THREADS + thread) * VECTOR_A;
      A_TILE(at / TILE_K, at % TILE_K + i % VECTOR_A) = a_share[i / VECTOR_A].at[i % VECTOR_A];
    }
#pragma unroll
    for (int i = 0; i < LOADS_B; ++i) {
      reinterpret_cast<Floats<VECTOR_B>*>(b_tiles[buffer])[i * THREADS + thread] = b_share[i];
    }
    __syncthreads();
    // The next tiles arrive while these are multiplied.
    if (PREFETCH && start + TILE_K < n) fetch_tiles(start + TILE_K);
#pragma unroll 1
    for (int first = 0; first < TILE_K; first += UNROLL) {
#pragma unroll
      for (int k = 0; k < UNROLL; ++k) {
#pragma unroll
        for (int r = 0; r < WORK_M; ++r) {
#pragma unroll
          for (int s = 0; s < WORK_N; ++s) {
            sums[r][s] += A_TILE(ROW(r), first + k) * B_TILE(first + k, COLUMN(s));
          }
        }
      }
    }
    // With two buffers, the next tiles do not overwrite the ones that other threads still read.
    if (BUFFERS == 1) __syncthreads();
  }
#pragma unroll
  for (int r = 0; r < WORK_M; ++r) {
#pragma unroll
    for (int s = 0; s < WORK_N; s += RUN_N) {
      Floats<RUN_N> run;
#pragma unroll
      for (int i = 0; i < RUN_N; ++i) run.at[i] = sums[r][s + i];
      *reinterpret_cast<Floats<RUN_N>*>(c + (top + ROW(r)) * n + left + COLUMN(s)) = run;
    }
  }
}

# A space of millions of configurations, far too many to sweep, and a search through it.
question: How fast can a matrix product be made by choosing its defines?
kernel: {name: tuned_matmul, cuda: tuned_matmul.cu, opencl: tuned_matmul.cl}
params:
  n: 256 if vendor == "cpu" else 2048  # a multiple of every tile
defines:
  TILE_M: [32, 64, 128, 256]    # a block computes TILE_M rows and TILE_N columns of c
  TILE_N: [32, 64, 128, 256]
  TILE_K: [8, 16, 32]           # how many terms of each sum a block takes at a time
  THREADS_X: [8, 16, 32]
  THREADS_Y: [4, 8, 16, 32]
  RUN_M: [1, 2, 4]              # how many of a thread's rows are next to each other
  RUN_N: [1, 2, 4]              # the same for its columns
  VECTOR_A: [1, 2, 4]           # floats in one load from global memory
  VECTOR_B: [1, 2, 4]
  TRANSPOSE_A: [0, 1]           # 1 stores a's tile transposed in shared memory
  PAD: [0, 4]                   # floats after each row of a's tile, against bank conflicts
  UNROLL: [4, 8, 16]            # the unroll factor of the loop over a tile's terms
  PREFETCH: [0, 1, 2]           # 1 loads the next tiles early; 2 also doubles the shared buffers
  BAND: [1, 8]                  # rows of tiles that blocks work on together
  MIN_BLOCKS: [1, 2, 4]         # blocks that must fit on a multiprocessor, which caps registers
where:
  # A thread computes at least RUN_M rows and RUN_N columns, and at most 128 sums.
  - THREADS_Y * RUN_M <= TILE_M
  - THREADS_X * RUN_N <= TILE_N
  - TILE_M * TILE_N <= 128 * THREADS_X * THREADS_Y
  # Every thread loads a part of both tiles, and at most 64 floats in all.
  - THREADS_X * THREADS_Y * VECTOR_A <= TILE_M * TILE_K
  - THREADS_X * THREADS_Y * VECTOR_B <= TILE_N * TILE_K
  - (TILE_M + TILE_N) * TILE_K <= 64 * THREADS_X * THREADS_Y
  - UNROLL <= TILE_K
  # The tiles fit in 48 KiB.
  - >-
    ((TILE_M + TILE_N) * TILE_K + PAD * (TILE_K if TRANSPOSE_A else TILE_M))
    * (2 if PREFETCH == 2 else 1) * 4 <= 48 * 1024
  # With up to 256 threads on a multiprocessor, each gets all 255 registers, so a cap does nothing.
  - MIN_BLOCKS == 1 or 256 < MIN_BLOCKS * THREADS_X * THREADS_Y <= 1024
  # The sums take at most half of a multiprocessor's 65,536 registers.
  - MIN_BLOCKS * TILE_M * TILE_N <= 32768
baseline:
  defines: {TILE_M: 64, TILE_N: 64, TILE_K: 16, THREADS_X: 16, THREADS_Y: 16, RUN_M: 1, RUN_N: 1,
            VECTOR_A: 1, VECTOR_B: 1, TRANSPOSE_A: 0, PAD: 0, UNROLL: 4, PREFETCH: 0, BAND: 1,
            MIN_BLOCKS: 1}
search: {budget: 12}  # only 12 cases, for a quick try; raise it with --budget
launch: {grid: [n // TILE_N, n // TILE_M], block: [THREADS_X, THREADS_Y]}
# OpenCL C cannot ask for MIN_BLOCKS, so NVIDIA's compiler gets the equivalent register cap.
max_registers: >-
  min(255, 65536 // (MIN_BLOCKS * THREADS_X * THREADS_Y))
  if backend == "opencl" and vendor == "nvidia" else 0
args:
  - {name: a, type: f32, shape: [n, n]}
  - {name: b, type: f32, shape: [n, n]}
  - {name: c, type: f32, shape: [n, n], access: out, expected: {python: a @ b}}
  - {name: n, type: i32}
check: {abs: 5e-7 * n}  # the rounding error of a sum in f32 grows with its length
metrics: {flops: 2 * n**3}

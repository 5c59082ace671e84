# A sweep that `where` constrains, a 2-D launch, a NumPy reference, and GFLOP/s.
question: Which tile makes a matrix product fastest?
kernel: {name: naive, cuda: matmul.cu, opencl: matmul.cl}
params:
  n: 128 if vendor == "cpu" else 2048  # a multiple of every tile
variants:
  naive:
    launch: {threads: [n, n], block: [16, 16]}
    args: [a, b, c, n]
  tiled:
    kernel: tiled
    defines: {TILE: [16, 32, 64], WORK: [1, 2, 4, 8]}
    where:
      - 64 <= (TILE // WORK) ** 2 <= 256
      - vendor != "cpu" or TILE == 32
    launch: {grid: [n // TILE, n // TILE], block: [TILE // WORK, TILE // WORK]}
    args: [a, b, c, n]
args:
  - {name: a, type: f32, shape: [n, n]}
  - {name: b, type: f32, shape: [n, n]}
  - {name: c, type: f32, shape: [n, n], access: out, expected: {python: a @ b}}
  - {name: n, type: i32}
metrics: {flops: 2 * n**3}
claims:
  - says: The best tile beats the naive product
    test: faster(best(tiled), naive)
    when: on_device

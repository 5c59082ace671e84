# A sweep that `where` constrains, a 2-D launch, and GFLOP/s.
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
  # Both matrices are outer products of these, which no kernel is given. The reference then takes
  # n**2 steps, not n**3. The values are small and whole, so every order of summing is exact.
  - {name: u, type: i32, count: n, fill: {uniform: [1, 9]}}
  - {name: p, type: i32, count: n, fill: {uniform: [1, 9]}}
  - {name: q, type: i32, count: n, fill: {uniform: [1, 9]}}
  - {name: v, type: i32, count: n, fill: {uniform: [1, 9]}}
  - {name: a, type: f32, count: n * n, fill: "u[i // n] * p[i % n]"}
  - {name: b, type: f32, count: n * n, fill: "q[i // n] * v[i % n]"}
  - name: c
    type: f32
    count: n * n
    access: out
    expected: u[i // n] * v[i % n] * sum(p[k] * q[k] for k in range(n))
    check: {abs: 0}
  - {name: n, type: i32}
metrics: {flops: 2 * n**3}
claims:
  - says: The best tile beats the naive product
    test: faster(best(tiled), naive)
    when: on_device

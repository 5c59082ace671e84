# A tiled matrix product against cuBLAS and CLBlast, which host functions call.
question: How far is a tiled matrix product from the library's?
kernel: {name: tiled, cuda: gemm_library.cu, opencl: gemm_library.cl}
params:
  # c is m x n. Each size is a multiple of every tile. All differ, so swapping two fails the check.
  m: 128 if vendor == "cpu" else 2048
  n: 64 if vendor == "cpu" else 1024
  k: 192 if vendor == "cpu" else 3072
variants:
  library:
    host:
      name: library_gemm
      cuda: {file: gemm_cublas.cu, link: [cublas]}
      opencl: {file: gemm_clblast.c, link: [clblast]}
    args: [a, b, c, m, n, k]
  tiled:
    defines: {TILE: [32, 64, 128]}
    where: vendor != "cpu" or TILE == 32
    launch: {grid: [n // TILE, m // TILE], block: [16, 16]}
    args: [a, b, c, n, k]
args:
  # Both matrices are outer products of these, so the reference takes m * n steps, not m * n * k.
  # The values are small integers, so the sums are exact in any order.
  - {name: u, type: i32, count: m, fill: {uniform: [1, 9]}}
  - {name: p, type: i32, count: k, fill: {uniform: [1, 9]}}
  - {name: q, type: i32, count: k, fill: {uniform: [1, 9]}}
  - {name: v, type: i32, count: n, fill: {uniform: [1, 9]}}
  - {name: a, type: f32, count: m * k, fill: "u[i // k] * p[i % k]"}
  - {name: b, type: f32, count: k * n, fill: "q[i // n] * v[i % n]"}
  - name: c
    type: f32
    count: m * n
    access: out
    expected: u[i // n] * v[i % n] * sum(p[j] * q[j] for j in range(k))
    check: {abs: 0}
  - {name: m, type: i32}
  - {name: n, type: i32}
  - {name: k, type: i32}
metrics: {flops: 2 * m * n * k}
timing: {timeout: 240}  # CLBlast compiles its kernels in its first call, which is slow on a CPU
claims:
  - says: The library beats the best tile
    test: faster(library, best(tiled))
    when: on_device

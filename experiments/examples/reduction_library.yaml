# A sum in two launches against CUB's, which a host function calls. CUDA only.
question: How far is a two-pass sum from CUB's?
kernel: {name: reduce, cuda: reduction.cu}
params:
  n: 10_000_000
variants:
  library:
    host: {name: library_sum, cuda: reduction_cub.cu}
    args:
      - {name: storage, type: u8, count: 2**18, access: scratch}
      - {name: storage_bytes, type: u64, value: 2**18}
      - x
      - total
      - n
  two_pass:
    defines: {BLOCKS: [512, 1024, 4096]}
    launch: {block: 256}
    args:
      - {name: partial, type: i32, count: BLOCKS, access: scratch}
      - {name: blocks, type: u32, value: BLOCKS}
      - {name: sums, type: i32, count: 256, access: shared}
    steps:
      - {launch: {grid: BLOCKS}, args: [x, partial, n, sums]}
      - {launch: {grid: 1}, args: [partial, total, blocks, sums]}
args:
  # Integers, so that leaving out even one of ten million values fails the check.
  - {name: x, type: i32, count: n, fill: {uniform: [1, 100]}}
  - {name: total, type: i32, count: 1, access: out, expected: sum(x)}
  - {name: n, type: u32}
metrics: {bytes: 4 * n}
claims:
  - says: CUB beats the best two-pass sum
    test: faster(library, best(two_pass))
    when: on_device

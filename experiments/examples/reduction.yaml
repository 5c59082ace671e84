# Two launches timed as one case, a scratch buffer between them, and dynamic shared memory.
question: How many blocks should the first pass of a sum use?
kernel: {name: reduce, cuda: reduction.cu, opencl: reduction.cl}
params:
  n: 100_000 if vendor == "cpu" else 10_000_000
variants:
  one_block:
    launch: {grid: 1}
  two_pass:
    defines: {BLOCKS: [64, 512, 4096]}
    where: vendor != "cpu" or BLOCKS == 64
    args:
      - {name: partial, type: i32, count: BLOCKS, access: scratch}
      - {name: blocks, type: u32, value: BLOCKS}
    steps:
      - {launch: {grid: BLOCKS}, args: [x, partial, n, sums]}
      - {launch: {grid: 1}, args: [partial, total, blocks, sums]}
launch: {block: 256}
args:
  # Integers, so that leaving out even one of ten million values fails the check.
  - {name: x, type: i32, count: n, fill: {uniform: [1, 100]}}
  - {name: total, type: i32, count: 1, access: out, expected: sum(x)}
  - {name: n, type: u32}
  - {name: sums, type: i32, count: 256, access: shared}
metrics: {bytes: 4 * n}
claims:
  - says: A second launch costs a GPU less than idle multiprocessors do
    test: faster(two_pass, one_block)
    when: on_device and vendor != "cpu"

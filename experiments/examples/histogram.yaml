# Atomics into a buffer that starts at zero, and a param for how many bins the input hits.
question: Do private counts in shared memory speed a histogram up?
kernel: {cuda: histogram.cu, opencl: histogram.cl}
params:
  n: 2**16 if vendor == "cpu" else 2**22
  bins_hit: [4, 256]
variants:
  global_atomics: {kernel: count_in_global}
  shared_atomics: {kernel: count_in_shared}
launch: {threads: n // 32, block: 256}
args:
  - {name: x, type: u8, count: n, fill: {uniform: [0, bins_hit]}}
  # The kernel adds to it, so it is inout: xrun puts the zeros back before each launch.
  - {name: bins, type: u32, count: 256, access: inout, fill: 0, expected: "bincount(x, 256)"}
  - {name: n, type: u32}
metrics: {items: n}
claims:
  - says: Private counts are faster
    test: faster(shared_atomics, global_atomics)
    when: on_device

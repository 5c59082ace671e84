# An output whose length and order are only known once the kernel has run.
question: Is one atomic for each block faster than one for each value kept?
kernel: {cuda: compaction.cu, opencl: compaction.cl}
params:
  n: 2**16 if vendor == "cpu" else 2**22
variants:
  per_value: {kernel: reserve_per_value}
  per_block: {kernel: reserve_per_block}
launch: {threads: n, block: 256}
args:
  - {name: x, type: f32, count: n, fill: {uniform: [0, 1]}}
  - name: kept
    type: f32
    count: n
    access: out
    expected: "[value for value in x if value < limit]"  # a list may have up to 2**20 values
    check: {count: "length[0]", order: any, abs: 0}
  - name: length
    type: u32
    count: 1
    access: inout
    fill: 0
    expected: sum(value < limit for value in x)
  - {name: limit, type: f32, value: 0.1}
  - {name: n, type: u32}
metrics: {items: n}
claims:
  - says: Reserving for a whole block is faster
    test: faster(per_block, per_value)
    when: on_device

question: Is a chain of selects better than indexing a small array?
kernel:
  name: array_select
  cuda: ../kernels/cuda/array_select.cu
  opencl: ../kernels/opencl/array_select.cl
params:
  blocks: [16, 512, 8192]
  # Few blocks get more picks each, so that the launch is long enough to time.
  picks: 4096 if blocks < 1024 and vendor != "cpu" else 256
where: vendor != "cpu" or blocks == 16
defines: {SLIP: 0}
variants:
  indexed: {defines: {FORM: INDEXED}}
  multiply: {defines: {FORM: MULTIPLY}}
  multiply_24: {defines: {FORM: MULTIPLY_24}}
  mask: {defines: {FORM: MASK}}
  ternary: {defines: {FORM: TERNARY}}
  slip: {defines: {FORM: TERNARY, SLIP: 1}, expect: mismatch}
launch: {grid: blocks, block: 128}
args:
  - {name: x, type: u32, count: 128 * blocks + 15, fill: {uniform: [0, 2**24]}}
  - {name: y, type: u32, count: 128 * blocks, access: out}
  - {name: n, type: u32, value: 128 * blocks}
  - {name: picks, type: i32}
claims:
  - says: A chain avoids local memory
    test: >-
      max(multiply.stack_bytes, multiply_24.stack_bytes, mask.stack_bytes,
          ternary.stack_bytes) == 0
    when: vendor == "nvidia" and blocks == 16
  - says: The ternary is the fastest chain
    test: faster(ternary, multiply) and faster(ternary, multiply_24) and faster(ternary, mask)
    when: on_device
  - says: The 24-bit multiply beats the plain one
    test: faster(multiply_24, multiply)
    when: on_device
  - says: The chain's extra registers lower occupancy
    test: ternary.registers > indexed.registers and ternary.occupancy < indexed.occupancy
    when: vendor == "nvidia" and blocks == 16
  - says: The chain wins with few blocks
    test: faster(ternary, indexed)
    when: on_device and blocks <= 16
  - says: The chain loses about 30% (15 to 50%) with many blocks
    test: slower(ternary, indexed) and 1.15 <= ternary.ratio <= 1.5
    when: on_device and blocks >= 8192

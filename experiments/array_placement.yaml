question: When does a thread's array stay in registers?
kernel:
  name: array_placement
  cuda: ../kernels/cuda/array_placement.cu
  opencl: ../kernels/opencl/array_placement.cl
params:
  n: 2**11 if vendor == "cpu" else 2**20
  size: [4, 16, 100, 300]  # an NVIDIA thread has at most 255 registers
defines: {SIZE: $size, BLOCK: 64}
where: vendor != "cpu" or size <= 16
variants:
  constant: {defines: {FORM: CONSTANT}}
  unrolled: {defines: {FORM: UNROLLED}}
  rolled: {defines: {FORM: ROLLED}}
  run_time: {defines: {FORM: RUN_TIME}}
  shared_slice: {defines: {FORM: SHARED_SLICE}, where: 4 * SIZE * BLOCK <= 32768}
launch: {threads: n, block: BLOCK}
args:
  - {name: x, type: u32, count: n}
  - {name: y, type: u32, count: n, access: out}
  - {name: n, type: u32}
  # Each size then makes about the same number of updates.
  - {name: passes, type: i32, value: "ceil_div(600, size)"}
  - {name: zero, type: u32, value: 0}
claims:
  - says: Only constant indices stay in registers
    test: constant.stack_bytes == 0 and rolled.stack_bytes > 0 and run_time.stack_bytes > 0
    when: vendor == "nvidia" and size <= 100
  - says: Only arrays of up to four elements stay in registers
    test: constant.stack_bytes > 0
    when: vendor == "nvidia" and 4 < size <= 100
  - says: Unrolling rescues a loop's array from local memory
    test: unrolled.stack_bytes == 0
    when: vendor == "nvidia" and size <= 100 and rolled.stack_bytes > 0
  - says: A run-time index means local memory
    test: run_time.stack_bytes > 0
    when: vendor == "nvidia"
  - says: Too large an array spills
    test: constant.spill_bytes > 0
    when: vendor == "nvidia" and size > 255
  - says: Nothing goes to shared memory unasked
    test: >-
      max(constant.shared_bytes, unrolled.shared_bytes, rolled.shared_bytes,
          run_time.shared_bytes) == 0
    when: vendor == "nvidia"

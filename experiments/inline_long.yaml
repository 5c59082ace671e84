question: Is a long helper better inlined or called?
kernel:
  name: inline_long
  cuda: ../kernels/cuda/inline_long.cu
  opencl: ../kernels/opencl/inline_long.cl
params:
  n: 2**11 if vendor == "cpu" else 2**20
  sites: [4, 32, 128]
defines: {SITES: $sites}
where: vendor != "cpu" or sites <= 32
variants:
  inlined: {defines: {INLINED: 1}}
  called: {defines: {INLINED: 0}}
launch: {threads: n, block: 128}
args:
  - {name: x, type: u32, count: n}
  - {name: y, type: u32, count: n, access: out}
  - {name: n, type: u32}
  # Every thread makes 128 calls, whatever the number of call sites.
  - {name: passes, type: i32, value: 128 // sites}
claims:
  - says: Inlining a long helper often bloats the code (to over twice the size)
    test: inlined.code_bytes > 2 * called.code_bytes
    when: backend == "cuda" and sites >= 32
  - says: Inlining a long helper often spills
    test: inlined.spill_bytes > 0
    when: vendor == "nvidia" and sites >= 32
  - says: Inlining a long helper often is slower
    test: slower(inlined, called)
    when: on_device and sites >= 32
  - says: For a long helper the call costs nothing that matters (under 5%)
    test: not slower(called, inlined) or called.ratio_high < 1.05
    when: on_device

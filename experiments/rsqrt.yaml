question: Does the bit trick still beat the built-in reciprocal square root?
kernel:
  name: inverse_roots
  cuda: ../kernels/cuda/rsqrt.cu
  opencl: ../kernels/opencl/rsqrt.cl
params:
  n: 2**10 if vendor == "cpu" else 2**20
# Each variant's tolerance is its known error. The reference is computed in 64 bits.
variants:
  builtin: {defines: {FORM: 0}, check: {rel: 1e-6}}
  native: {defines: {FORM: 1}, check: {rel: 1e-3}}  # OpenCL leaves its accuracy to the device
  trick: {defines: {FORM: 2, NEWTON_STEPS: 0}, check: {rel: 0.035}}
  newton_1: {defines: {FORM: 2, NEWTON_STEPS: 1}, check: {rel: 2e-3}}
  newton_2: {defines: {FORM: 2, NEWTON_STEPS: 2}, check: {rel: 1e-5}}
  divide: {defines: {FORM: 3}, check: {rel: 1e-6}}
launch: {threads: n, block: 128}
args:
  - {name: x, type: f32, count: n, fill: {uniform: [0.01, 100]}}
  - {name: y, type: f32, count: n, access: out, expected: "1 / sqrt(x[i])"}
  - {name: n, type: u32}
  - {name: passes, type: i32, value: 16 if vendor == "cpu" else 64}
  - {name: zero, type: f32, value: 0}
claims:
  - says: rsqrt runs in hardware
    test: count(builtin, "\bMUFU\.RSQ\b") > 0
    when: backend == "cuda"
  - says: The bit trick is faster
    test: faster(trick, builtin)
    when: on_device
  - says: The bit trick is only slightly faster (it saves under a quarter)
    test: faster(trick, builtin) and trick.ratio > 0.75
    when: on_device
  - says: The bit trick is less accurate
    test: trick.max_rel > builtin.max_rel
    when: on_device
  - says: The built-in is usually best (no hand-made form near its accuracy is faster)
    test: not faster(newton_2, builtin) and not faster(divide, builtin)
    when: on_device

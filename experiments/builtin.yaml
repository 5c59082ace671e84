question: Is a built-in function better than a user's own?
kernel:
  name: builtin
  cuda: ../kernels/cuda/builtin.cu
  opencl: ../kernels/opencl/builtin.cl
params:
  n: 2**11 if vendor == "cpu" else 2**20
  operation: [CLAMP, ROTATE, MUL_HI]
defines: {OPERATION: $operation}
variants:
  builtin: {defines: {FORM: 0}}
  helper: {defines: {FORM: 1}}
  written_out: {defines: {FORM: 2}}
launch: {threads: n, block: 128}
args:
  - {name: x, type: u32, count: n}
  - {name: y, type: u32, count: n, access: out}
  - {name: n, type: u32}
  - {name: passes, type: i32, value: 64}
  # About a quarter of the values fall below these bounds, and a quarter above.
  - {name: low, type: f32, value: 1e-29}
  - {name: high, type: f32, value: 1e-9}
claims:
  - says: A user's function is as fast as the built-in
    test: not slower(helper, builtin)
    when: on_device
  - says: A user's function is as small as the built-in, in code
    test: helper.code_bytes <= builtin.code_bytes
    when: backend == "cuda"
  - says: A user's function is as small as the built-in, in registers
    test: helper.registers <= builtin.registers
    when: vendor == "nvidia"

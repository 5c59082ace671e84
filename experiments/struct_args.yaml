question: Does passing a struct to a helper send it through memory?
kernel:
  name: struct_args
  cuda: ../kernels/cuda/struct_args.cu
  opencl: ../kernels/opencl/struct_args.cl
params:
  n: 2**11 if vendor == "cpu" else 2**20
  helper: [inlined, called]
defines: {INLINED: $(helper == "inlined")}
variants:
  by_members: {defines: {FORM: 0}}
  by_value: {defines: {FORM: 1}}
  by_reference: {defines: {FORM: 2}}  # OpenCL C has only pointers
launch: {threads: n, block: 128}
args:
  - {name: x, type: f32x2, count: n}
  # The compilers may fuse different multiplications and additions.
  - {name: y, type: f32x2, count: n, access: out, check: {abs: 1e-5}}
  - {name: n, type: u32}
  - {name: passes, type: i32, value: 256}
  - {name: t, type: f32, value: 0.4}
claims:
  - says: Structs go through local memory
    test: by_value.stack_bytes > 0
    when: vendor == "nvidia"
  - says: Structs go through local memory, even by reference
    test: by_reference.stack_bytes > 0
    when: vendor == "nvidia"
  - says: Members stay in registers
    test: by_members.stack_bytes == 0
    when: vendor == "nvidia"

question: What does a cap on registers buy, and what does it cost?
kernel:
  name: register_cap
  cuda: ../kernels/cuda/register_cap.cu
  opencl: ../kernels/opencl/register_cap.cl
params:
  n: 2**11 if vendor == "cpu" else 2**20
defines: {IN_MEMORY: 0}
variants:
  uncapped:
  capped:
    defines: {CAP: [32, 48, 64, 80]}
    max_registers: CAP
    where: vendor == "nvidia"  # the other compilers cannot cap registers
  in_memory: {defines: {IN_MEMORY: 1}}
launch: {threads: n, block: 128}
args:
  - {name: x, type: u32, count: n}
  - {name: y, type: u32, count: n, access: out}
  - {name: n, type: u32}
  - {name: passes, type: i32, value: 8}
claims:
  - says: A thread has at most 63 registers
    test: uncapped.registers <= 63
    when: vendor == "nvidia"
  - says: A cap trades spills for occupancy
    test: capped.spill_bytes > uncapped.spill_bytes and capped.occupancy > uncapped.occupancy
    when: vendor == "nvidia"
require:
  - {test: capped.registers <= CAP, when: backend == "cuda"}

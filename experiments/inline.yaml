question: Does a short helper cost registers or time?
kernel:
  name: inline_helper
  cuda: ../kernels/cuda/inline.cu
  opencl: ../kernels/opencl/inline.cl
params:
  n: 2**11 if vendor == "cpu" else 2**20
  rounds: 48
variants:
  by_hand: {defines: {HELPER: 0}}
  plain: {defines: {HELPER: 1}}
  always_inline: {defines: {HELPER: 2}}
  noinline: {defines: {HELPER: 3}}
launch: {threads: n, block: 128}
args:
  - {name: x, type: u32, count: n}
  - {name: y, type: u32, count: n, access: out}
  - {name: n, type: u32, value: n}
  - {name: rounds, type: i32, value: rounds}
claims:
  - says: A helper's parameters cost no registers
    test: plain.registers <= by_hand.registers
    when: vendor == "nvidia"
  - says: Short helpers are inlined unasked and vanish from the PTX
    test: count_ptx(plain, "scramble") == 0
    when: vendor == "nvidia"
  - says: always_inline is free
    test: not slower(always_inline, by_hand)
    when: on_device
  - says: 27 calls stay within 22 registers
    test: always_inline.registers <= 22
    when: vendor == "nvidia"

question: What does a break in a short loop cost or save?
kernel:
  name: early_exit
  cuda: ../kernels/cuda/early_exit.cu
  opencl: ../kernels/opencl/early_exit.cl
params:
  n: 2**11 if vendor == "cpu" else 2**20
  hit_percent: [0, 50, 99]  # the share of probes that hit; at 0 the break is never taken
variants:
  no_break: {defines: {BREAK: 0, ROLLED: 0}}
  with_break: {defines: {BREAK: 1, ROLLED: 0}}
  rolled: {defines: {BREAK: 0, ROLLED: 1}}
  rolled_break: {defines: {BREAK: 1, ROLLED: 1}}
launch: {threads: n, block: 256}
args:
  - name: bits
    type: u32
    count: 4096
    fill: >-
      sum(2**bit for bit in range(32)
          if ((32 * i + bit)**2 * 0x9E3779B97F4A7C15 >> 40) % 100 < hit_percent)
  - {name: x, type: u32, count: n}
  - {name: y, type: u32, count: n, access: out}
  - {name: n, type: u32}
  - {name: keys, type: i32, value: 128}
claims:
  - says: break stops unrolling
    test: count_ptx(with_break, "\bld\.shared") < count_ptx(no_break, "\bld\.shared")
    when: vendor == "nvidia" and hit_percent == 0
  - says: break saves about six registers (four or more), even if never taken
    test: no_break.registers - with_break.registers >= 4
    when: vendor == "nvidia" and hit_percent == 0
  - says: break saves time when taken early
    test: faster(with_break, no_break)
    when: on_device and hit_percent >= 90
require:
  # The loop must unroll when it has no break. Otherwise "break stops unrolling" cannot be tested.
  - test: count_ptx(no_break, "\bld\.shared") == 6
    when: backend == "cuda"

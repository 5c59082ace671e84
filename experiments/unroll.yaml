question: Does a short loop need help to unroll, and what does unrolling cost?
kernel:
  name: unroll
  cuda: ../kernels/cuda/unroll.cu
  opencl: ../kernels/opencl/unroll.cl
params:
  n: 2**11 if vendor == "cpu" else 2**20
  trip_count: [known, run_time]
defines: {KNOWN: $(trip_count == "known")}
variants:
  no_pragma: {defines: {UNROLL: 0}}
  unroll_1: {defines: {UNROLL: 1}}
  unroll_2: {defines: {UNROLL: 2}}
  unroll_4: {defines: {UNROLL: 4}}
  full: {defines: {UNROLL: FULL}, where: KNOWN}
  by_hand: {defines: {UNROLL: BY_HAND}, where: KNOWN}
launch: {threads: n, block: 128}
args:
  - {name: table, type: u32, count: 4096}
  - {name: y, type: u32, count: n, access: out}
  - {name: n, type: u32}
  - {name: mask, type: u32, value: 4095}
  - {name: passes, type: i32, value: 128}
  - {name: trips, type: i32, value: 8}
claims:
  - says: Short known loops unroll unasked
    test: count_ptx(no_pragma, "\bld\.global") == 8
    when: vendor == "nvidia" and trip_count == "known"
  - says: Unrolling by hand equals automatic unrolling
    test: same(by_hand, no_pragma)
    when: on_device and trip_count == "known"
  - says: Unrolling raises registers
    test: >-
      full.registers > unroll_1.registers if trip_count == "known"
      else unroll_4.registers > unroll_1.registers
    when: vendor == "nvidia"
  - says: "#pragma unroll 1 stops unrolling"
    test: count_ptx(unroll_1, "\bld\.global") == 1
    when: vendor == "nvidia"
require:
  # The claims count loads to count copies of the body, so the compiler must not merge any loads.
  - test: count_ptx(by_hand, "\bld\.global") == 8
    when: backend == "cuda" and trip_count == "known"

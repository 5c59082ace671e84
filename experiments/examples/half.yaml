# A type as a define, a template, and a tolerance that depends on the type.
question: What does storing f16 instead of f32 gain, and what error does it add?
kernel:
  cuda: {file: half.cu, name: "blend<$REAL>"}
  opencl: {file: half.cl, name: blend}
params:
  n: 2**16 if vendor == "cpu" else 2**23
variants:
  single: {defines: {REAL: float}, metrics: {bytes: 3 * 4 * n}}
  half: {defines: {REAL: half}, metrics: {bytes: 3 * 2 * n}}
launch: {threads: n // 4, block: 256}
args:
  - {name: x, type: $REAL, count: n}
  - {name: y, type: $REAL, count: n}
  - {name: z, type: $REAL, count: n, access: out, expected: "x[i] + share * (y[i] - x[i])"}
  - {name: share, type: f32, value: 0.3}
  - {name: quads, type: u32, value: n // 4}
claims:
  - says: Half the bytes take less time
    test: faster(half, single)
    when: on_device
require:
  - {test: half.max_abs < 2**-11, when: on_device}

# Constant memory, and a param that is also a macro.
question: Is a convolution faster with its filter in constant memory?
kernel: {cuda: convolution.cu, opencl: convolution.cl}
params:
  n: 2**13 if vendor == "cpu" else 2**21
  taps: 17
defines: {TAPS: $taps}
variants:
  global_filter: {kernel: with_global_filter}
  constant_filter:
    kernel: with_constant_filter
    args: [{name: filter, access: constant}]
launch: {threads: n, block: 256}
args:
  - {name: x, type: f32, count: n + taps - 1}
  - {name: filter, type: f32, count: taps}
  - name: y
    type: f32
    count: n
    access: out
    expected: sum(x[i + k] * filter[k] for k in range(taps))
  - {name: n, type: i32}
metrics: {flops: 2 * taps * n}
claims:
  - says: The constant filter is faster
    test: faster(constant_filter, global_filter)
    when: on_device

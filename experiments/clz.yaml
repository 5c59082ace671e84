question: Does a float conversion count leading zeros better than clz?
kernel:
  name: count_zeros
  cuda: ../kernels/cuda/clz.cu
  opencl: ../kernels/opencl/clz.cl
params:
  n: 2**11 if vendor == "cpu" else 2**20  # a power of two
  span: 1024 if vendor == "cpu" else 2**32 // n  # a GPU tries all 2**32 inputs
variants:
  builtin: {defines: {FORM: 0}}
  trick: {defines: {FORM: 1}, expect: mismatch}
  bias_mended: {defines: {FORM: 2}, expect: mismatch}
  exact: {defines: {FORM: 3}}
launch: {threads: n, block: 128}
args:
  # Each power of two with its neighbours, which includes 0 and 2**32 - 1.
  - {name: edges, type: u32, count: 99, fill: (2**(i // 3) + i % 3 - 1) % 2**32}
  - {name: zeros, type: u32, count: 99, access: out, expected: "32 - bit_length(edges[i])"}
  - name: checksums
    type: u32
    count: n
    access: out
    # Only the first thread's inputs cross a power of two.
    expected: >-
      (32 - bit_length(i * stride)) * (span * (span + 1) // 2) % 2**32 if i > 0
      else sum((32 - bit_length(k)) * (span - k) for k in range(span)) % 2**32
  - {name: edge_count, type: u32, value: 99}
  - {name: n, type: u32}
  - {name: stride, type: u32, value: 2**32 // n}
  - {name: span, type: u32}
claims:
  - says: clz is one PTX instruction (the kernel uses it 17 times)
    test: count_ptx(builtin, "\bclz\.b32") == 17
    when: vendor == "nvidia"
  - says: clz has no hardware of its own
    test: count(builtin, "\bFLO\b") == 0  # "find leading one"
    when: backend == "cuda"
  - says: The float trick is faster
    test: faster(trick, builtin)
    when: on_device
  - says: The float trick is faster, even when made exact
    test: faster(exact, builtin)
    when: on_device
  - says: The float trick is right
    test: trick.mismatches == 0
    when: on_device
  - says: The float trick is right, once its bias is mended
    test: bias_mended.mismatches == 0
    when: on_device

# A reference that is a Python function of buffers with three dimensions.
question: Does an online softmax beat two passes over the keys?
python: attention.py
kernel: {name: two_passes, cuda: attention.cu, opencl: attention.cl}
params:
  heads: 2 if vendor == "cpu" else 32
  n: 128 if vendor == "cpu" else 512
  WIDTH: 32
defines: {WIDTH: $WIDTH}
variants:
  two_passes:
  online: {kernel: online}
launch: {threads: [n, heads], block: [64, 1]}
args:
  - {name: q, type: f32, shape: [heads, n, WIDTH], fill: {normal: [0, 1]}}
  - {name: k, type: f32, shape: [heads, n, WIDTH], fill: {normal: [0, 1]}}
  - {name: v, type: f32, shape: [heads, n, WIDTH], fill: {normal: [0, 1]}}
  - name: out
    type: f32
    shape: [heads, n, WIDTH]
    access: out
    expected: {python: "attention(q, k, v)"}
  - {name: n, type: i32}
metrics: {flops: 4 * heads * n * n * WIDTH}
claims:
  - says: Working out each score once is faster, though it takes a second exp
    test: faster(online, two_passes)
    when: on_device

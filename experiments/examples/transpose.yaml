# A 2-D launch over a matrix whose size is not a multiple of the tile, and GB/s.
question: What do a shared tile and its padding give a transpose?
kernel: {name: tiled, cuda: transpose.cu, opencl: transpose.cl}
params:
  rows: 300 if vendor == "cpu" else 4000
  columns: 200 if vendor == "cpu" else 3000
variants:
  direct: {kernel: direct, defines: {PADDING: 0}}
  tiled: {defines: {PADDING: 0}}
  padded: {defines: {PADDING: 1}}
launch:
  grid: ["ceil_div(columns, 32)", "ceil_div(rows, 32)"]
  block: [32, 8]
args:
  - {name: x, type: f32, count: rows * columns}
  - name: y
    type: f32
    count: rows * columns
    access: out
    expected: x[i % rows * columns + i // rows]
    check: {abs: 0}
  - {name: rows, type: i32}
  - {name: columns, type: i32}
metrics: {bytes: 2 * 4 * rows * columns}
claims:
  - says: Padding the tile pays on a GPU
    test: faster(padded, tiled)
    when: on_device and vendor != "cpu"

# Column sums by plain loads and atomics, against TMA and a cluster. CUDA only; before sm_90 the
# second variant is skipped.
question: Do TMA and a cluster sum a matrix's columns faster than plain loads and atomics?
kernel: {cuda: hopper.cu}
params:
  rows: 2000  # not a multiple of the tile: TMA reads zeros past the end
  columns: 4096  # a multiple of the tile
defines: {TILE_ROWS: 32, TILE_COLUMNS: 128}
variants:
  plain: {kernel: with_atomics}
  tma_cluster:
    kernel: with_tma_and_cluster
    launch: {cluster: [1, 8]}
    args:
      - name: x_map
        tensor_map: {of: x, shape: [rows, columns], box: [TILE_ROWS, TILE_COLUMNS]}
      - sums
      - rows
# Eight blocks share each strip of columns, and take its tiles in turn.
launch: {grid: [columns // TILE_COLUMNS, 8], block: TILE_COLUMNS}
args:
  # Integers, so that the sums are exact in any order.
  - {name: x, type: i32, count: rows * columns, fill: {uniform: [1, 100]}}
  - {name: sums, type: i32, count: columns, access: inout, fill: 0, expected: "sum(x[i::columns])"}
  - {name: rows, type: i32}
  - {name: columns, type: i32}
metrics: {bytes: 4 * rows * columns}
claims:
  - says: TMA and a cluster are faster
    test: faster(tma_cluster, plain)
    when: on_device and tma_cluster.status != "skipped"

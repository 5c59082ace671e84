# Inputs that Python makes, with buffer sizes taken from the data.
question: Should one thread or a team of threads sum a row of a sparse matrix?
python: sparse.py
kernel: {name: by_thread, cuda: sparse.cu, opencl: sparse.cl}
params:
  n: 2**12 if vendor == "cpu" else 2**18
  mean_length: 32
variants:
  by_thread:
    launch: {threads: n, block: 128}
  by_team:
    kernel: by_team
    defines: {TEAM: [8, 32]}
    launch: {threads: n * TEAM, block: 128}
args:
  - {name: starts, type: i32, fill: {python: "matrix(n, mean_length).starts"}}
  - {name: columns, type: i32, fill: {python: "matrix(n, mean_length).columns"}}
  - {name: values, type: f32, fill: {python: "matrix(n, mean_length).values"}}
  - {name: x, type: f32, count: n}
  - name: y
    type: f32
    count: n
    access: out
    expected: {python: "product(Csr(starts, columns, values), x)"}
  - {name: n, type: i32}
metrics: {flops: 2 * len(values)}
claims:
  - says: Teams win on a GPU, since neighbouring threads then read neighbouring values
    test: faster(best(by_team), by_thread)
    when: on_device and vendor != "cpu"

# A 3 x 3 blur through plain pointers, against the same pictures as images: on CUDA, a texture and
# a surface. The kernel's parameter decides which an `image` argument becomes.
question: What do images, and their linear filter, give a small blur?
kernel: {cuda: image_filter.cu, opencl: image_filter.cl}
params:
  width: 150 if vendor == "cpu" else 1920
  height: 100 if vendor == "cpu" else 1080
variants:
  pointers:
    kernel: with_pointers
    args: [picture, blurred, width, height]
  nearest:
    kernel: with_nine_reads
    args:
      - picture
      - {name: sampler, sampler: {filter: nearest, address: clamp_to_edge}}
      - blurred
      - width
      - height
  linear:
    kernel: with_four_reads
    args:
      - picture
      - {name: sampler, sampler: {filter: linear, address: clamp_to_edge}}
      - blurred
      - width
      - height
launch: {threads: [width, height], block: [32, 8]}
args:
  # The picture is the outer product of u and v, which no kernel is given. Its blur is then the
  # outer product of their blurs, so the reference takes one step for a pixel, not nine.
  - {name: u, type: f32, count: width, fill: {uniform: [0, 1]}}
  - {name: v, type: f32, count: height, fill: {uniform: [0, 1]}}
  - name: u_blurred
    type: f32
    count: width
    fill: (u[max(i - 1, 0)] + 2 * u[i] + u[min(i + 1, width - 1)]) / 4
  - name: v_blurred
    type: f32
    count: height
    fill: (v[max(i - 1, 0)] + 2 * v[i] + v[min(i + 1, height - 1)]) / 4
  - {name: picture, type: f32, image: [width, height], fill: "u[i % width] * v[i // width]"}
  - name: blurred
    type: f32
    image: [width, height]
    access: out
    expected: u_blurred[i % width] * v_blurred[i // width]
  - {name: width, type: i32}
  - {name: height, type: i32}
metrics: {items: width * height}
claims:
  - says: On a GPU, four filtered reads beat nine plain ones
    test: faster(linear, nearest)
    when: on_device and vendor != "cpu"

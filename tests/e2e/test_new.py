"""`xrun new` reads a kernel's text and prints a spec that runs."""

import pytest

from harness import ROOT

CUDA = """
#include "types.h"
/* __global__ void commented(float* y) {} */
#if 0
__global__ void disabled(float* y) {}
#endif
namespace app {
constexpr int RADIUS = 2;
__constant__ real weights[2 * RADIUS + 1];
__device__ float first(const float* A) { int M, N; M = N = 0; return A[M + N]; }
__global__ void declared(float* y);

template <typename T, int REPEAT = 3>
__global__ void __launch_bounds__(128)
    smooth(const T* __restrict__ in, T* out, unsigned* calls, Options options, size_t count) {
  extern __shared__ float stage[];
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  stage[threadIdx.x] = first(in + i) * options.gain[1] * SCALE;
  if (i < count) out[i] = stage[threadIdx.x] * weights[4];
  if (i == 0) atomicAdd(calls, options.tag);
}
__global__ void other(float* y) { y[0] = 1; }
}
"""
OPENCL = """
#include "types.h"
kernel void smooth_cl(global const real* in, local float* stage, constant real* w, global real* out,
                      global uint* calls, Options options, uint count) {
  const size_t i = get_global_id(0);
  stage[get_local_id(0)] = in[i] * options.gain[1] * SCALE;
  if (i < count) out[i] = stage[get_local_id(0)] * w[4];
  if (i == 0) atomic_add(calls, options.tag);
}
"""
TYPES = """
typedef float real;
typedef struct { short tag; float gain[2]; } Options;
#ifndef SCALE
#define SCALE 2.0f
#endif
"""


def write_demanding_twins(xrun):
    for name, text in {"k.cu": CUDA, "k.cl": OPENCL, "types.h": TYPES}.items():
        xrun.write(f"my $rc/{name}", text)
    with xrun.write("specs/new.yaml", "").open("w") as spec:
        xrun("new", "my $rc/k.cu", "my $rc/k.cl", stdout=spec).expect(0)
    return "specs/new.yaml"


def test_twins_with_other_names_and_parameters_run_as_drafted(xrun, device):
    spec = write_demanding_twins(xrun)
    case = xrun.run(spec, device, "--set", "count=4096").case()
    assert case["status"] == "ok"
    assert case["defines"].keys() == {"T", "REPEAT", "SCALE"}
    assert [output["name"] for output in case["outputs"]] == ["out", "calls"]


def test_the_cuda_twin_compiles_as_drafted(xrun, nvrtc):
    case = xrun.compile(write_demanding_twins(xrun)).case()
    assert (case["status"], case["resources"]["shared_bytes"]) == ("compiled", 128 * 4)


def entries(xrun, source, *options):
    text = xrun("new", xrun.write("k.cl", source).name, *options).expect(0).out
    return [line.strip() for line in text.splitlines()]


@pytest.mark.parametrize(
    ("body", "ending"),
    [
        ("p[0] = 1;", ", access: out}"),
        ("*p = 1;", ", access: out}"),
        ("vstore4((float4)(1), 0, p);", ", access: out}"),
        ("p[0] += 1;", ", access: inout}"),
        ("p[0] = p[1];", ", access: inout}"),
        ("helper(p + 1);", ", access: inout}"),
        ("global float* q = &(p[1]);", ", access: inout}"),
        ("atomic_xchg(&p[0], 1);", ", access: inout, fill: 0}"),
        ("if (p[0] == 1) s.p = 2; // p[0] = 1", "}"),
    ],
)
def test_access_follows_what_the_body_does(xrun, body, ending):
    lines = entries(xrun, f"__kernel void k(__global float* p) {{\n{body}\n}}")
    assert f"- {{name: p, type: f32, count: n{ending}" in lines


def test_two_dimensions_and_a_required_block(xrun):
    lines = entries(
        xrun,
        """__kernel __attribute__((reqd_work_group_size(8, 4, 1)))
           void k(__global uchar4* image, int width, int height, int steps) {
             image[get_global_id(1) * width + get_global_id(0)].x = steps;
           }""",
    )
    assert "launch: {threads: [width, height], block: [8, 4]}" in lines
    assert "- {name: image, type: u8x4, count: width * height, access: out}" in lines
    assert "- {name: steps, type: i32, value: 1}" in lines


def test_a_kernel_is_chosen_by_name_and_the_others_are_offered(xrun):
    twins = [ROOT / f"experiments/examples/histogram.{ending}" for ending in ("cu", "cl")]
    text = xrun("new", *twins, "--kernel", "count_in_shared").expect(0).out
    assert "  name: count_in_shared\n" in text
    assert "#   count_in_global: {kernel: count_in_global}\n" in text


def test_a_type_that_cannot_be_laid_out_is_left_to_the_user(xrun):
    result = xrun("new", xrun.write("k.cl", "kernel void k(image2d_t picture) {}").name).expect(0)
    assert "'picture'" in result.err
    assert "image2d_t" in result.err
    assert "picture" in xrun(xrun.write("k.yaml", result.out).name).expect(2).err


@pytest.mark.parametrize(
    ("command", "says"),
    [
        ("", "give a kernel file"),
        ("gone.cu", "gone.cu"),
        ("notes.txt", ".cu"),
        ("empty.cl", "no __global__ or __kernel"),
        ("a.cl a.cl", "second"),
        ("a.cl --kernel scael", "did you mean 'scale'"),
        ("a.cl a.cu", "order"),
    ],
)
def test_what_it_cannot_read_gets_one_line(xrun, command, says):
    xrun.write("empty.cl", "float helper(float x) { return x; } /* kernel void k(")
    xrun.write("a.cl", "kernel void scale(global float* x, global float* y) {}")
    xrun.write("a.cu", "__global__ void scale(float* y, float* x) {}")
    result = xrun("new", *command.split()).expect(2)
    assert (result.out, len(result.err.splitlines())) == ("", 1)
    assert says in result.err


def test_a_guessed_block_define_follows_the_launch_bounds(xrun):
    source = (
        "template <int BLOCK> __global__ void __launch_bounds__(128) k(float* y) { y[BLOCK] = 1; }"
    )
    assert "BLOCK: 128" in xrun("new", xrun.write("k.cu", source).name).expect(0).out

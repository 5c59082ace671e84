"""A spec can name a cubin in place of a CUDA source."""

import subprocess

import pytest

SOURCE = """
__constant__ float shift[2];
namespace demo {
__global__ void __launch_bounds__(128) scale(const float* x, float* y, int n) {
  __shared__ float room[128];
  float own[400];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  for (int k = 0; k < n - 2; ++k) own[k] = k * x[i] + shift[1];
  room[threadIdx.x] = own[n % 400];
  __syncthreads();
  y[i] = room[threadIdx.x ^ 1];
}
}
template <typename T> __global__ void clear(T* x) { *x = 0; }
template __global__ void clear(int*);
template __global__ void clear(float*);
"""
SPEC = """
kernel: {name: "demo::scale", cuda: {binary: k.cubin}}
defines: {BLOCK: 128}
variants: {binary: , source: {kernel: {cuda: {file: k.cu, compiler: nvcc}}}}
precision: native
launch: {threads: 1024, block: BLOCK}
args:
  - {name: x, type: f32, count: 1024}
  - {name: y, type: f32, count: 1024, access: out, expected: "2 * x[i ^ 1] + 5"}
  - {name: n, type: i32, value: 402}
  - {name: shift, type: f32, count: 2, access: constant, fill: 5}
"""


def prepare(xrun, arch, spec=SPEC):
    xrun.write("k.cu", SOURCE)
    command = ["nvcc", "-cubin", f"-arch={arch}", "k.cu", "-o", "k.cubin"]
    subprocess.run(command, cwd=xrun.folder, check=True)
    return xrun.write("spec.yaml", spec)


@pytest.mark.parametrize("arch", ["sm_80", "sm_90"])
def test_a_binary_has_the_figures_of_its_source(xrun, nvcc, arch):
    result = xrun(prepare(xrun, arch), "--target", arch, "--format", "json").expect(0)
    binary, source = result.case("binary"), result.case("source")
    assert binary["status"] == "compiled"
    assert binary["compiler"] == "binary"
    for figure in ("registers", "stack_bytes", "shared_bytes", "code_bytes", "occupancy"):
        assert binary["resources"][figure] == source["resources"][figure] > 0
    assert binary["resources"]["spills"] is None


def test_a_binary_runs_and_is_checked(xrun, nvcc, cuda):
    statuses = xrun.run(prepare(xrun, cuda["target"]), cuda).statuses
    assert statuses == {"binary": "ok", "source": "ok"}


@pytest.mark.parametrize(
    ("right", "wrong", "status", "cause"),
    [
        ("demo::scale", "demo::scael", "build_failed", "did you mean 'demo::scale'?"),
        ("demo::scale", "clear", "build_failed", "_Z5clearIiEvPT_"),
        ("name: shift", "name: other", "build_failed", "no variable 'other'"),
        ("type: i32", "type: i64", "launch_failed", "parameter 3 is of unknown type (4 bytes)"),
        ("type: i32, value: 402", "type: i32, count: 4", "launch_failed", "parameter 3"),
        ("BLOCK: 128", "BLOCK: 256", "skipped", "launch bounds"),
    ],
)
def test_a_spec_that_does_not_suit_the_binary_is_told_why(xrun, nvcc, right, wrong, status, cause):
    spec = prepare(xrun, "sm_90", SPEC.replace(right, wrong))
    case = xrun(spec, "--target", "sm_90", "--variant", "binary", "--format", "json").case("binary")
    assert case["status"] == status
    assert cause in case["message"]


def test_a_binary_for_another_chip_is_skipped(xrun, nvcc):
    case = xrun.compile(prepare(xrun, "sm_80")).case("binary")
    assert case["status"] == "skipped"
    assert "for sm_80" in case["message"]


def test_what_is_no_cubin_is_refused(xrun, nvrtc):
    xrun.write("k.cu", SOURCE)
    xrun.write("k.cubin", SOURCE)
    assert "is no cubin" in xrun(xrun.write("spec.yaml", SPEC), "--target", "sm_90").expect(2).err
    xrun.write("k.cubin", "\x7fELF, cut short")
    case = xrun.compile("spec.yaml", "--variant", "binary", code=1).case("binary")
    assert "damaged" in case["message"]
    opencl = xrun.write("spec.yaml", SPEC.replace("cuda: {binary", "opencl: {binary"))
    assert "only a CUDA kernel" in xrun(opencl, "--target", "sm_90").expect(2).err

"""Programs whose capture could look right, yet be of the wrong launch or pass a wrong variant."""

import pytest

from capturing import capture, compiled, platform_of, python_with

START = """
import os, subprocess, sys, numpy as np, pyopencl as cl
[platform] = [each for each in cl.get_platforms() if sys.argv[1] in each.name]
queue = cl.CommandQueue(cl.Context(platform.get_devices()[:1]))
def buffer(values):
    return cl.Buffer(queue.context, cl.mem_flags.COPY_HOST_PTR, hostbuf=np.float32(values))
def kernel(source, options=""):
    k = cl.Program(queue.context, source).build(options).k
    return lambda *args: k(queue, (256,), (64,), *args).wait()
x = buffer(np.linspace(1, 2, 256))
"""


@pytest.fixture
def program(xrun, opencl):
    def written(text):
        return [python_with("pyopencl"), xrun.write("app.py", START + text), platform_of(opencl)]

    return written


def status_of_edited(xrun, device, old, new):
    source = (xrun.folder / "saved/kernel.cl").read_text()
    assert old in source
    xrun.write("saved/kernel.cl", source.replace(old, new))
    return xrun.run("saved/spec.yaml", device, code=1).case("original")["status"]


def test_an_output_that_held_its_results_already_is_checked(xrun, program, opencl):
    command = program("""
k = kernel('''kernel void k(global float* x, global float* y, global float* z) {
  int i = get_global_id(0);
  global float *from = x + i, *to = y + i;
  *to = 2 * *from;
  z[i] = *from + 1;
}''')
y, z = buffer([0] * 256), buffer([0] * 256)
for turn in range(2): k(x, y, z)
""")
    assert capture(xrun, command, "k", "--launch", 2).json["capture"]["outcome"] == "exact"
    assert status_of_edited(xrun, opencl, "*to = 2 * *from;", "") == "mismatch"


def test_a_member_with_no_type_name_is_checked(xrun, program, opencl):
    command = program("""
kernel('''typedef struct { float d; struct { int p, q; } s; } Item;
kernel void k(global Item* y) {
  int i = get_global_id(0);
  y[i].d = i; y[i].s.p = i; y[i].s.q = 7;
}''')(buffer([0] * 768))
""")
    capture(xrun, command, "k")
    assert status_of_edited(xrun, opencl, "= 7", "= 0") == "mismatch"


def test_one_huge_result_excuses_no_error_in_the_others(xrun, program, opencl):
    command = program("""
kernel('''kernel void k(global const float* x, global float* y) {
  int i = get_global_id(0);
  y[3 * i] = i == 7 ? 1e30f : 0.5f * x[i];
}''')(x, buffer([3e38] * 1024))
""")
    capture(xrun, command, "k")
    assert status_of_edited(xrun, opencl, "0.5f", "0.6f") == "mismatch"


def test_a_childs_launches_between_its_parents_are_numbered_in_turn(xrun, program):
    command = program("""
k = kernel('''kernel void k(global float* x, int n) {
  for (int step = 0; step < n; ++step) x[get_global_id(0)] = sin(x[get_global_id(0)]);
}''')
k(x, np.int32(1))
if len(sys.argv) == 2:
    subprocess.run([sys.executable, *sys.argv, "child"], check=True)
    k(x, np.int32(30000))
""")
    xrun.env["PYOPENCL_NO_CACHE"] = "1"
    [listed] = xrun("capture", "--format", "json", "--", *command).expect(0).json["kernels"]
    assert (listed["launches"], listed["typical_launch"]) == (3, 3)


def test_headers_are_those_of_the_folder_that_the_build_ran_in(xrun, program):
    xrun.write("inc/factor.h", "#define FACTOR 2\n")
    xrun.write("other/inc/factor.h", "#define FACTOR 3\n")
    command = program("""
k = kernel('''#include "factor.h"
kernel void k(global float* x) { x[get_global_id(0)] *= FACTOR; }''', "-I inc")
os.chdir("other")
k(x)
""")
    assert capture(xrun, command, "k").json["capture"]["outcome"] == "exact"


REPEATED_CUDA = r"""
#include <cstdio>
__global__ void k(float* x, float* y) { y[threadIdx.x] = 2 * x[threadIdx.x]; }
int main() {
  float values[256], *x, *y;
  for (int i = 0; i < 256; ++i) values[i] = i + 0.5f;
  cudaMalloc(&x, sizeof values);
  cudaMalloc(&y, sizeof values);
  cudaMemcpy(x, values, sizeof values, cudaMemcpyHostToDevice);
  for (int turn = 0; turn < 2; ++turn) k<<<1, 256>>>(x, y);
  return cudaDeviceSynchronize();
}
"""


def test_a_repeated_launch_with_no_source_has_its_true_output(xrun, cuda):
    source = xrun.write("app.cu", REPEATED_CUDA)
    app = compiled(xrun.folder, "nvcc", source, f"-arch={cuda['target']}")
    assert capture(xrun, [app], "k", "--launch", 2).json["capture"]["outcome"] == "exact"
    files = sorted(file.name for file in (xrun.folder / "saved/data").iterdir())
    assert files == ["arg1.before.npy", "arg2.after.npy"]

"""`xrun new` takes template arguments and blocks from the source, and marks what it guesses."""

import pytest

from drafting import draft, needs_nvcc, without_compilers

PROGRAM = """
#include <cstdio>
typedef double real;
enum Order { rising = 3, falling };
template <typename T, int ROWS, bool CHECK, Order ORDER>
__global__ void scale(T* y, int n) {
  extern __shared__ float stage[];
  static_assert(ROWS == 8);
  stage[threadIdx.x] = y[threadIdx.y];
}
template <typename T> void run(T* y, int columns) {
  const int rows = 2 << 2;
  dim3 threads(columns, rows), blocks(4);
  scale<T, rows, true, falling><<<blocks, threads, 2 * threads.x * sizeof(float)>>>(y, 5);
}
int main() { real* y = nullptr; run<real>(y, 32); printf("done"); }
"""


@pytest.mark.parametrize("tools", ["all", "none"])
def test_the_files_own_launch_gives_arguments_block_and_shared_memory(xrun, nvrtc, tools):
    if tools == "none":
        without_compilers(xrun)
    spec = draft(xrun, {"k.cu": PROGRAM})
    assert spec.defines == {"T": "double", "ROWS": 8, "CHECK": True, "ORDER": "falling"}
    assert spec.launch["block"] == [32, "ROWS"]
    assert xrun.compile(spec.path).case()["resources"]["shared_bytes"] == 256


@pytest.mark.parametrize(
    ("host", "block"),
    [
        ("k<<<1, 96>>>(y);", 96),
        ("k<<<dim3(2, 2), dim3(8, 4, 1)>>>(y);", [8, 4]),
        ("dim3 b; b.x = 64; b.y = SIDE / 2; k<<<1, b>>>(y);", [64, 3]),
        ("int t = 1; t = (unsigned)(SIDE * 0x10u); k<<<1, t, 0, 0>>>(y);", 96),
        ("k<<<1, unknown()>>>(y);", "BLOCK"),
        ("int t = t + 1; k<<<1, t>>>(y);", "BLOCK"),
    ],
)
def test_the_block_is_traced_through_host_code(xrun, host, block):
    without_compilers(xrun)
    source = f"""constexpr int SIDE = 6;
                 template <class T> __global__ void k(T* y) {{ y[threadIdx.x] = 1; }}
                 int main() {{ short *x, *y; {host} }}"""
    spec = draft(xrun, {"k.cu": source})
    assert (spec.launch["block"], spec.defines["T"]) == (block, "short")


@needs_nvcc
def test_a_guess_that_the_template_refuses_is_changed(xrun, nvrtc):
    source = """#define TWICE(T) (2 * (T))
                template <typename T, int LANES> __global__ void k(T* y) {
                  static_assert(LANES % 4 == 0);
                  y[threadIdx.x] = TWICE(y[0] >> LANES);
                }"""
    spec = draft(xrun, {"k.cu": source})
    assert spec.defines == {"T_ARGUMENT": "int", "LANES": 4, "BLOCK": 256}
    assert xrun.compile(spec.path).case()["status"] == "compiled"


@needs_nvcc
def test_launch_bounds_may_be_any_constant_expression(xrun):
    source = """template <int N> struct Tile { static constexpr int threads = N; };
                __global__ static __launch_bounds__(decltype(Tile<64>{})::threads)
                void k(int* y) {}"""
    assert draft(xrun, {"k.cu": source}).launch["block"] == 64


@pytest.mark.parametrize(
    ("defines", "block"),
    [
        ("#ifndef BLOCK_Y\n#define BLOCK_Y 4\n#endif\n#define BLOCK_X 32", [32, "BLOCK_Y"]),
        ("", ["BLOCK_X", "BLOCK_Y"]),
    ],
)
def test_a_flat_block_takes_a_name_for_each_axis(xrun, defines, block):
    source = """
        kernel void k(global float* y, int height, int width) {
          y[(get_group_id(1) * BLOCK_Y + get_local_id(1)) * width +
            get_group_id(0) * BLOCK_X + get_local_id(0)] = 1;
        }"""
    spec = draft(xrun, {"k.cl": defines + source})
    assert spec.launch == {"threads": ["width", "height"], "block": block}


def test_the_files_own_kernel_comes_before_one_in_a_header(xrun):
    xrun.write("util.h", "kernel void clear(global int* y) { y[0] = 0; }")
    source = '#include "util.h"\nkernel void work(global int* y) { y[0] = 1; }'
    assert draft(xrun, {"k.cl": source}).kernel["name"] == "work"


@needs_nvcc
@pytest.mark.parametrize(
    ("body", "key", "value"),
    [
        ("auto grid = cg::this_grid(); grid.sync();", "cooperative", True),
        ("y[cg::this_grid().thread_rank()] = 1;", "cooperative", None),
        ("cg::this_cluster().sync();", "cluster", 2),
    ],
)
def test_a_kernel_that_waits_for_other_blocks_is_launched_so(xrun, nvrtc, body, key, value):
    source = f"""#include <cooperative_groups.h>
                 namespace cg = cooperative_groups;
                 __global__ void k(int* y) {{ {body} }}"""
    spec = draft(xrun, {"k.cu": source})
    assert spec.launch.get(key) == value
    assert xrun.compile(spec.path).case()["status"] == "compiled"


def test_offsets_are_zero_and_a_bound_on_the_threads_is_a_size(xrun, any_device):
    source = """kernel void k(global float* y, ulong skip, int y_offset, int points, int gain) {
                  global float* p = (global float*)((global char*)y + skip);
                  const int i = get_global_id(0);
                  if (i < points) p[i + y_offset] = gain;
                }"""
    spec = draft(xrun, {"k.cl": source})
    values = {name: entry.get("value") for name, entry in spec.args.items()}
    assert values == {"y": None, "skip": 0, "y_offset": 0, "points": "points", "gain": 1}
    assert xrun.run(spec.path, any_device).case()["status"] == "ok"


def test_each_guess_is_marked_and_what_is_known_is_not(xrun):
    source = """#ifndef KNOWN
                #define KNOWN 3
                #endif
                kernel void k(global float* y, float gain) { y[0] = gain * KNOWN * UNKNOWN; }"""
    lines = draft(xrun, {"k.cl": source}).text.splitlines()[1:]
    marked = "\n".join(line for line in lines if "guess" in line)
    for name in ("  n:", "UNKNOWN:", "BLOCK:", "The block", "of y", "of gain"):
        assert name in marked
    assert " KNOWN:" not in marked


@pytest.mark.parametrize(
    "change", ["if (n < 1000) threads = 32;", "if (n) { threads = 32; }", "threads *= 2;"]
)
def test_a_block_that_the_host_changes_is_a_guess(xrun, change):
    without_compilers(xrun)
    source = f"""__global__ void k(float* y) {{ y[threadIdx.x] = 1; }}
      void go(float* y, int n) {{ int threads = 64; {change} k<<<1, threads>>>(y); }}"""
    spec = draft(xrun, {"k.cu": source})
    assert "own launch" not in spec.text
    assert spec.defines["BLOCK"] == 256

"""Sources as code bases have them: headers, templates, odd folders and odd encodings."""

import json
import re
import shutil

import pytest

from harness import ROOT, devices
from twins import DOUBLE, Kernel, N, X, Y

ORDINARY = """
#include <cstdint>
#include <stdint.h>
#include <cfloat>
#include <climits>
#include <cstdio>
#include <math.h>
#include <cmath>
#include <cuda_runtime.h>
#include <cuda_fp16.h>
#include <cuda_bf16.h>

namespace app::kernels {
__constant__ float gain[2];
constexpr float lowest = -INFINITY;

template <typename Real, int ITEMS>
__global__ void __launch_bounds__(64) scale(const Real* __restrict__ x, Real* y, uint32_t n) {
  const std::uint64_t first = (blockIdx.x * 64 + threadIdx.x) * ITEMS;
#pragma unroll ITEMS
  for (size_t i = first; i < first + ITEMS; ++i) {
    const float value = std::fmin(fmaxf(float(x[i]), lowest), FLT_MAX);
    if (i < n) y[i] = Real(n < UINT32_MAX ? value * gain[1] : NAN);
  }
}
}
"""

LIBRARIES = """
#include <cstdint>
#include <cuda_fp16.h>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cub/cub.cuh>
#include <cfloat>
#include <cmath>
#include <limits>
#include <type_traits>
namespace cg = cooperative_groups;

__global__ void k(const T* x, T* y, uint32_t n) {
  static_assert(std::is_same<T, int32_t>::value && std::numeric_limits<T>::max() == INT32_MAX);
  static_assert(FLT_MAX < INFINITY && sizeof(uint64_t) == 8);
  using Scan = cub::BlockScan<T, BLOCK_THREADS>;
  __shared__ typename Scan::TempStorage storage;
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  const uint32_t i = blockIdx.x * BLOCK_THREADS + threadIdx.x;
  T running;
  Scan(storage).InclusiveSum(x[i], running);
  y[i] = running + cg::reduce(warp, x[i], cg::plus<T>());
}
"""


@pytest.fixture
def build_cuda(xrun, nvrtc):
    """Runs a spec through CUDA where there is a GPU, and else compiles it. All cases must pass."""

    def build(source, **keys):
        xrun.write("real.cu", source)
        spec = {
            "kernel": {"name": keys.pop("name", "k"), "cuda": "real.cu"},
            "params": {"n": 1024},
            "launch": {"threads": "n", "block": 64},
        }
        xrun.write("real.yaml", json.dumps(spec | keys))
        gpus = devices(backend="cuda")
        result = xrun.run("real.yaml", gpus[0]) if gpus else xrun.compile("real.yaml")
        assert {case["status"] for case in result.cases} == {"ok" if gpus else "compiled"}
        return result

    return build


def test_ordinary_headers_and_a_template_in_a_namespace(build_cuda):
    # T is no macro of this source, but the toolkit's headers use it; ITEMS is also a parameter.
    result = build_cuda(
        ORDINARY,
        name="app::kernels::scale<$T, $ITEMS>",
        defines={"T": ["half", "__nv_bfloat16"], "ITEMS": 2},
        launch={"threads": "n // ITEMS", "block": 64},
        args=[
            X | {"type": "$T"},
            Y | {"type": "$T", "expected": "3 * x[i]"},
            N,
            {"name": "gain", "type": "f32", "count": 2, "access": "constant", "fill": [1, 3]},
        ],
    )
    assert len(result.cases) == 2


def test_cub_and_cooperative_groups_beside_defines_that_they_use_too(build_cuda):
    expected = "sum(x[i // 64 * 64 : i + 1]) + sum(x[i // 32 * 32 : i // 32 * 32 + 32])"
    inputs = X | {"type": "$T", "fill": {"uniform": [0, 100]}}
    args = [inputs, Y | {"type": "$T", "expected": expected}, N]
    build_cuda(LIBRARIES, defines={"T": "int", "BLOCK_THREADS": 64}, args=args)


def test_sized_integers_with_no_include_or_declared_by_the_source(build_cuda):
    source = """
      #if OWN
      typedef unsigned long uint64_t;
      #define FLT_MAX 3e38f
      #endif
      __global__ void k(const float* x, float* y, uint64_t n) {
        const uint64_t i = blockIdx.x * 64 + threadIdx.x;
        y[i] = fminf(x[i], FLT_MAX);
      }"""
    args = [X, Y | {"expected": "x[i]"}, N | {"type": "uint64_t"}]
    assert len(build_cuda(source, defines={"OWN": [0, 1]}, args=args).cases) == 2


PROGRAM = r"""
#include <cuda_runtime.h>
#include <iostream>
#include <vector>
using namespace std;
#define CHECK(call) \
  check((call), __LINE__)
#define INLINE __device__ inline

static void check(cudaError_t code, int line) {
  if (code != cudaSuccess) cerr << "failed } at " << line << '\n';
}
void launch(const float* x, float* y, unsigned n, cudaStream_t stream);

namespace app {
INLINE float twice(float x) { return 2 * x; }
__global__ void k(const float* x, float* y, unsigned n) {
  const uint32_t i = blockIdx.x * blockDim.x + threadIdx.x;
#if BROKEN
  y[i] = misspelt;
#endif
  if (i < n) y[i] = twice(x[i]);
}
template <typename Real>
void start(const Real* x, Real* y, unsigned n, cudaStream_t stream = 0) {
  k<<<n / 64, 64, 0, stream>>>(x, y, n);
}
template void start<float>(const float*, float*, unsigned, cudaStream_t);
}

int main() {
  vector<float> host(1024, rand());
#ifdef VERBOSE
  cout << "starting";
#endif
  float* x;
  CHECK(cudaMalloc(&x, 4096));
  app::start(x, x, 1024);
}
"""


def test_a_whole_program_with_its_host_code(xrun, build_cuda):
    build_cuda(
        PROGRAM, name="app::k", defines={"BROKEN": 0}, args=[X, Y | {"expected": "2 * x[i]"}, N]
    )
    message = xrun.compile("real.yaml", "--set", "BROKEN=1", code=1).case()["message"]
    line = PROGRAM.splitlines().index("  y[i] = misspelt;") + 1
    assert re.match(rf"real\.cu:{line}:.*misspelt", message), message


def test_ndebug_takes_assertions_out(build_cuda):
    source = Kernel("assert(x[i] < 5);" + DOUBLE, before="#include <cassert>").source("cuda")
    variants = {"checked": {}, "bare": {"defines": {"NDEBUG": 1}}}
    checked, bare = build_cuda(source, variants=variants, args=[X, Y, N]).cases
    assert bare["resources"]["code_bytes"] < checked["resources"]["code_bytes"]


def test_dynamic_shared_memory_above_48_kib(build_cuda):
    source = """
      __global__ void k(const float* x, float* y) {
        extern __shared__ float far[];
        const unsigned i = blockIdx.x * 64 + threadIdx.x;
        far[15000 - 64 + threadIdx.x] = x[i];
        __syncthreads();
        y[i] = far[15000 - 1 - threadIdx.x];
      }"""
    shared = {"name": "far", "type": "f32", "count": 15000, "access": "shared"}
    result = build_cuda(source, args=[X, Y | {"expected": "x[i ^ 63]"}, shared])
    assert result.case()["resources"]["shared_bytes"] == 60000


def test_opencl_options_extensions_and_a_required_block(xrun, device):
    if device["backend"] != "opencl":
        pytest.skip("about OpenCL C")
    before = """
      #pragma OPENCL EXTENSION cl_khr_global_int32_base_atomics : enable
      #if __OPENCL_C_VERSION__ != 120 || !defined(FROM_OPTIONS)
      #error the options were not passed
      #endif
      __attribute__((reqd_work_group_size(64, 1, 1)))"""
    spec = xrun.spec(
        Kernel(DOUBLE, before=before),
        variants={"fits": {}, "other": {"launch": {"block": 32}, "expect": "launch_failed"}},
    )
    keys = json.loads((xrun.folder / spec).read_text())
    keys["kernel"]["opencl"] = {"file": "k.cl", "options": "-cl-std=CL1.2 -D FROM_OPTIONS"}
    result = xrun.run(xrun.write(spec, json.dumps(keys)).name, device)
    assert result.statuses == {"fits": "ok", "other": "launch_failed"}
    assert "reqd_work_group_size" in result.case("other")["message"]


def write_windows_tree(xrun):
    """A kernel with nested includes, in folders with spaces and accents, as Windows saves it."""
    kernel = Kernel(
        "y[i] = GAIN * x[i];\n#if FORM == 1\ny[i] = in_kernel;\n#endif",
        before='#include "détail/outer.h"\n#if FORM == 3\n#define SWEPT 2\n#endif',
    )
    files = {
        "mes noyaux/k.cu": kernel.source("cuda"),
        "mes noyaux/k.cl": kernel.source("opencl"),
        "mes noyaux/détail/outer.h": '#pragma once\n#include "../détail/outer.h"\n#include <in.h>',
        "en têtes/in.h": "// é\n#define GAIN \\\n  2\n#if FORM == 2\n#error in header\n#endif\n",
    }
    for name, text in files.items():
        xrun.write(name, "").write_bytes(("\ufeff" + text.replace("\n", "\r\n")).encode())
    variants = {
        name: {"defines": {"FORM": form}}
        for form, name in enumerate(["good", "kernel", "header", "redefines"])
    }
    twins = {"cuda": "../mes noyaux/k.cu", "opencl": "../mes noyaux/k.cl"}
    spec = {
        "kernel": {"name": "k", "include": "../en têtes"} | twins,
        "params": {"n": 1024},
        "defines": {"SWEPT": 1},
        "variants": variants,
        "launch": {"threads": "n", "block": 64},
        "args": [X, Y | {"expected": "2 * x[i]"}, N],
    }
    return xrun.write("à essayer/spec.yaml", json.dumps(spec)), kernel.line_of("in_kernel")


def assert_blames_the_users_lines(result, line, good):
    assert result.case("good")["status"] == good
    assert re.search(rf"mes noyaux/k\.c[ul]:{line}:.*in_kernel", result.case("kernel")["message"])
    assert re.search(r"en têtes/in\.h:5:.*in header", result.case("header")["message"])
    assert "defines SWEPT itself" in result.out
    assert "SWEPT" not in json.dumps(result.case("good").get("warnings"))


def test_a_tree_of_sources_from_windows(xrun, device):
    spec, line = write_windows_tree(xrun)
    assert_blames_the_users_lines(xrun.run(spec, device, code=1), line, "ok")


def test_a_tree_of_sources_from_windows_compiles_for_cuda(xrun, nvrtc):
    spec, line = write_windows_tree(xrun)
    assert_blames_the_users_lines(xrun.compile(spec, code=1), line, "compiled")


TYPED = {
    "byte-order mark and CRLF": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Latin-1 comment": lambda text: ("# caf\u00e9\n" + text).encode("latin-1"),
    "document markers": lambda text: f"---\n{text}...\n".encode(),
    "exponent": lambda text: text.replace("10_000_000", "1e7").encode(),
    "hex": lambda text: text.replace("10_000_000", "0x989680").encode(),
    "quoted number": lambda text: text.replace("[64, 512,", '["64", 512,').encode(),
    "C type": lambda text: text.replace("u32", "uint32_t").encode(),
    "merged anchor": lambda text: (
        "x-wide: &wide {block: 256}\n" + text.replace("{block: 256}", "{<<: *wide}")
    ).encode(),
}


@pytest.mark.parametrize("typed", TYPED.values(), ids=TYPED)
def test_a_spec_as_people_type_it_plans_the_same_cases(xrun, nvrtc, typed):
    shutil.copytree(ROOT / "experiments/examples", xrun.folder, dirs_exist_ok=True)
    spec = xrun.folder / "reduction.yaml"
    clean = xrun.compile(spec, "--dry-run").cases
    retyped = typed(spec.read_text())
    assert retyped != spec.read_bytes()
    spec.write_bytes(retyped)
    assert xrun.compile(spec, "--dry-run").cases == clean

"""The shipped experiments and the documented headers compile with old NVRTCs, as with this one."""

import json
import re
import subprocess

import pytest

from harness import ROOT
from old_nvrtc import VERSIONS, use_nvrtc

STORE = "__global__ void k(float* y) {{ {} }}"
# What a header is for, where including it alone would prove little.
USES = {
    "cuda_fp16.h": "*y = __half2float(__float2half(*y));",
    "cuda_bf16.h": "*y = __bfloat162float(__float2bfloat16(*y));",
    "cooperative_groups.h": "cooperative_groups::this_thread_block().sync();",
    "mma.h": "nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, float> sums;",
    "cuda/atomic": "cuda::atomic_ref<int, cuda::thread_scope_device>(*(int*)y) += 1;",
    "limits": "*y = std::numeric_limits<float>::max();",
    "type_traits": "static_assert(std::is_same<float, float>::value);",
    "array": "std::array<float, 2> pair{1, 2}; *y = pair[1];",
    "tuple": "*y = std::get<1>(std::make_tuple(1, 2.0f));",
    "utility": "*y = std::make_pair(1, 2.0f).second;",
    "cub/cub.cuh": "*y = cub::BlockReduce<float, 64>().Sum(*y);",
}
AS_UNDER_NVCC = """
#include <cuda.h>
static_assert(CUDA_VERSION == __CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10);
static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && __BYTE_ORDER__ != __ORDER_BIG_ENDIAN__);
"""
# The manual says which headers need a later toolkit.
FIRST_WITH_CUB = "12.6"
TOO_OLD = {"11.8": {"cub/cub.cuh"}, "12.4": {"cub/cub.cuh"}}


@pytest.fixture(params=[*VERSIONS, FIRST_WITH_CUB, "installed"])
def version(request, xrun):
    if request.param == "installed":
        request.getfixturevalue("nvrtc")
    else:
        use_nvrtc(xrun, request.param)
    return request.param


def compile_each(xrun, sources, *options, **keys):
    """Compiles each source as a variant, and gives the messages of those that fail."""
    variants = {}
    for number, (name, source) in enumerate(sources.items()):
        file = xrun.write(f"{number}.cu", source).name
        variants[re.sub(r"\W", "_", name)] = {"kernel": {"name": "k", "cuda": file}}
    spec = {
        "kernel": {"name": "k", "cuda": {"file": "0.cu", "compiler": "nvrtc"} | keys},
        "variants": variants,
        "launch": {"threads": 64, "block": 64},
        "args": [{"name": "y", "type": "f32", "count": 64, "access": "inout"}],
    }
    xrun.write("spec.yaml", json.dumps(spec))
    result = xrun("spec.yaml", "--target", "sm_80", "--format", "json", *options)
    assert len(result.cases) == len(sources), result.err
    assert all(case["compiler"].startswith("NVRTC") for case in result.cases)
    return {
        case["variant"]: case["message"] for case in result.cases if case["status"] != "compiled"
    }


def test_the_documented_headers_compile(xrun, version):
    page = (ROOT / "docs/kernels.md").read_text()
    table = "\n".join(re.findall(r"^\| `<.*", page, re.M))
    headers = set(re.findall(r"`<([\w./]+\w)>`", table)) - TOO_OLD.get(version, set())
    assert headers | TOO_OLD.get(version, set()) > set(USES)
    sources = {
        name: f"#include <{name}>\n" + STORE.format(USES[name]) for name in headers & set(USES)
    }
    sources["all"] = "".join(f"#include <{name}>\n" for name in sorted(headers)) + STORE.format("")
    assert compile_each(xrun, sources) == {}


def test_the_headers_macros_are_those_of_the_hosts_compiler(xrun, version):
    headers = "".join(f"#include <{name}.h>\n" for name in ("stdint", "limits", "float", "stdlib"))

    def preprocessed(text, *options):
        command = ["cc", "-std=c11", "-E", "-P", *options, "-"]
        return subprocess.run(command, input=text, text=True, capture_output=True).stdout

    names = re.findall(r"^#define ([A-Z]\w+) ", preprocessed(headers, "-dM"), re.M)
    headers = "#define _XOPEN_SOURCE 700\n#include <math.h>\n" + headers
    names += re.findall(r"^#define (M_\w+) ", preprocessed(headers, "-dM"), re.M)
    for_the_host = "LDBL|DECIMAL|FAST|LEAST|WCHAR|WINT|SIG_|MB_|EXIT|NULL|ROUNDS"
    names = [name for name in names if not re.search(for_the_host, name)]
    assert len(names) > 60
    values = preprocessed(headers + "\n".join(names)).splitlines()[-len(names) :]
    source = headers + AS_UNDER_NVCC
    for name, value in zip(names, values, strict=True):
        literal = re.sub(r"(e[-+]\d+)L", r"\1", value)
        source += f'static_assert({name} == {literal}, "{name}");\n'
    assert compile_each(xrun, {"k": source + STORE.format("")}) == {}


def test_infinity_and_nan_are_constants_with_the_usual_bits(xrun, version):
    body = "constexpr float low = -INFINITY, nan = NAN; y[0] = low; y[1] = nan;"
    body += "constexpr float high = HUGE_VAL; y[2] = high;"
    assert compile_each(xrun, {"constants": STORE.format(body)}, "--out", "run") == {}
    ptx = next(xrun.folder.glob("run/builds/*.ptx")).read_text()
    words = {int(number) % 2**32 for number in re.findall(r", (-?\d+);", ptx)}
    assert words >= {0xFF800000, 0x7FC00000, 0x7F800000}
    assert "warning" not in next(xrun.folder.glob("run/builds/*.log")).read_text()


def test_infinity_and_nan_cost_no_more_than_their_bits(xrun, version):
    masked = "y[threadIdx.x] = y[64 + threadIdx.x] > 0 ? y[threadIdx.x] : {};"
    named = {"-INFINITY": 0xFF800000, "NAN": 0x7FC00000, "HUGE_VAL": 0x7F800000}
    values = [
        text
        for name, bits in named.items()
        for text in (f"(float){name}", f"__uint_as_float({bits}u)")
    ]
    sources = {f"v{at}": STORE.format(masked.format(text)) for at, text in enumerate(values)}
    assert compile_each(xrun, sources, "--out", "run") == {}
    costs = [case["resources"] for case in xrun("report", "run", "--format", "json").cases]
    assert costs[0::2] == costs[1::2]


def test_a_repeated_include_folder_keeps_its_first_place(xrun, version):
    for folder in ("first", "second"):
        xrun.write(f"{folder}/which.h", f"#define {folder.upper()} 1\n")
    source = "#define NAME <which.h>\n#include NAME\n" + STORE.format("*y = FIRST;")
    options = [f"-I{xrun.folder / folder}" for folder in ("first", "second", "first")]
    assert compile_each(xrun, {"k": source}, options=options) == {}


def test_what_plain_nvrtc_compiles_xrun_compiles(xrun, version):
    sources = {
        "limit": "#include <cstdint>\nconstexpr int32_t CHAR_MAX = 1;" + STORE.format(""),
        "type": "typedef unsigned long long ulong;" + STORE.format("*y = sizeof(ulong);"),
        "constant": "constexpr float M_PI = 3.1416f, INFINITY = 1e38f;"
        + STORE.format("*y = M_PI;"),
    }
    options = ["--device-as-default-execution-space", "--ptxas-options=-v", "-arch=compute_80"]
    assert compile_each(xrun, sources, options=options) == {}


@pytest.mark.parametrize("old", VERSIONS)
def test_the_shipped_experiments_compile(xrun, old):
    use_nvrtc(xrun, old)
    result = xrun(ROOT / "experiments", "--target", "sm_90", "--format", "json")
    assert {case["experiment"] for case in result.cases} == {
        spec.stem for spec in ROOT.glob("experiments/*.yaml")
    }
    assert {case["compiler"].split()[1] for case in result.cases} == {old}
    assert [case["message"] for case in result.cases if case["status"] != "compiled"] == []

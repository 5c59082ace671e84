"""`xrun new` takes branches, types and missing names from the preprocessor and the compiler."""

import shutil

import pytest

from drafting import draft, needs_clang, needs_nvcc, without_compilers

BRANCHES = """
#ifndef BITS
#define BITS 32
#endif
#if BITS == 16
typedef short number;
#else
typedef float number;
#endif
#define AT(p) p[get_global_id(0) * STRIDE]
#define KERNEL(name) __kernel void name##_all
KERNEL(copy)(
#ifdef PACKED
    __global const char* x,
#else
    __global const number* x,
#endif
    __global number* y) { AT(y) = AT(x); }
"""


@pytest.fixture(params=["clang", "cpp"])
def preprocessor(request, xrun):
    if not shutil.which(request.param) and not shutil.which(f"{request.param}-19"):
        pytest.skip(f"no {request.param}")
    if request.param == "cpp":
        xrun.env |= {"XRUN_CLANG": "/absent", "XRUN_NVCC": "/absent"}


def test_only_the_active_branch_counts(xrun, preprocessor, any_device):
    spec = draft(xrun, {"k.cl": BRANCHES})
    assert spec.kernel["name"] == "copy_all"
    assert spec.types == {"x": "f32", "y": "f32"}
    assert spec.args["y"]["access"] == "out"
    assert spec.defines == {"BITS": 32, "STRIDE": 1, "BLOCK": 256}
    assert xrun.run(spec.path, any_device).case()["status"] == "ok"


def test_a_given_define_chooses_the_branch(xrun, preprocessor):
    spec = draft(xrun, {"k.cl": BRANCHES}, "-DBITS=16", "--define", "PACKED")
    assert spec.types == {"x": "i8", "y": "i16"}
    assert {"BITS": 16, "PACKED": 1}.items() <= spec.defines.items()


def test_a_kernel_in_an_inactive_branch_gets_its_define(xrun, preprocessor):
    source = """#if MODE == 2
                kernel void first(global float* y) { y[0] = 1; }
                #endif
                #ifdef WITH_SECOND
                kernel void second(global float* y) { y[0] = 2; }
                #endif"""
    assert draft(xrun, {"k.cl": source}).defines["MODE"] == 2
    spec = draft(xrun, {"k.cl": source}, "--kernel", "second")
    assert spec.defines.keys() == {"WITH_SECOND", "BLOCK"}


def test_a_default_stays_a_name_so_that_it_can_be_swept(xrun, preprocessor, any_device):
    source = """#ifndef REAL
                #define REAL float
                #endif
                #ifndef SIDE
                #define SIDE 8
                #endif
                kernel __attribute__((reqd_work_group_size(8, SIDE, 1)))
                void k(global const float* x, global REAL* y) { y[get_global_id(0)] = x[0]; }"""
    spec = draft(xrun, {"k.cl": source})
    assert spec.types == {"x": "f32", "y": "$REAL"}
    assert spec.launch["block"] == [8, "SIDE"]
    result = xrun.run(spec.path, any_device, "--set", "SIDE=2,4")
    assert [case["status"] for case in result.cases] == ["ok", "ok"]


@pytest.mark.parametrize("tools", ["all", "none"])
@pytest.mark.parametrize("flags", [["-I", "my inc"], ["-Imy inc"], ["--include", "my inc"]])
def test_include_folders_are_read_and_kept(xrun, any_device, tools, flags):
    if tools == "none":
        without_compilers(xrun)
    xrun.write("my inc/deep/types.h", "typedef short item;")
    source = "#include <deep/types.h>\nkernel void k(global item* y) { y[get_global_id(0)] = 1; }"
    spec = draft(xrun, {"k.cl": source}, *flags)
    assert (spec.kernel["include"], spec.types) == ("../my inc", {"y": "i16"})
    assert xrun.run(spec.path, any_device).case()["status"] == "ok"


@needs_clang
def test_a_missing_header_or_function_is_named(xrun):
    spec = draft(xrun, {"k.cl": '#include "gone.h"\nkernel void k(global int* y) { y[0] = 1; }'})
    assert '"gone.h"' in spec.warnings
    assert "-I" in spec.warnings
    spec = draft(xrun, {"k.cl": "kernel void k(global int* y) {\n y[0] = helper(1); }"})
    assert "k.cl:2" in spec.warnings
    assert "helper" not in spec.defines


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encodings_and_line_ends_change_nothing(xrun, encoding):
    files = {"k.cl": '#include "k.h"\n' + BRANCHES, "k.h": "#define BITS \\\n 16\n"}
    texts = []
    for each, line_end in [("utf-8", "\n"), (encoding, "\r\n")]:
        for name, text in files.items():
            (xrun.folder / name).write_bytes(text.replace("\n", line_end).encode(each))
        texts.append(xrun("new", "k.cl").expect(0).out)
    assert texts[0] == texts[1]


@pytest.mark.parametrize(
    ("name", "source", "backend"),
    [
        ("k.h", "__global__ void k(float* y) { y[0] = 1; }", "cuda"),
        ("k.opencl", "__kernel void k(__global float* y) { y[0] = 1; }", "opencl"),
        ("k", "// no __global__ here\nkernel\nvoid k(global float* y) { y[0] = 1; }", "opencl"),
    ],
)
def test_the_text_tells_the_language(xrun, name, source, backend):
    assert draft(xrun, {name: source}).kernel == {"name": "k", backend: f"../{name}"}


def test_opencl_files_are_joined_and_raw_strings_opened(xrun, any_device):
    files = {
        "common.opencl": '// shared\nR"(\ntypedef int item;\n)"\n',
        "k.opencl": 'R"cl(\nkernel void k(global item* y) { y[get_global_id(0)] = 1; }\n)cl"',
    }
    spec = draft(xrun, files)
    assert spec.kernel["opencl"] == ["../common.opencl", "../k.opencl"]
    assert xrun.run(spec.path, any_device).case()["status"] == "ok"


@needs_clang
def test_opencl_2_is_asked_for_where_the_source_needs_it(xrun):
    source = "kernel void k(global float* y) { y[0] = work_group_reduce_add(1.0f); }"
    assert draft(xrun, {"k.cl": source}).kernel["opencl"]["options"] == "-cl-std=CL2.0"


@needs_clang
def test_a_missing_name_that_an_if_tests_brings_its_branch(xrun, any_device):
    source = """#if LANES == 2
                typedef float2 lanes;
                #endif
                kernel void k(global lanes* y, global item* z) {
                  y[get_global_id(0)] = LANES;
                  z[get_global_id(0)] = z[get_global_id(0)] << 1;
                }"""
    spec = draft(xrun, {"k.cl": source})
    assert spec.defines == {"LANES": 2, "item": "int", "BLOCK": 256}
    assert xrun.run(spec.path, any_device).case()["status"] == "ok"


HOST_NAMES = """
#include <signal.h>
#ifndef REPEATS
#define REPEATS 10
#endif
#ifndef GAIN
#define GAIN 2
#endif
#define SCALED(x) (GAIN * (x))
__device__ float shift(float x) { return SCALED(x) + SHIFT; }
__global__ void k(float* y) { y[blockIdx.x * block_size_x + threadIdx.x] = shift(FLT_MAX); }
int main() { for (int i = 0; i < REPEATS; ++i) raise(SIGINT + HOST_ONLY); }
"""


@pytest.mark.parametrize("tools", [pytest.param("all", marks=needs_nvcc), "cpp", "none"])
def test_exactly_the_names_that_device_code_needs_become_defines(xrun, tools):
    if tools == "none":
        without_compilers(xrun)
    if tools == "cpp":
        xrun.env["XRUN_NVCC"] = "/absent"
    spec = draft(xrun, {"k.cu": HOST_NAMES})
    assert spec.defines == {"GAIN": 2, "SHIFT": 1, "block_size_x": 256}
    assert (spec.launch["block"], spec.warnings) == ("block_size_x", "")


@needs_nvcc
def test_the_compiler_finds_a_missing_name_of_any_spelling(xrun):
    source = "__global__ void k(scalar* y) { y[threadIdx.x * step] = 1; }"
    assert draft(xrun, {"k.cu": source}).defines == {"scalar": "float", "step": 1, "BLOCK": 256}


@pytest.mark.parametrize(
    ("flags", "says"),
    [(["-I", "gone"], "gone"), (["-D", "2X=1"], "NAME=VALUE"), (["notes.txt"], "notes.txt")],
)
def test_a_bad_flag_or_file_is_named(xrun, flags, says):
    xrun.write("notes.txt", "Buy milk.")
    result = xrun("new", xrun.write("k.cl", "kernel void k() {}").name, *flags).expect(2)
    assert (result.out, says in result.err) == ("", True)


@needs_clang
def test_a_picture_passed_as_bytes_with_its_types_left_open_runs(xrun, any_device):
    source = """kernel void k(global uchar* bytes, int row_step, int rows, int cols,
                              int rowsPerItem) {
                  const int x = get_global_id(0), y = get_global_id(1) * rowsPerItem;
                  ((global pixel*)(bytes + y * row_step))[x] = convertToPixel(x);
                }"""
    spec = draft(xrun, {"k.cl": source})
    assert spec.defines == {"pixel": "float", "convertToPixel": "", "BLOCK": 16}
    assert spec.args["row_step"]["value"] == "16 * cols"
    assert xrun.run(spec.path, any_device).case()["status"] == "ok"

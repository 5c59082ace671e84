"""`xrun new` gives each kind of parameter an entry that the kernel takes."""

import pytest

from drafting import draft, needs_clang, needs_nvcc, without_compilers


@pytest.mark.parametrize("tools", ["all", "none"])
def test_the_systems_typedefs_are_known(xrun, tools):
    if tools == "none":
        without_compilers(xrun)
    source = "#include <time.h>\n__global__ void k(clock_t* y, long unsigned a, size_t b) {}"
    assert draft(xrun, {"k.cu": source}).types == {"y": "i64", "a": "u64", "b": "u64"}


@needs_nvcc
def test_the_compiler_resolves_what_only_it_can(xrun, nvrtc):
    source = """#include <type_traits>
        template <int N> struct Pick { using type = std::conditional_t<N == 1, short, double>; };
        using Pointer = Pick<2>::type*;
        enum class Mode : unsigned char { fast };
        __global__ void k(const Pick<1>::type* a, Pointer b, decltype(1.0f + 1) c, Mode d,
                          float (*rows)[4], float3* points, int (*function)(int)) {}"""
    spec = draft(xrun, {"k.cu": source})
    assert list(spec.types.values()) == ["i16", "f64", "f32", "u8", "f32", "f32", None]
    assert [spec.args[name]["count"] for name in ("rows", "points")] == ["4 * n", "3 * n"]
    assert xrun.compile(spec.path).case()["status"] == "compiled"


@needs_nvcc
@pytest.mark.parametrize(
    ("declaration", "fields"),
    [
        ("struct S { char a; double b[2]; __device__ int f() { return 1; } };", ["a", "b"]),
        ("struct S { char a; alignas(16) int b; };", ["a", "padding_1", "b", "padding_20"]),
        ("struct B { int a; }; struct S : B { float3 b; };", ["padding_0", "b"]),
        ("template <class T> struct P { T a, *b; }; typedef P<short> S;", ["a", "b"]),
        ("struct __attribute__((packed)) S { char a; int b; };", ["bytes"]),
        ("union S { int a; double b; };", ["bytes"]),
        ("struct S { int a : 3, b : 5; };", ["bytes"]),
        ("struct S {};", ["bytes"]),
    ],
)
def test_a_struct_is_laid_out_as_the_compiler_does(xrun, nvrtc, declaration, fields):
    spec = draft(xrun, {"k.cu": declaration + "\n__global__ void k(S s, S* many) {}"})
    assert [field["name"] for field in spec.args["s"]["fields"]] == fields
    assert xrun.compile(spec.path).case()["status"] == "compiled"


@needs_nvcc
def test_a_pointer_in_a_struct_gets_a_buffer(xrun, nvrtc):
    source = """struct Matrix { int width; float* values; };
                __global__ void k(Matrix m) { m.values[threadIdx.x] = m.width; }"""
    spec = draft(xrun, {"k.cu": source})
    assert spec.args["m"]["fields"][1] == {"name": "values", "points_to": "m_values"}
    assert (spec.types["m_values"], spec.args["m_values"]["pass"]) == ("f32", False)
    assert xrun.compile(spec.path).case()["status"] == "compiled"


@needs_clang
def test_opencl_structs_run_as_drafted(xrun, any_device):
    source = """typedef struct { char tag; float3 place; int next; } Body;
                kernel void k(global const Body* in, global Body* out, Body first, float3 shift) {
                  out[get_global_id(0)] = in[in[get_global_id(0)].next];
                  out[get_global_id(0)].place += first.place + shift;
                }"""
    spec = draft(xrun, {"k.cl": source})
    assert [field["type"] for field in spec.args["in"]["fields"]] == ["i8", "f32x4", "i32"]
    assert xrun.run(spec.path, any_device).case()["status"] == "ok"


def test_images_and_samplers_run_as_drafted(xrun, cpu):
    source = """kernel void k(read_only image2d_t in, write_only image2d_t out, sampler_t s,
                              int width, int height) {
                  const int2 at = (int2)(get_global_id(0), get_global_id(1));
                  write_imagef(out, at, convert_float4(read_imageui(in, s, at)));
                }"""
    spec = draft(xrun, {"k.cl": source})
    assert (spec.types["in"], spec.types["out"]) == ("u32x4", "f32x4")
    assert spec.args["in"]["image"] == ["width", "height"]
    case = xrun.run(spec.path, cpu).case()
    assert (case["status"], [output["name"] for output in case["outputs"]]) == ("ok", ["out"])


@needs_nvcc
def test_textures_surfaces_tensor_maps_and_small_floats_compile_as_drafted(xrun, nvrtc):
    source = """#include <cuda.h>
        #include <cuda_fp8.h>
        __global__ void k(cudaTextureObject_t t, cudaSurfaceObject_t s, __nv_fp8_e4m3* small,
                          const __grid_constant__ CUtensorMap map) {
          surf2Dwrite(tex3D<uchar4>(t, 0, 0, 0), s, 4 * threadIdx.x, threadIdx.y);
        }"""
    spec = draft(xrun, {"k.cu": source})
    assert (spec.types["t"], len(spec.args["t"]["image"])) == ("u8x4", 3)
    assert (spec.args["s"]["access"], spec.types["small"]) == ("out", "f8e4m3")
    assert spec.args["map"]["tensor_map"]["of"] in spec.args
    assert xrun.compile(spec.path).case()["status"] == "compiled"


@needs_nvcc
def test_a_constant_that_only_a_helper_reads_is_filled(xrun, nvrtc):
    source = """enum { TAPS = 2 + 3 };
                __constant__ float weights[TAPS][2], unused[4];
                __device__ float weigh(int i) { return weights[i][0]; }
                __global__ void k(float* y) { y[threadIdx.x] = weigh(threadIdx.x % TAPS); }"""
    spec = draft(xrun, {"k.cu": source})
    assert list(spec.args) == ["y", "weights"]
    assert (spec.args["weights"]["count"], spec.args["weights"]["access"]) == (10, "constant")
    assert xrun.compile(spec.path).case()["status"] == "compiled"


def test_only_an_extern_array_is_dynamic_shared_memory(xrun):
    without_compilers(xrun)
    source = """extern "C" __global__ void k(float* y) {
                  __shared__ float fixed[4];
                  __shared__ extern int sized[];
                }"""
    spec = draft(xrun, {"k.cu": source})
    assert (spec.types, spec.args["sized"]["access"]) == ({"y": "f32", "sized": "i32"}, "shared")


@needs_clang
def test_an_element_in_a_macros_brackets_is_still_written(xrun):
    source = """#define AT(a, i) (a[(i)])
      __kernel void k(__global float* x, __global float* y, __global int* z) {
        AT(y, 0) = sqrt(AT(x, 0));
        (z[0])++;
      }"""
    args = draft(xrun, {"k.cl": source}).args
    assert [args[name].get("access", "in") for name in "xyz"] == ["in", "out", "inout"]


def test_a_packed_struct_is_a_guess_with_no_compiler(xrun):
    without_compilers(xrun)
    source = """typedef struct __attribute__((packed)) { char a; int b; } Pair;
      __kernel void k(__global Pair* pairs) { pairs[0].b = 1; }"""
    assert "are guesses; install clang" in draft(xrun, {"k.cl": source}).warnings

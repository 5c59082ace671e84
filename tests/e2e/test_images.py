"""Images, textures, surfaces and samplers are filled and checked as buffers are."""

import json

import pytest

SOURCES = {
    "opencl": """
      #define AT (int2)(get_global_id(0), get_global_id(1))
      __kernel void shift(read_only image2d_t from, sampler_t s, write_only image2d_t to) {
        if (AT.x != SKIP)
          write_imagef(to, AT, read_imagef(from, s, convert_float2(AT) + (float2)(1, 0.5f)));
      }
      __kernel void rows(__global const float4* from, __global float4* to) {
        const int i = AT.y * 32 + AT.x;
        to[i] = (from[i] + from[AT.x == 31 ? i : i + 1]) / 2;
      }
      __kernel void bytes(read_only image2d_t from, __global float* y) {
        y[AT.y * 32 + AT.x] = READ(from, AT).y;
      }
      __kernel void line(read_only image1d_buffer_t from, __global float* y) {
        y[AT.y * 32 + AT.x] = read_imagef(from, AT.y * 32 + AT.x).x;
      }
      __kernel void volume(read_only image3d_t from, __global float* y) {
        y[AT.y * 32 + AT.x] = read_imagef(from, (int4)(AT.x, AT.y % 4, AT.y / 4, 0)).x;
      }
      __kernel void layers(read_only image2d_array_t from, __global float* y) {
        y[AT.y * 32 + AT.x] = read_imagef(from, (int4)(AT.x, AT.y % 4, AT.y / 4, 0)).x;
      }""",
    "cuda": """
      #define X int(blockIdx.x * blockDim.x + threadIdx.x)
      #define Y int(blockIdx.y * blockDim.y + threadIdx.y)
      __global__ void shift(cudaTextureObject_t from, cudaSurfaceObject_t to) {
        if (X != SKIP) surf2Dwrite(tex2D<float4>(from, X + 1.0f, Y + 0.5f), to, 16 * X, Y);
      }
      __global__ void rows(const float* from, float* to) {
        const int i = 4 * (Y * 32 + X);
        for (int c = i; c < i + 4; ++c) to[c] = (from[c] + from[X == 31 ? c : c + 4]) / 2;
      }
      __global__ void bytes(cudaTextureObject_t from, float* y) {
        y[Y * 32 + X] = tex2D<PIXEL>(from, X, Y).y;
      }
      __global__ void line(cudaTextureObject_t from, float* y) {
        y[Y * 32 + X] = tex1Dfetch<float>(from, Y * 32 + X);
      }
      __global__ void volume(cudaTextureObject_t from, float* y) {
        y[Y * 32 + X] = tex3D<float>(from, X, Y % 4, Y / 4);
      }
      __global__ void layers(cudaTextureObject_t from, float* y) {
        y[Y * 32 + X] = tex2DLayered<float>(from, X, Y % 4, Y / 4);
      }""",
}
PICTURE = {"name": "picture", "type": "f32x4", "image": [32, 16]}
SAMPLER = {"name": "s", "sampler": {"filter": "linear", "address": "clamp_to_edge"}}
Y = {"name": "y", "type": "f32", "count": 512, "access": "out"}


def spec_for(xrun, name, args, read="read_imagef", **keys):
    xrun.write("k.cu", SOURCES["cuda"])
    xrun.write("k.cl", SOURCES["opencl"].replace("READ", read))
    spec = {
        "kernel": {"name": name, "cuda": "k.cu", "opencl": "k.cl"},
        "defines": {"SKIP": -1, "PIXEL": "float4" if read == "read_imagef" else "uchar4"},
        "launch": {"threads": [32, 16], "block": [8, 8]},
        "args": args,
    }
    return xrun.write("spec.yaml", json.dumps(spec | keys)).name


def test_an_image_is_filtered_written_and_checked(xrun, device):
    expected = "(picture[i] + picture[i if i // 4 % 32 == 31 else i + 4]) / 2"
    written = PICTURE | {"name": "result", "access": "out", "expected": expected}
    variants = {
        "image": {},
        "pointers": {"kernel": "rows", "args": ["picture", "result"]},
        "gap": {"defines": {"SKIP": 5}},
        "nearest": {"args": [{"name": "s", "sampler": {"filter": "nearest"}}]},
    }
    spec = spec_for(xrun, "shift", [PICTURE, SAMPLER, written], variants=variants)
    result = xrun.run(spec, device, code=1)
    assert list(result.statuses.values()) == ["ok", "ok", "mismatch", "mismatch"], result.cases
    assert "result[20] is unwritten" in result.case("gap")["message"]
    assert result.case("image")["unseen_inputs"]


@pytest.mark.parametrize(("read", "scale"), [("read_imagef", 255), ("read_imageui", 1)])
def test_bytes_are_normalized_where_the_kernel_reads_floats(xrun, device, read, scale):
    args = [PICTURE | {"type": "u8x4"}, Y | {"expected": f"picture[4 * i + 1] / {scale}"}]
    assert xrun.run(spec_for(xrun, "bytes", args, read), device).case()["status"] == "ok"


@pytest.mark.parametrize(
    ("name", "sizes"), [("line", [512]), ("volume", [32, 4, 4]), ("layers", [32, 4, 4])]
)
def test_the_parameter_decides_the_kind_of_image(xrun, device, name, sizes):
    args = [PICTURE | {"type": "f32", "image": sizes}, Y | {"expected": "picture[i]"}]
    assert xrun.run(spec_for(xrun, name, args), device).case()["status"] == "ok"


def test_a_buffer_in_place_of_an_image_names_the_key(xrun, device):
    args = [{"name": "picture", "type": "f32x4", "count": 512}, Y]
    case = xrun.run(spec_for(xrun, "bytes", args), device, code=1).case()
    assert case["status"] == "launch_failed"
    assert "`image: [width, height]`" in case["message"]


def test_an_image_too_large_for_the_device_is_skipped(xrun, device):
    spec = spec_for(xrun, "bytes", [PICTURE | {"type": "u8x4", "image": [2**20, 2]}, Y])
    case = xrun(spec, "--device", device["selector"], "--format", "json").case()
    assert (case["status"], "limit" in case["message"]) == ("skipped", True)

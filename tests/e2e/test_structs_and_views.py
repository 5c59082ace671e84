"""Buffers of structs, views, pointers in structs, module variables and 8-bit floats."""

import struct

import pytest

from twins import Kernel, X, Y, branches_of, buffer, output

BLOCK = """
typedef struct { float x; short tag; } Point;
typedef struct { char q[3]; double scale; Point corners[2]; } Block;
"""
POINT = [{"name": "x", "type": "f32"}, {"name": "tag", "type": "i16"}]
FIELDS = [
    {"name": "q", "type": "i8", "count": 3},
    {"name": "scale", "type": "f64", "fill": "i / 4"},
    {"name": "corners", "count": 2, "fields": POINT},
]


def run_forms(xrun, device, bodies, parameters, args, before="", code=1, **keys):
    body, variants = branches_of(bodies)
    spec = xrun.spec(Kernel(body, parameters, args, before), variants=variants, **keys)
    return xrun.run(spec, device, code=code)


def test_structs_are_laid_out_as_in_c_and_formulas_read_their_fields(xrun, device):
    body = "y[i] = b[i].scale * b[i].q[2] + b[i].corners[1].x + b[i].corners[0].tag;"
    expected = "b[i].scale * b[i].q[2] + b.corners.x[2 * i + 1] + b[i].corners.tag[0]"
    args = [{"name": "b", "count": "n", "fields": FIELDS}, output("y", "n", expected, "f64")]
    kernel = Kernel(body, "$global const Block* b, $global double* y", args, BLOCK)
    case = xrun.run(xrun.spec(kernel), device).case()
    assert (case["check"]["against"], case["unseen_inputs"]) == ("expected", True)


def test_each_field_of_an_output_is_checked_by_its_own_type(xrun, device):
    right = "p[i].x = 2 * x[i]; p[i].tag = i;"
    bodies = {
        "right": right,
        "rounded": right + " p[i].x *= 1.0000002f;",
        "wrong_tag": right + " if (i == 7) p[i].tag = 8;",
        "no_tag": "p[i].x = 2 * x[i];",
        "past_the_end": right + " if (i == 0) p[1024].x = 1;",
    }
    fields = [POINT[0] | {"expected": "2 * x[i]"}, POINT[1]]
    args = [X, {"name": "p", "count": "n", "access": "out", "fields": fields}]
    result = run_forms(xrun, device, bodies, "$global float* x, $global Point* p", args, BLOCK)
    assert [case["status"] for case in result.cases] == ["ok"] * 2 + ["mismatch"] * 3
    assert "p.tag[7] is 8" in result.case("wrong_tag")["message"]
    assert "unwritten" in result.case("no_tag")["message"]
    assert "outside 'p'" in result.case("past_the_end")["message"]


def test_structs_come_from_a_file_and_are_held_to_one(xrun, device):
    for name, step in (("before.bin", 0), ("after.bin", 1)):
        data = b"".join(struct.pack("<fh2x", i / 2 + step, -i) for i in range(1024))
        (xrun.folder / name).write_bytes(data)
    files = {"fill": {"file": "before.bin"}, "expected": {"file": "after.bin"}}
    args = [{"name": "p", "count": "n", "access": "inout", "fields": POINT} | files]
    bodies = {"right": "p[i].x += 1;", "wrong": "p[i].x += 1; p[i].tag = 0;"}
    result = run_forms(xrun, device, bodies, "$global Point* p", args, BLOCK)
    assert result.statuses == {"right": "ok", "wrong": "mismatch"}


def test_a_view_may_be_written_and_the_rest_of_its_input_may_not(xrun, device):
    right = "half_[i] = 2 * all[i];"
    bodies = {"right": right, "wrong": "half_[i] = all[i];", "spills": right + " all[3] = 0;"}
    view = {"view": {"of": "all", "offset": "4 * n"}}
    args = [output("half_", "n", "2 * all[i]") | view, buffer("all", "2 * n")]
    result = run_forms(xrun, device, bodies, "$global float* half_, $global float* all", args)
    assert result.statuses == {"right": "ok", "wrong": "mismatch", "spills": "mismatch"}
    assert result.case("right")["unseen_inputs"]
    assert "changes the input 'all', at all[3]" in result.case("spills")["message"]


def test_one_buffer_passed_twice_works_in_place(xrun, device):
    views = [
        buffer("x", "n", view={"of": "whole"}),
        output("y", "n", "x[i] + 1") | {"view": {"of": "whole"}},
        buffer("whole", "n", access="scratch", fill={"uniform": [0, 1]}) | {"pass": False},
    ]
    bodies = {"right": "y[i] = 0.5f + x[i]; y[i] = 0.5f + x[i];", "idle": ""}
    result = run_forms(xrun, device, bodies, "$global float* x, $global float* y", views)
    assert result.statuses == {"right": "ok", "idle": "mismatch"}


def test_a_view_that_opencl_cannot_align_is_skipped(xrun, cpu):
    args = [
        buffer("x", "n + 1") | {"pass": False},
        buffer("v", "n", view={"of": "x", "offset": 4}),
        Y,
    ]
    kernel = Kernel("y[i] = v[i];", "$global float* v, $global float* y", args)
    case = xrun(xrun.spec(kernel), "--device", cpu["selector"], "--format", "json").case()
    assert (case["status"], "multiple of" in case["message"]) == ("skipped", True)


def test_a_null_pointer(xrun, device):
    args = [{"name": "bias", "value": "nullptr"}, output("y", "n", "i + 7")]
    kernel = Kernel(
        "y[i] = i + (bias ? bias[0] : 7);", "$global float* bias, $global float* y", args
    )
    assert xrun.run(xrun.spec(kernel), device).case()["status"] == "ok"


POINTERS = "struct Job { int scale; const float* from; float* to; float* spare; };"
JOB = [
    {"name": "scale", "type": "i32", "value": 3},
    {"name": "from", "points_to": "x", "offset": 8},
    {"name": "to", "points_to": "y"},
    {"name": "spare", "value": "nullptr"},
]
HIDDEN = [
    buffer("x", "n + 2") | {"pass": False},
    output("y", "n", "3 * x[i + 2]") | {"pass": False},
]


@pytest.mark.parametrize("in_buffer", [False, True])
def test_pointers_in_a_struct(xrun, cuda, in_buffer):
    job = {"name": "job", "fields": JOB} | ({"count": 2} if in_buffer else {})
    take = "Job j = job[1];" if in_buffer else "Job j = job;"
    right = take + " if (!j.spare) j.to[i] = j.scale * j.from[i];"
    bodies = {"right": right, "stray": right + " j.to[1024] = 0;", "idle": ""}
    parameter = "const Job* job" if in_buffer else "Job job"
    result = run_forms(xrun, cuda, bodies, parameter, [job, *HIDDEN], POINTERS)
    assert result.statuses == {"right": "ok", "stray": "mismatch", "idle": "mismatch"}


def test_opencl_skips_pointers_in_a_struct(xrun, cpu):
    kernel = Kernel("", "int job", [{"name": "job", "fields": JOB}, *HIDDEN])
    case = xrun(xrun.spec(kernel), "--device", cpu["selector"], "--format", "json").case()
    assert (case["status"], "points_to" in case["message"]) == ("skipped", True)


@pytest.mark.parametrize("compiler", ["nvrtc", "nvcc"])
def test_device_variables_are_filled_and_checked(xrun, cuda, nvcc, compiler):
    args = [
        buffer("x", "n", symbol="table"),
        buffer("y", "n", symbol="sums", access="inout", expected="y[i] + x[i]"),
    ]
    bodies = {"right": "sums[i] += table[i];", "wrong": "sums[i] = table[i];"}
    before = "__constant__ float table[1024]; __device__ float sums[1024];"
    kernel = {"name": "k", "cuda": {"file": "k.cu", "compiler": compiler}}
    result = run_forms(xrun, cuda, bodies, "", args, before, kernel=kernel)
    assert result.statuses == {"right": "ok", "wrong": "mismatch"}


def test_a_buffer_at_a_fixed_address(xrun, cuda):
    args = [X | {"address": "0x5a0012345600", "pass": False}, output("y", "n", "x[i]")]
    kernel = Kernel("y[i] = ((const float*)0x5a0012345600)[i];", "float* y", args)
    case = xrun(xrun.spec(kernel), "--device", cuda["selector"], "--format", "json").case()
    assert case["status"] == "ok", case["message"]


@pytest.mark.parametrize("kind", ["e4m3", "e5m2"])
def test_eight_bit_floats_agree_with_cudas(xrun, cuda, kind):
    args = [
        buffer("x", "n", "f8" + kind, fill={"uniform": [-200, 200]}),
        output("y", "n", "x[i]") | {"check": {"abs": 0}},
        output("z", "n", "x[i] * 0.7", "f8" + kind),
    ]
    right = "y[i] = float(x[i]); z[i] = T(0.7f * y[i]);"
    bodies = {"right": right, "wrong": right.replace("0.7f", "0.45f")}
    before = f"#include <cuda_fp8.h>\ntypedef __nv_fp8_{kind} T;"
    result = run_forms(xrun, cuda, bodies, "const T* x, float* y, T* z", args, before)
    assert result.statuses == {"right": "ok", "wrong": "mismatch"}


def test_a_reference_that_is_mostly_unwritten_is_warned_of(xrun, cpu):
    case = xrun.run(xrun.spec(Kernel("if (i < 100) y[i] = x[i];")), cpu).case()
    assert any("924 of the 1024 values of 'y' unwritten" in text for text in case["warnings"])


@pytest.mark.parametrize(
    ("argument", "words"),
    [
        ({"name": "v", "type": "f32", "value": None}, "value: nullptr"),
        (buffer("v", "n", view={"of": "x", "offset": 4}), "ends at byte 4100"),
        ({"name": "v", "type": "f32x4", "value": [1, 2]}, "one for each lane"),
        (buffer("v", 1, view={"of": "z"}), "unknown argument 'z'"),
        (buffer("v", 1, view={"of": "x"}, fill=0), "fill that one"),
        ({"name": "v", "fields": [{"name": "p", "points_to": "v"}]}, "not a buffer"),
        ({"name": "v", "fields": [{"name": "a", "type": "f32", "fill": 1}]}, "'count'"),
        ({"name": "v", "type": "f64", "image": [4, 4]}, "a pixel is"),
        ({"name": "v", "sampler": {"address": "repeat"}}, "normalized: true"),
        ({"name": "v", "tensor_map": {"of": "x", "shape": [64, 64], "box": [8, 8]}}, "16384 bytes"),
    ],
)
def test_a_wrong_argument_is_named_with_its_remedy(xrun, any_device, argument, words):
    spec = xrun.spec(Kernel("", args=[X, argument]))
    assert words in xrun(spec, "--device", any_device["selector"]).expect(2).err


@pytest.mark.parametrize("expected", [None, "x[i]"])
def test_an_eight_bit_float_is_a_step_off_only_near_a_tie(xrun, cpu, expected):
    """f8e5m2 is the upper byte of an f16, so adding 128 first rounds it to nearest."""
    args = [buffer("x", "n", "f16"), output("y", "n", expected, "f8e5m2")]
    bodies = {
        "ties_to_even": "y[i] = (x[i] + 127 + (x[i] >> 8 & 1)) >> 8;",
        "ties_away": "y[i] = (x[i] + 128) >> 8;",
        "truncates": "y[i] = x[i] >> 8;",
    }
    result = run_forms(xrun, cpu, bodies, "$global ushort* x, $global uchar* y", args)
    assert list(result.statuses.values()) == ["ok", "ok", "mismatch"]


def test_a_field_that_is_rightly_left_alone_is_no_weak_check(xrun, cpu):
    args = [{"name": "p", "count": "n", "access": "inout", "fields": POINT}]
    kernel = Kernel("p[i].x += 1;", "$global Point* p", args, BLOCK)
    assert xrun.run(xrun.spec(kernel), cpu).case()["check"]["weak"] is False


def test_variants_do_not_share_a_struct_whose_pointers_lead_elsewhere(xrun, cuda):
    extra = buffer("start", 1, view={"of": "y"}) | {"pass": False}
    kernel = Kernel("job->to[i] = 3 * job->from[i];", "const Job* job", before=POINTERS)
    args = [{"name": "job", "count": 1, "fields": JOB}, *HIDDEN]
    spec = xrun.spec(kernel, args=args, variants={"plain": {}, "viewed": {"args": [extra]}})
    assert xrun.run(spec, cuda).statuses == {"plain": "ok", "viewed": "ok"}

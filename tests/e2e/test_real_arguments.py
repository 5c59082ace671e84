"""Arguments of every kind, launches of every shape, and values from files."""

import struct

import pytest

from harness import names_size
from twins import DOUBLE, Kernel, N, X, Y

TYPES = """
typedef struct { short tag; double weight; } Inner;
typedef struct { char flag; Inner inner; float4 lanes; unsigned char last; } Settings;
"""


def test_vectors_and_structs_by_value(xrun, device):
    body = """
      const float sum = s.flag + s.inner.tag + (float)s.inner.weight + s.lanes.w + s.last;
      y[i].x = x[i].x + x[i].w + step.y;
      y[i].y = sum;"""
    parameters = "$global const float4* x, $global float2* y, Settings s, int2 step"
    inner = [{"type": "short", "value": -300}, {"type": "double", "value": 0.5}]
    fields = [
        {"name": "flag", "type": "char", "value": 7},
        {"name": "inner", "fields": inner},
        {"name": "lanes", "type": "float4", "value": [1, 2, 3, 4000]},
        {"name": "last", "type": "uint8_t", "value": 200},
    ]
    expected = "3907.5 if i % 2 else x[2 * i] + x[2 * i + 3] - 9"
    args = [
        X | {"type": "f32x4"},
        Y | {"type": "float2", "expected": expected},
        {"name": "s", "fields": fields},
        {"name": "step", "type": "i32x2", "value": [1, -9]},
    ]
    spec = xrun.spec(Kernel(body, parameters, args, TYPES))
    assert xrun.run(spec, device).case()["check"]["against"] == "expected"


def test_sixteen_bit_floats_reach_the_kernel_rounded_to_nearest(xrun, device):
    values = ["1", "-2.5", "1 / 3", "65504", "2**-24", "1 + 2**-11", "1 + 3 * 2**-8", "inf"]
    half = [0x3C00, 0xC100, 0x3555, 0x7BFF, 0x0001, 0x3C00, 0x3C0C, 0x7C00]
    brain = [0x3F80, 0xC020, 0x3EAB, 0x4780, 0x3380, 0x3F80, 0x3F82, 0x7F80]
    expected = [high << 16 | low for high, low in zip(half, brain, strict=True)]
    args = [
        X | {"name": "h", "type": "f16", "fill": values},
        X | {"name": "b", "type": "bf16", "fill": values},
        Y | {"type": "u32", "expected": expected},
    ]
    parameters = "$global unsigned short* h, $global unsigned short* b, $global unsigned* y"
    spec = xrun.spec(Kernel("y[i] = (unsigned)h[i] << 16 | b[i];", parameters, args))
    assert xrun.run(spec, device).case()["check"]["mismatches"] == 0


def test_a_swept_type_is_held_to_the_baseline_within_its_own_precision(xrun, device):
    args = [X | {"type": "$REAL"}, Y | {"type": "$REAL"}]
    kernel = Kernel("y[i] = x[i] / 3;", "$global const REAL* x, $global REAL* y", args)
    result = xrun.run(xrun.spec(kernel, defines={"REAL": ["double", "float"]}), device)
    assert 1e-9 < result.case(REAL="float")["check"]["max_rel"] < 2e-7


def test_picked_arguments_and_one_that_a_twin_lacks(xrun, device):
    parameters = """
      #if SWAPPED
        $global float* y, $global const float* x
      #else
        $global const float* x, $global float* y, unsigned n
      #endif
      #ifdef __OPENCL_VERSION__
        , float gain
      #endif
      """
    before = "#ifndef __OPENCL_VERSION__\n#define gain 2\n#endif"
    gain = {"name": "gain", "type": "f32", "value": 2, "only": "opencl"}
    args = [X, Y | {"expected": "2 * x[i]"}, N, gain]
    variants = {
        "all": {"defines": {"SWAPPED": 0}},
        "picked": {"defines": {"SWAPPED": 1}, "args": ["y", "x", "gain"]},
    }
    spec = xrun.spec(Kernel("y[i] = gain * x[i];", parameters, args, before), variants=variants)
    assert xrun.run(spec, device).statuses == {"all": "ok", "picked": "ok"}


def test_steps_with_their_own_defines_in_three_dimensions(xrun, device):
    body = """
      #ifdef __OPENCL_VERSION__
      const unsigned row = get_global_id(1), plane = get_global_id(2);
      #else
      const unsigned row = blockIdx.y * blockDim.y + threadIdx.y;
      const unsigned plane = blockIdx.z * blockDim.z + threadIdx.z;
      #endif
      const unsigned at = (plane * 6 + row) * 8 + i;
      if (i < 8 && row < 6 && plane < 5) y[at] = x[at] * GAIN + 100 * plane + 10 * row + i;"""
    place = "(100 * (i // 48) + 10 * (i // 8 % 6) + i % 8)"
    between = X | {"name": "between", "access": "scratch"}
    args = [X, between, Y | {"expected": f"(2 * x[i] + {place}) * 3 + {place}"}]
    spec = xrun.spec(
        Kernel(body, "$global const float* x, $global float* y", args),
        params={"n": 8 * 6 * 5},
        launch={"threads": [8, 6, 5], "block": [4, 4, 2]},
        steps=[
            {"defines": {"GAIN": 2}, "args": ["x", "between"]},
            {"defines": {"GAIN": 3}, "args": ["between", "y"]},
        ],
    )
    assert xrun.run(spec, device).case()["check"]["mismatches"] == 0


def test_a_buffer_above_4_gib(xrun, gpu):
    """The first step writes both sides of the 4 GiB mark, and the second reads them back."""
    body = """
      if (FIRST) { big[i] = 1; big[size - 64 + i] = 2 + i; }
      else y[i] = big[i] + big[size - 1 - i];"""
    args = [
        {"name": "big", "type": "u8", "count": "size", "access": "scratch"},
        Y | {"type": "u32", "expected": "66 - i"},
        {"name": "size", "type": "u64"},
    ]
    spec = xrun.spec(
        Kernel(body, "$global unsigned char* big, $global unsigned* y, unsigned long size", args),
        params={"n": 64, "size": 2**32 + 64},
        steps=[{"defines": {"FIRST": 1}}, {"defines": {"FIRST": 0}}],
    )
    result = xrun(spec, "--device", gpu["selector"], "--samples", 2, "--format", "json")
    if result.case()["status"] == "skipped":
        pytest.skip(result.case()["message"])
    assert result.expect(0).case()["check"]["mismatches"] == 0


def test_count_order_and_allow_each_pass_only_what_they_name(xrun, any_device):
    body = "y[reversed ? n - 1 - i : i] = i < n - wrong ? x[i] : 5;"
    parameters = "$global const float* x, $global float* y, unsigned n, int reversed, int wrong"
    flags = [{"name": name, "type": "i32", "value": 0} for name in ("reversed", "wrong")]

    def variant(check, **values):
        return {"check": check, "args": [{"name": k, "value": v} for k, v in values.items()]}

    variants = {
        "right": {},
        "reversed": variant({}, reversed=1),
        "any_order": variant({"order": "any"}, reversed=1),
        "any_order_wrong": variant({"order": "any"}, reversed=1, wrong=1),
        "allowed": variant({"allow": 3}, wrong=3),
        "one_too_many": variant({"allow": 3}, wrong=4),
        "not_counted": variant({"count": "n - 3"}, wrong=3),
        "counted": variant({"count": "n - 3"}, wrong=4),
    }
    kernel = Kernel(body, parameters, [X, Y | {"expected": "x[i]"}, N, *flags])
    statuses = xrun.run(xrun.spec(kernel, variants=variants), any_device, code=1).statuses
    passed = [name for name, status in statuses.items() if status == "ok"]
    assert passed == ["right", "any_order", "allowed", "not_counted"]
    assert set(statuses.values()) == {"ok", "mismatch"}


def npy(values, descr="<f4", shape=None, version=1, fortran=False):
    """The bytes of a NumPy file that stores these values in this order."""
    header = repr({"descr": descr, "fortran_order": fortran, "shape": shape or (len(values),)})
    code = {"f2": "e", "f4": "f", "f8": "d", "i2": "h", "i8": "q"}.get(descr[1:], "d")
    length = struct.pack("<H" if version == 1 else "<I", len(header) + 1)
    data = struct.pack(f"{descr[0]}{len(values)}{code}", *values)
    return b"\x93NUMPY" + bytes([version, 0]) + length + header.encode() + b"\n" + data


COUNTING = list(range(24))
BY_COLUMNS = [12 * a + 4 * b + c for c in range(4) for b in range(3) for a in range(2)]
FILES = {
    "first.npy": npy(COUNTING),
    "second.npy": npy(COUNTING, version=2, shape=(4, 6)),
    "third.npy": npy(COUNTING, version=3),
    "big_endian.npy": npy(COUNTING, ">f4"),
    "wide.npy": npy(COUNTING, ">f8"),
    "narrow.npy": npy(COUNTING, "<f2"),
    "whole.npy": npy(COUNTING, "<i2"),
    "fortran.npy": npy(BY_COLUMNS, shape=(2, 3, 4), fortran=True),
    "raw.bin": struct.pack("<24f", *COUNTING),
}


def file_spec(xrun, x, y, **keys):
    kernel = Kernel(DOUBLE, args=[X | x, Y | y, N])
    return xrun.spec(kernel, launch={"threads": 24, "block": 8}, **{"params": {"n": 24}} | keys)


def test_every_form_of_file_gives_the_same_values(xrun, any_device):
    for name, content in FILES.items():
        (xrun.folder / name).write_bytes(content)
    (xrun.folder / "y.npy").write_bytes(npy([2 * each for each in COUNTING], "<i8"))
    spec = file_spec(
        xrun,
        {"fill": {"file": "$input"}},
        {"expected": {"file": "y.npy"}},
        params={"n": 24, "input": list(FILES)},
    )
    cases = xrun.run(spec, any_device).cases
    assert [case["check"]["against"] for case in cases] == ["expected"] * len(FILES)
    assert len({case["outputs"][0]["digest"] for case in cases}) == 1


BAD_FILES = {
    "too few values": (npy(COUNTING[:23]), "23 values"),
    "cut short": (npy(COUNTING)[:-1], "shorter"),
    "complex": (npy(COUNTING, "<c8"), "<c8"),
    "later version": (npy(COUNTING, version=4), "version"),
    "no header": (b"1, 2, 3\n" * 100, "header"),
    "missing": (None, "path"),
}


@pytest.mark.parametrize(("content", "says"), BAD_FILES.values(), ids=BAD_FILES)
def test_a_file_that_cannot_serve_is_refused_by_name(xrun, content, says):
    if content is not None:
        (xrun.folder / "x.npy").write_bytes(content)
    (message,) = xrun(file_spec(xrun, {"fill": {"file": "x.npy"}}, {})).expect(2).err.splitlines()
    assert "spec.yaml:" in message
    assert "x.npy" in message
    assert says in message


def test_an_input_too_large_for_the_host_is_skipped_with_its_size(xrun, any_device):
    """No kernel gets `table`, so only the host's memory stands against it."""
    table = {"name": "table", "type": "u8", "count": 2**46}
    args = [table, X | {"fill": "table[i]"}, Y, N]
    spec = xrun.spec(Kernel(DOUBLE, args=args), variants={"default": {"args": ["x", "y", "n"]}})
    case = xrun.run(spec, any_device, code=3).case()
    assert case["status"] == "skipped"
    assert "host memory" in case["message"]
    assert names_size(case["message"], 2**46)

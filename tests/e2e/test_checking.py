"""A wrong kernel must not pass, and a right one must, on every device."""

import re

import pytest

from harness import numbers_in
from twins import DOUBLE, Kernel, N, X, Y, variants_of


def test_equal_outputs_pass_against_the_baseline(xrun, device):
    spec = variants_of(xrun, {"times": DOUBLE, "plus": "y[i] = x[i] + x[i];"})
    result = xrun.run(spec, device)
    assert result.statuses == {"times": "ok", "plus": "ok"}
    wanted = {"against": "baseline", "mismatches": 0, "max_abs": 0, "max_rel": 0, "max_ulp": 0}
    assert wanted.items() <= result.case("plus")["check"].items()
    assert result.case("times")["check"]["against"] is None


def test_one_nan_is_a_mismatch_that_gives_place_and_values(xrun, device):
    bodies = {
        "right": "y[i] = 42.5f;",
        "wrong": "y[i] = i == 777 ? (x[i] - x[i]) / (x[i] - x[i]) : 42.5f;",
    }
    wrong = xrun.run(variants_of(xrun, bodies), device, code=1).case("wrong")
    assert wrong["status"] == "mismatch"
    assert wrong["check"]["mismatches"] == 1
    assert re.search(r"\by\b", wrong["message"])
    assert "nan" in wrong["message"].lower()
    assert {777, 42.5} <= set(numbers_in(wrong["message"]))


@pytest.mark.parametrize("right", [DOUBLE, "y[i] = 0;"], ids=["values", "zeros"])
def test_an_empty_body_after_a_right_one_is_a_mismatch(xrun, device, right):
    result = xrun.run(variants_of(xrun, {"right": right, "empty": ""}), device, code=1)
    assert result.statuses == {"right": "ok", "empty": "mismatch"}


def test_adding_to_an_out_buffer_is_a_mismatch_that_suggests_inout(xrun, device):
    case = xrun.run(xrun.spec(Kernel("y[i] += x[i];")), device, code=1).case()
    assert case["status"] == "mismatch"
    assert "inout" in case["message"]


def test_work_in_place_gives_the_result_of_one_launch(xrun, device):
    x = X | {"access": "inout", "fill": 3}
    kernel = Kernel("x[i] = FORM ? 6 : x[i] * 2;", "$global float* x", [x])
    variants = {"once": {"defines": {"FORM": 1}}, "doubles": {"defines": {"FORM": 0}}}
    result = xrun.run(xrun.spec(kernel, variants=variants), device, samples=200)
    assert result.statuses == {"once": "ok", "doubles": "ok"}
    assert len(result.case("doubles")["samples_us"]) == 200
    assert result.case("doubles")["check"]["max_abs"] == 0


def test_an_atomic_count_gives_the_result_of_one_launch(xrun, device):
    total = {"name": "total", "type": "u32", "count": 1, "access": "inout", "fill": 0}
    body = "if (i < n) $atomic_add(total, 1u);"
    kernel = Kernel(body, "$global unsigned* total, unsigned n", [total, N])
    case = xrun.run(xrun.spec(kernel, params={"n": 120}), device, samples=200).case()
    assert case["status"] == "ok"
    assert len(case["samples_us"]) == 200
    assert set(case["outputs"][0]["values"]) == {120}


@pytest.mark.parametrize(
    ("stray", "buffer"),
    [("if (i == 0) y[n] = 1;", "y"), ("if (i == 0) *(y - 1) = 1;", "y"), ("x[i] = 9;", "x")],
    ids=["past the end", "before the start", "into an input"],
)
def test_a_stray_write_is_a_mismatch_and_harms_no_later_case(xrun, device, stray, buffer):
    bodies = {"first": DOUBLE, "stray": DOUBLE + stray, "last": DOUBLE}
    result = xrun.run(variants_of(xrun, bodies), device, code=1)
    assert result.statuses == {"first": "ok", "stray": "mismatch", "last": "ok"}
    assert re.search(rf"\b{buffer}\b", result.case("stray")["message"])


@pytest.mark.parametrize(
    ("args", "name"),
    [
        ([X, Y, {"name": "gain", "type": "f64", "value": 2}], "gain"),
        ([X, Y], "gain"),
        (
            [
                {"name": "x", "type": "i32", "value": 1},
                Y,
                {"name": "gain", "type": "f32", "value": 2},
            ],
            "x",
        ),
    ],
    ids=["f64 for a float", "one too few", "a scalar for a pointer"],
)
def test_arguments_that_do_not_fit_are_refused_before_any_launch(xrun, device, args, name):
    body = 'printf("the kernel ran\\n"); y[i] = gain * x[i];'
    kernel = Kernel(body, "$global const float* x, $global float* y, float gain", args)
    result = xrun.run(xrun.spec(kernel), device, code=1)
    case = result.case()
    assert case["status"] == "launch_failed"
    assert case["time_us"] is None
    assert "the kernel ran" not in result.err
    # CUDA's binaries keep no names, so a parameter that the spec lacks has only its position.
    nameless = device["backend"] == "cuda" and len(args) == 2
    assert re.search(r"\b3\b|gain" if nameless else rf"\b{name}\b", case["message"])


def test_bounds_decide_what_passes(xrun, device):
    bodies = {
        "exact": "y[i] = x[i];",
        "near": "y[i] = x[i] + 0.001f;",
        "far": "y[i] = x[i] + (i < 3 ? 0.5f : 0.0f);",
    }
    result = xrun.run(variants_of(xrun, bodies, check={"abs": 0.01}), device, code=1)
    assert result.statuses == {"exact": "ok", "near": "ok", "far": "mismatch"}
    assert result.case("near")["check"]["max_abs"] == pytest.approx(0.001, rel=1e-3)
    assert result.case("far")["check"]["mismatches"] == 3
    assert result.case("far")["time_us"] is not None


def test_an_unchecked_case_is_timed_and_claims_no_check(xrun, device):
    spec = variants_of(xrun, {"first": DOUBLE, "other": "y[i] = 7;"}, check=False)
    other = xrun.run(spec, device).case("other")
    assert (other["status"], other["check"]) == ("ok", None)
    assert other["time_us"] is not None


def test_a_missing_barrier_cannot_live_on_the_last_kernels_shared_memory(xrun, cpu):
    # With one block and one thread of PoCL's, the second kernel gets the first one's memory, and
    # its threads run in order, so half of them read before the write.
    xrun.env |= {"POCL_MAX_PTHREAD_COUNT": "1", "POCL_CPU_MAX_CU_COUNT": "1"}
    mirror = "volatile $shared float tile[64]; tile[$lane] = x[i]; {} y[i] = tile[63 - $lane];"
    bodies = {"waits": mirror.format("$barrier;"), "races": mirror.format("")}
    result = xrun.run(variants_of(xrun, bodies, params={"n": 64}), cpu, code=1)
    assert result.statuses == {"waits": "ok", "races": "mismatch"}


def test_dynamic_shared_memory_reaches_the_kernel(xrun, device):
    body = "tile[$lane] = i; $barrier; y[i] = tile[63 - $lane] + i % 64 - i / 64 * 64;"
    tile = {"name": "tile", "type": "f32", "count": 64, "access": "shared"}
    spec = xrun.spec(Kernel(body, "$global float* y, $shared float* tile", [Y, tile]))
    on_cuda = Kernel("extern $shared float tile[];" + body, "float* y")
    xrun.write("k.cu", on_cuda.source("cuda"))
    case = xrun.run(spec, device).case()
    assert case["status"] == "ok"
    assert set(case["outputs"][0]["values"]) == {63}


def test_the_seed_fixes_the_inputs(xrun, device):
    def digest(seed):
        return xrun.run(xrun.spec(Kernel(DOUBLE), seed=seed), device).case()["outputs"][0]["digest"]

    assert digest(1) == digest(1) != digest(2)


@pytest.mark.parametrize("expected", ["2 * x", "x + x"])
def test_arithmetic_on_whole_buffers_does_not_pass_a_copy(xrun, any_device, expected):
    spec = xrun.spec(Kernel("y[i] = x[i];", args=(X, Y | {"expected": expected}, N)))
    assert "for arithmetic write x[i]" in xrun.run(spec, any_device, code=1).case()["message"]

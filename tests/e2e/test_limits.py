"""The device's measured limits, each case's share of them, and what limits occupancy."""

import pytest

from harness import strict_csv
from twins import DOUBLE, Kernel, N, X, Y

COPY = {"params": {"n": 2**24}, "metrics": {"bytes": "8 * n", "flops": "n"}}


@pytest.mark.alone
def test_a_large_copy_is_near_the_bandwidth_and_far_from_the_arithmetic(xrun, device):
    claims = [{"says": "it is bound by memory", "test": "each.bandwidth_share > each.flops_share"}]
    spec = xrun.spec(Kernel(DOUBLE), **COPY, claims=claims, launch={"threads": "n", "block": 256})
    result = xrun.run(spec, device, "--out", "run", samples=9)
    case = result.case()
    rate = 8 * 2**24 / case["time_us"] * 1e6
    assert case["bandwidth_share"] == pytest.approx(rate / case["limits"]["bytes_per_s"])
    assert case["flops_share"] == pytest.approx(rate / 8 / case["limits"]["flops_per_s"])
    # Only a wrong unit or a kernel that the compiler has emptied falls outside these.
    assert 0.05 < case["bandwidth_share"] < 5
    assert 1 < case["limits"]["flops_per_s"] / case["limits"]["bytes_per_s"] < 300
    assert result.json["claims"][0]["result"] == "holds"
    (line,) = strict_csv(xrun("report", "run", "--format", "csv").out)
    assert float(line["bandwidth_share"]) == pytest.approx(case["bandwidth_share"])


def test_limits_are_measured_once_and_only_for_cases_with_metrics(xrun, any_device):
    variants = {"plain": {}, "counted": {"metrics": {"bytes": "8 * n"}}}
    spec = xrun.spec(Kernel(DOUBLE), variants=variants, params={"n": [2**18, 2**19]})
    result = xrun.run(spec, any_device)
    small, large = (result.case("counted", n=n) for n in (2**18, 2**19))
    assert small["limits"] == large["limits"]
    assert small["bandwidth_share"] > 0
    assert small["flops_share"] is None
    plain = result.case("plain", n=2**18)
    assert (plain["limits"], plain["bandwidth_share"]) == (None, None)


def test_a_kernel_of_doubles_is_held_to_the_limit_for_doubles(xrun, device):
    args = (X | {"type": "f64"}, Y | {"type": "f64"}, N)
    kernel = Kernel(DOUBLE, "$global double* x, $global double* y, unsigned n", args)
    case = xrun.run(xrun.spec(kernel, params={"n": 2**22}, metrics={"flops": "n"}), device).case()
    assert case["flops_type"] == "f64"
    rate = 2**22 / case["time_us"] * 1e6
    assert case["flops_share"] == pytest.approx(rate / case["limits"]["f64_flops_per_s"])


def test_a_define_hides_a_later_field_of_its_name(xrun, nvrtc):
    claims = [{"says": "it is the define", "test": "each.instructions == 7"}]
    spec = xrun.spec(Kernel("y[i] = instructions;"), defines={"instructions": 7}, claims=claims)
    assert xrun.compile(spec).json["claims"][0]["result"] == "holds"


@pytest.mark.parametrize(
    ("block", "words", "occupancy", "limit"),
    [(256, 1, 1, None), (32, 1, 0.5, "block_size"), (64, 10000, 5 / 32, "shared_memory")],
)
def test_what_limits_occupancy_is_named(xrun, nvrtc, block, words, occupancy, limit):
    body = f"$shared float s[{words}]; s[n % {words}] = x[i]; $barrier; y[i] = s[i % {words}];"
    spec = xrun.spec(Kernel(body), launch={"threads": "n", "block": block})
    used = xrun.compile(spec).case()["resources"]
    assert (used["occupancy"], used["occupancy_limit"]) == (occupancy, limit)


def test_matrix_instructions_are_noticed(xrun, nvrtc):
    product = (
        'double d[2]; asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1},{%2},{%2},'
        '{%2,%2};" : "=d"(d[0]), "=d"(d[1]) : "d"((double)x[i])); y[i] = d[0] + d[1];'
    )
    assert xrun.compile(xrun.spec(Kernel(product))).case()["matrix_units"] is True
    assert xrun.compile(xrun.spec(Kernel(DOUBLE))).case()["matrix_units"] is False

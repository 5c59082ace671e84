"""What only an NVIDIA GPU can show, through CUDA and through NVIDIA's OpenCL."""

import pytest

from twins import DOUBLE, Kernel, X, Y, slow_copy, variants_of


def test_registers_are_reported_though_the_driver_has_seen_the_code(xrun, nvidia):
    spec = variants_of(xrun, {"first": DOUBLE, "copy": DOUBLE})
    cases = xrun.run(spec, nvidia).cases + xrun.run(spec, nvidia).cases
    (registers,) = {case["resources"]["registers"] for case in cases}
    assert registers > 0
    assert [case["same_code"] for case in cases if case["variant"] == "copy"] == [True, True]


def test_twins_divide_and_take_roots_alike(xrun, cuda, nvidia_opencl):
    inputs = [X | {"name": name, "fill": {"uniform": [0.5, 100]}} for name in "ab"]
    parameters = "$global const float* a, $global const float* b, $global float* y"
    kernel = Kernel("y[i] = sqrt(a[i]) / b[i];", parameters, [*inputs, Y])
    spec = xrun.spec(kernel, params={"n": 65536}, precision="ieee", check={"ulp": 0})
    first, second = xrun.run(spec, cuda, "--device", nvidia_opencl["selector"]).cases
    assert (second["check"]["twin_agrees"], second["check"]["max_ulp"]) == (True, 0)
    assert first["outputs"][0]["digest"] == second["outputs"][0]["digest"]


def test_twins_that_differ_are_a_mismatch(xrun, cuda, nvidia_opencl):
    spec = xrun.spec(Kernel(DOUBLE))
    xrun.write("k.cl", Kernel("y[i] = 3 * x[i];").source("opencl"))
    first, second = xrun.run(spec, cuda, "--device", nvidia_opencl["selector"], code=1).cases
    assert (first["status"], second["status"]) == ("ok", "mismatch")
    assert second["check"]["twin_agrees"] is False


def test_blocks_of_1024_run(xrun, nvidia):
    spec = xrun.spec(Kernel(DOUBLE), launch={"threads": "n", "block": 1024})
    assert xrun.run(spec, nvidia).case()["status"] == "ok"


@pytest.mark.parametrize(
    "setting", ["CUDA_MODULE_LOADING=LAZY", "CUDA_MODULE_LOADING=EAGER", "CUDA_LAUNCH_BLOCKING=1"]
)
def test_cudas_settings_cause_no_deadlock(xrun, cuda, setting):
    xrun.env.update([setting.split("=")])
    spec = variants_of(xrun, {"first": DOUBLE, "second": slow_copy(100)})
    assert xrun.run(spec, cuda, samples=20).statuses == {"first": "ok", "second": "ok"}


@pytest.mark.alone
def test_one_kernel_as_first_and_last_variant_is_the_same(xrun, gpu):
    bodies = {"first": slow_copy(1000), "between": slow_copy(3000), "last": slow_copy(1000)}
    result = xrun.run(variants_of(xrun, bodies, params={"n": 2**20}), gpu, samples=None)
    assert result.case("last")["verdict"] == "same"
    assert result.case("between")["verdict"] == "slower"

"""Each later device's baseline is held to the first device's. PoCL can offer two devices."""

import pytest

from harness import devices
from twins import DOUBLE, Kernel, N, X, Y, with_variables_outside_kernels


@pytest.fixture
def two_cpus(xrun, cpu):
    """The options that choose two of PoCL's devices, which differ in their compute units."""
    xrun.env |= {"POCL_DEVICES": "basic pthread", "POCL_MAX_PTHREAD_COUNT": "2"}
    found = [
        each for each in xrun("devices", "--format", "json").json["devices"] if not each["gpu"]
    ]
    if len({each["compute_units"] for each in found}) != 2:
        pytest.skip("the CPU's OpenCL does not offer two unlike devices")
    found.sort(key=lambda each: each["compute_units"])
    return [f"--device={each['selector']}" for each in found]


@pytest.mark.parametrize("agree", [True, False], ids=["equal", "different"])
def test_a_second_device_is_checked_against_the_first(xrun, two_cpus, agree):
    gain = {"name": "gain", "type": "f32", "value": 2 if agree else "compute_units"}
    parameters = "$global float* x, $global float* y, unsigned n, float gain"
    spec = xrun.spec(Kernel("y[i] = gain * x[i];", parameters, [X, Y, N, gain]))
    result = xrun(spec, *two_cpus, "--samples", 2, "--format", "json").expect(0 if agree else 1)
    first, second = result.cases
    assert (first["status"], second["status"]) == ("ok", "ok" if agree else "mismatch")
    assert (second["check"]["against"], second["check"]["twin_agrees"]) == ("twin", agree)


@pytest.mark.parametrize("second_gain", [2, 2.000001], ids=["equal", "close"])
def test_each_twin_stores_the_digest_of_its_own_outputs(xrun, two_cpus, second_gain):
    gain = {"name": "gain", "type": "f32", "value": f"2 if compute_units == 1 else {second_gain}"}
    parameters = "$global float* x, $global float* y, unsigned n, float gain"
    spec = xrun.spec(Kernel("y[i] = gain * x[i];", parameters, [X, Y, N, gain]))

    def digests(*options):
        result = xrun(spec, *options, "--samples", 2, "--format", "json").expect(0)
        return [case["outputs"][0]["digest"] for case in result.cases]

    first, second = digests(*two_cpus)
    assert [first, second] == digests(two_cpus[0]) + digests(two_cpus[1])
    assert (first == second) == (second_gain == 2)


def test_resuming_neither_misses_nor_forgets_that_twins_differ(xrun, two_cpus):
    def resume(first_gain, options, code, variants=("a",)):
        value = f"{first_gain} if compute_units == 1 else 2"
        parameters = "$global float* x, $global float* y, unsigned n, float gain"
        args = [X, Y, N, {"name": "gain", "type": "f32", "value": value}]
        kernel = Kernel("y[i] = gain * x[i];", parameters, args)
        spec = xrun.spec(kernel, variants={name: {} for name in variants})
        flags = ["--samples", 2, "--out", "run", "--resume", "--format", "json"]
        cases = xrun(spec, *options, *flags).expect(code).cases
        return [case["check"]["twin_agrees"] for case in cases if case["baseline"]]

    assert resume(2, two_cpus[1:], 0) == [None]
    assert resume(2, two_cpus, 0) == [None, True]
    assert resume(3, two_cpus, 1) == [None, False]
    # The second device alone, with cases enough to have the leaders timed again.
    assert resume(3, two_cpus[1:], 1, "ab") == [False]
    assert resume(3, two_cpus[1:], 1, "abc") == [False]


def test_twins_are_held_to_the_baseline_that_replaces_a_lost_one(xrun, cpu, two_cpus):
    # The first form is wrong, and crashes once its checks are over.
    crash = "if (i == 0 && FORM == 0 && ++calls > 4) y[1UL << 44] = 1;"
    spec = xrun.spec(
        Kernel(crash + "y[i] = (FORM == 0 ? 3 : 2) * x[i];", before="__global int calls;"),
        kernel=with_variables_outside_kernels(cpu),
        defines={"FORM": [0, 1]},
    )
    cases = xrun(spec, *two_cpus, "--samples", 8, "--format", "json").expect(1).cases
    assert [case["status"] for case in cases] == ["crashed", "ok"] * 2
    assert cases[3]["check"]["twin_agrees"] is True
    assert cases[0]["same_code"] is None


def test_every_device_gets_the_same_inputs(xrun, any_device):
    if len(devices()) < 2:
        pytest.skip("only one device")
    spec = xrun.spec(Kernel(DOUBLE))
    result = xrun(spec, "--device", "all", "--samples", 2, "--format", "json").expect(0)
    assert len(result.cases) >= 2
    assert len({case["outputs"][0]["digest"] for case in result.cases}) == 1

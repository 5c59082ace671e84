"""`--energy` and the objective `energy`, on a made-up counter and on real ones."""

import pytest

from harness import stored_records
from pretend import pretend_gpus, pretend_nvml
from twins import DOUBLE, Kernel, N, X, Y, slow_copy

# A steady 250 W, counted in steps of a tenth of a second, as NVIDIA's GPUs do.
STEADY_NVML = """
#include <time.h>
int nvmlInit_v2(void) { return 0; }
int nvmlDeviceGetHandleByUUID(const char* uuid, void** device) { return 0; }
int nvmlDeviceGetClockInfo(void) { return 3; }
int nvmlDeviceGetTemperature(void) { return 3; }
int nvmlDeviceGetCurrentClocksThrottleReasons(void) { return 3; }
int nvmlDeviceGetComputeRunningProcesses_v2(void) { return 3; }
int nvmlDeviceGetTotalEnergyConsumption(void* device, unsigned long long* mj) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  *mj = (now.tv_sec * 10ull + now.tv_nsec / 100000000) * 25000;
  return 0;
}
"""


def two_lengths(xrun, n=4096, **keys):
    variants = {"long": {"defines": {"STEPS": 4000}}, "short": {"defines": {"STEPS": 500}}}
    keys = {"variants": variants, "params": {"n": n}, "timing": {"cache": "warm"}} | keys
    return xrun.spec(Kernel(slow_copy("STEPS")), **keys)


@pytest.mark.alone
def test_energy_is_added_to_a_finished_run_without_timing_it_again(xrun, cpu):
    options = [two_lengths(xrun), *pretend_gpus(xrun)]
    before = xrun(*options).expect(0)
    lacking = xrun(*options, "--resume", "--energy").expect(0).case("long")
    assert lacking["energy_mj"] is None
    assert any("no energy counter" in warning for warning in lacking["warnings"])

    pretend_nvml(xrun, STEADY_NVML)
    after = xrun(*options, "--resume", "--energy").expect(0)
    for old, case in zip(before.cases, after.cases, strict=True):
        assert case["samples_us"] == old["samples_us"]
        assert case["power_w"] == pytest.approx(250, rel=0.2)
        assert case["energy_mj"] >= case["power_w"] * case["time_us"] / 1001
        assert case["energy_spread"] > 0
        assert not any("no energy" in warning for warning in case["warnings"])
    stored = stored_records(xrun.folder / "run", "figure")
    xrun(*options, "--resume", "--energy").expect(0)
    assert stored_records(xrun.folder / "run", "figure") == stored


@pytest.mark.alone
def test_the_objective_ranks_by_energy(xrun, cpu):
    options = pretend_gpus(xrun)
    spec = two_lengths(xrun, objective="energy")
    assert "no energy counter" in xrun(spec, *options).expect(3).err
    pretend_nvml(xrun, STEADY_NVML)
    result = xrun(spec, *options, "--resume").expect(0)
    long, short = result.case("long"), result.case("short")
    assert short["objective_ratio"] == pytest.approx(short["energy_mj"] / long["energy_mj"])
    assert (short["rank"], short["objective_verdict"]) == ("best", "faster")
    assert long["rank"] is None


def test_a_cpu_has_no_energy_and_keeps_its_times(xrun, cpu):
    case = xrun.run(xrun.spec(Kernel(DOUBLE)), cpu, "--energy").case()
    assert (case["energy_mj"], case["power_w"]) == (None, None)
    assert case["time_us"] > 0
    assert any("NVIDIA GPU" in warning for warning in case["warnings"])
    refused = xrun.run(xrun.spec(Kernel(DOUBLE), objective="energy"), cpu, code=3)
    assert "needs an NVIDIA GPU" in refused.err


@pytest.mark.alone
def test_more_work_takes_more_energy(xrun, nvidia):
    result = xrun.run(two_lengths(xrun, 2**20), nvidia, "--energy", samples=None)
    long, short = result.case("long"), result.case("short")
    if any("no energy counter" in warning for warning in long["warnings"]):
        pytest.skip("the GPU has no energy counter")
    assert 5 < long["energy_mj"] / short["energy_mj"] < 12
    assert 10 < long["power_w"] < 1500


@pytest.mark.alone
def test_inputs_are_restored_between_the_launches(xrun, cpu):
    """Without that, the second launch would never end."""
    body = "while (*(volatile $global float*)(y + i) > 1) {}\ny[i] = 3 + x[i];"
    kernel = Kernel(body, args=(X, Y | {"access": "inout"}, N))
    # A launch that is too short for the timer gets no energy figure.
    spec = xrun.spec(kernel, params={"n": 2**22}, timing={"cache": "warm"})
    options = pretend_gpus(xrun)
    pretend_nvml(xrun, STEADY_NVML)
    case = xrun(spec, *options, "--energy").expect(0).case()
    assert case["energy_mj"] is not None, case["warnings"]
    assert case["energy_mj"] > 0

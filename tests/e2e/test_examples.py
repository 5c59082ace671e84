"""Every shipped example is right on every device, by its own independent reference."""

import pytest

from harness import ROOT, devices

FOLDER = ROOT / "experiments/examples"
EXAMPLES = sorted(FOLDER.glob("*.yaml"))


def assert_checked(cases):
    assert len(cases) >= 2
    for case in cases:
        assert case["status"] == "ok", case["message"]
        assert (case["check"]["against"], case["check"]["mismatches"]) == ("expected", 0)


def test_on_the_cpu(xrun, cpu):
    cases = xrun.run(FOLDER, cpu).cases
    for spec in EXAMPLES:
        assert_checked([case for case in cases if case["experiment"] == spec.stem])


@pytest.mark.parametrize("spec", EXAMPLES, ids=lambda spec: spec.stem)
def test_on_each_gpu_and_the_twins_agree(xrun, spec):
    if not devices(gpu=True):
        pytest.skip("no GPU")
    cases = xrun(spec, "--device", "gpu", "--samples", 8, "--format", "json").expect(0).cases
    assert_checked(cases)
    backends = {each["backend"] for each in devices(gpu=True)}
    assert {case["backend"] for case in cases} == backends
    assert any(case["check"]["twin_agrees"] for case in cases) == (len(devices(gpu=True)) > 1)


def test_the_cuda_twins_compile(xrun, nvrtc):
    cases = xrun.compile(FOLDER).cases
    assert len({case["experiment"] for case in cases}) == len(EXAMPLES) == 7
    assert {case["status"] for case in cases} == {"compiled"}

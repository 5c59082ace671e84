"""The README's command, with and without a GPU."""

import pytest

from harness import ROOT, devices

SPEC = ROOT / "experiments/inline.yaml"
VARIANTS = ["by_hand", "plain", "always_inline", "noinline"]


def test_with_no_gpu_the_cpu_is_timed_and_cuda_is_compiled(xrun, cpu, nvrtc):
    if any(each["vendor"] != "nvidia" for each in devices(gpu=True)):
        pytest.skip("only NVIDIA's GPUs can be hidden")
    xrun.hide_nvidia_gpus()
    table = xrun(SPEC).expect(0).out
    assert max(len(line) for line in table.splitlines()) <= 100
    assert "sm_90" in table
    assert table.rstrip().endswith(".")

    result = xrun("report", *xrun.run_folders(), "--format", "json").expect(0)
    assert len(result.cases) == 8
    for variant in VARIANTS:
        timed, compiled = result.case(variant, "opencl"), result.case(variant, "cuda")
        assert (timed["status"], timed["vendor"]) == ("ok", "cpu")
        assert timed["time_us"] > 0
        assert (compiled["status"], compiled["target"]) == ("compiled", "sm_90")
        assert compiled["resources"]["registers"] > 0
    assert [result.case(each, "cuda")["same_code"] for each in VARIANTS[1:]] == [True, True, False]


@pytest.mark.alone
def test_on_an_nvidia_gpu_only_the_call_costs_time(xrun, cuda, nvidia_opencl):
    result = xrun.run(SPEC, cuda, "--device", nvidia_opencl["selector"], samples=None)
    assert [case["status"] for case in result.cases] == ["ok"] * 8
    assert all(case["resources"]["registers"] > 0 for case in result.cases)
    for backend in ("cuda", "opencl"):
        verdicts = [result.case(variant, backend)["verdict"] for variant in VARIANTS]
        assert verdicts == ["baseline", "same", "same", "slower"]
        assert result.case("noinline", backend)["ratio"] > 1.5
    assert result.case("by_hand", "opencl")["check"]["twin_agrees"] is True

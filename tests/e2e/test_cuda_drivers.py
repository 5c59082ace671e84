"""Old drivers, old and broken GPUs, and exclusive mode, with a made-up CUDA driver."""

import fcntl
import json
import re

import pytest

from harness import ROOT, inventory
from old_nvrtc import nvrtc_package, use_nvrtc
from pretend import pretend_library

SOURCE = 'extern "C" __global__ void k() {}\nextern "C" __global__ void faulty() {}\n'
USUAL = {"GPUS": 1, "CHIP": 80, "VERSION": 13000, "MODE": 0, "BROKEN_GPU": -1}
USUAL |= {"NO_WAIT": 0, "FAULT": 0}


def made_up_driver(xrun, **traits):
    macros = USUAL | traits | {"LOCK": json.dumps(str(xrun.folder / "context"))}
    source = "".join(f"#define {name} {value}\n" for name, value in macros.items())
    source += (ROOT / "tests/e2e/made_up_cuda.c").read_text()
    pretend_library(xrun, "libcuda.so.1", source)


def command(xrun, *options, **keys):
    xrun.write("k.cu", SOURCE)
    spec = {"kernel": {"name": "k", "cuda": "k.cu"}, "launch": {"threads": 64, "block": 64}}
    xrun.write("spec.yaml", json.dumps(spec | {"args": [], "check": False} | keys))
    return ["spec.yaml", "--samples", 2, "--format", "json", *options]


def stored_devices(xrun):
    manifest = json.loads(next(xrun.folder.glob("run/manifest*.json")).read_text())
    return [target["device"]["index"] for target in manifest["targets"]]


@pytest.mark.parametrize(
    ("traits", "chosen"),
    [({"CHIP": 90}, "12.4"), ({"CHIP": 35}, "11.8"), ({"VERSION": 11080}, "11.8")],
)
def test_the_first_nvrtc_that_suits_the_gpu_and_the_driver_is_used(xrun, traits, chosen):
    made_up_driver(xrun, **traits)
    xrun.env.pop("XRUN_NVRTC", None)
    xrun.env["CUDA_HOME"] = str(nvrtc_package("12.4"))
    xrun.env["CUDA_PATH"] = str(nvrtc_package("11.8"))
    case = xrun(*command(xrun)).expect(0).case()
    assert (case["status"], case["compiler"].split()[:2]) == ("ok", ["NVRTC", chosen])


def test_the_loaders_path_is_searched_past_an_nvrtc_that_does_not_suit(xrun):
    made_up_driver(xrun, CHIP=35)
    for variable in ("XRUN_NVRTC", "CUDA_HOME", "CUDA_PATH"):
        xrun.env.pop(variable, None)
    xrun.env["LD_LIBRARY_PATH"] += "".join(f":{nvrtc_package(v)}/lib" for v in ("12.4", "11.8"))
    assert xrun(*command(xrun)).expect(0).case()["compiler"].startswith("NVRTC 11.8")


def test_an_nvcc_that_is_too_new_for_the_driver_is_refused(xrun, nvcc):
    made_up_driver(xrun, VERSION=11080)
    use_nvrtc(xrun, "11.8")
    xrun.env["XRUN_NVCC"] = inventory()["compilers"]["nvcc"]
    kernel = {"name": "k", "cuda": {"file": "k.cu", "compiler": "nvcc"}}
    message = xrun(*command(xrun, kernel=kernel)).expect(1).case()["message"]
    assert re.search(r"nvcc 1\d.* needs a driver for CUDA 1\d.* CUDA 11\.8", message)


def test_a_gpu_with_no_nvrtc_ends_the_run(xrun, cpu):
    made_up_driver(xrun)
    xrun.hide_nvidia_gpus()
    xrun.env["XRUN_NVRTC"] = str(xrun.write("empty.so", ""))
    xrun.write("k.cl", "__kernel void k() {}")
    both = command(xrun, kernel={"name": "k", "cuda": "k.cu", "opencl": "k.cl"})
    assert "empty.so" in xrun(*both).expect(3).err


def test_an_exclusive_gpu_that_another_program_has_is_named(xrun, nvrtc):
    made_up_driver(xrun, MODE=3)
    with open(xrun.folder / "context", "w") as context:
        fcntl.flock(context, fcntl.LOCK_EX)
        assert "Made up is in exclusive mode" in xrun(*command(xrun)).expect(3).err


@pytest.mark.parametrize(
    ("traits", "named"),
    [
        ({"CHIP": 35}, ["NVRTC 12.4", "sm_35"]),
        ({"VERSION": 11080}, ["NVRTC 12.4", "CUDA 11.8"]),
        ({"MODE": 2}, ["Prohibited"]),
    ],
)
def test_an_unusable_gpu_is_not_silently_replaced_by_the_cpu(xrun, cpu, traits, named):
    made_up_driver(xrun, **traits)
    use_nvrtc(xrun, "12.4")
    xrun.hide_nvidia_gpus()  # the real ones, which OpenCL would still reach
    xrun.write("k.cl", "__kernel void k() {}")
    both = command(xrun, kernel={"name": "k", "cuda": "k.cu", "opencl": "k.cl"})
    refusal = xrun(*both).expect(3).err
    assert all(text in refusal for text in [*named, "--device cpu"])
    assert xrun(*both, "--device", "cpu").expect(0).case()["backend"] == "opencl"


@pytest.mark.parametrize(
    ("traits", "warned"), [({}, False), ({"VERSION": 11020}, True), ({"NO_WAIT": 1}, True)]
)
def test_a_driver_that_cannot_hold_a_stream_times_with_a_warning(xrun, traits, warned):
    made_up_driver(xrun, **traits)
    use_nvrtc(xrun, "11.8")
    case = xrun(*command(xrun)).expect(0).case()
    assert case["samples_us"] == pytest.approx([20, 20])
    assert any("cannot hold a stream" in text for text in case["warnings"]) == warned


@pytest.mark.parametrize("error", [721, 226, 1234])
def test_an_error_that_ends_the_context_costs_one_case(xrun, nvrtc, error):
    made_up_driver(xrun, FAULT=error)
    variants = {"first": None, "faulty": {"kernel": "faulty"}, "last": None}
    result = xrun(*command(xrun, variants=variants)).expect(1)
    assert result.statuses == {"first": "ok", "faulty": "crashed", "last": "ok"}
    assert str(error) in result.case("faulty")["message"]


@pytest.mark.parametrize(("options", "used"), [([], [1]), (["--device", "cuda"], [1, 2])])
def test_a_broken_gpu_among_several_is_left_out(xrun, nvrtc, options, used):
    made_up_driver(xrun, GPUS=3, BROKEN_GPU=0)
    result = xrun(*command(xrun, "--out", "run", *options, params={"n": [1, 2, 3]})).expect(0)
    assert [case["status"] for case in result.cases] == ["ok"] * 3
    assert "cuda:0 is left out" in result.err
    assert stored_devices(xrun) == used


def test_a_broken_gpu_that_is_asked_for_ends_the_run(xrun, nvrtc):
    made_up_driver(xrun, GPUS=2, BROKEN_GPU=0)
    assert "214" in xrun(*command(xrun, "--device", "cuda:0")).expect(3).err


@pytest.mark.parametrize("gpus", [1, 2])
def test_runs_take_turns_on_a_gpu_in_exclusive_mode(xrun, nvrtc, gpus):
    made_up_driver(xrun, GPUS=gpus, MODE=3, FAULT=700)
    variants = {"first": None, "faulty": {"kernel": "faulty"}, "last": None}
    started = [xrun.start(*command(xrun, variants=variants))]
    started += [xrun.start(*started[0].args[1:]) for _ in range(2)]
    for result in map(xrun.finish, started):
        assert result.expect(1).statuses == {"first": "ok", "faulty": "crashed", "last": "ok"}
        assert "left out" not in result.err


@pytest.mark.parametrize(
    ("addresses", "status"), [([0x7100 << 32], "ok"), ([0x7100 << 32, 0x710000100000], "skipped")]
)
def test_an_address_that_is_taken_by_chance_gets_a_new_process(xrun, nvrtc, addresses, status):
    made_up_driver(xrun)
    args = [
        {"name": f"x{at}", "type": "f32", "count": 64, "address": address}
        for at, address in enumerate(addresses)
    ]
    words = command(xrun, args=args)
    parameters = ", ".join(f"const float* {each['name']}" for each in args)
    xrun.write("k.cu", f"__global__ void k({parameters}) {{}}")
    case = xrun(*words).case()
    assert case["status"] == status, case["message"]


def test_a_chip_that_xrun_does_not_know_gets_the_drivers_occupancy(xrun):
    made_up_driver(xrun, CHIP=61)
    use_nvrtc(xrun, "12.4")
    assert xrun(*command(xrun)).expect(0).case()["resources"]["occupancy"] == 8 * 64 / 2048

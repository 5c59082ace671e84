"""Machines lack drivers, share a home folder and run out of disk."""

import ctypes
import os
import re
import resource
import signal
from pathlib import Path

import pytest

from harness import devices, stored_records
from twins import DOUBLE, Kernel

CUDA_STUB = Path(os.environ.get("CUDA_HOME", "/usr/local/cuda")) / "lib64/stubs/libcuda.so"


def problems(xrun):
    return "\n".join(xrun("devices", "--format", "json").json["problems"])


def assert_only_opencl_runs(xrun, cpu):
    spec = xrun.spec(Kernel(DOUBLE))
    refused = xrun(spec, "--device", "cuda").expect(3)
    assert re.search(r"install.*driver|driver.*install", refused.err, re.I)
    assert re.search(r"install.*driver|driver.*install", problems(xrun), re.I)
    assert xrun.run(spec, cpu).case()["status"] == "ok"


def test_with_no_opencl_platform_xrun_says_what_to_install(xrun):
    xrun.hide_opencl()
    assert "pocl-opencl-icd" in problems(xrun)
    assert "pocl-opencl-icd" in xrun(xrun.spec(Kernel(DOUBLE)), "--device", "opencl").expect(3).err


def test_with_no_opencl_platform_cuda_still_works(xrun, nvrtc):
    xrun.hide_opencl()
    spec = xrun.spec(Kernel(DOUBLE))
    assert xrun.compile(spec).case()["status"] == "compiled"
    for cuda in devices(backend="cuda"):
        assert xrun.run(spec, cuda).case()["status"] == "ok"


def test_with_no_cuda_driver_opencl_still_works(xrun, cpu):
    if devices(backend="cuda"):
        pytest.skip("this machine has a CUDA driver")
    assert_only_opencl_runs(xrun, cpu)


def test_with_only_cudas_stub_library_opencl_still_works(xrun, cpu):
    if not CUDA_STUB.exists():
        pytest.skip("no CUDA Toolkit, so no stub library")
    stubs = xrun.folder / "stubs"
    stubs.mkdir()
    (stubs / "libcuda.so.1").symlink_to(CUDA_STUB)
    xrun.env["LD_LIBRARY_PATH"] = ":".join(
        filter(None, [str(stubs), xrun.env.get("LD_LIBRARY_PATH")])
    )
    # The stub hides NVIDIA's OpenCL platform too, which renumbers the devices.
    assert_only_opencl_runs(xrun, cpu | {"selector": "cpu"})
    assert "stub" in problems(xrun)


def test_with_no_nvrtc_opencl_still_works(xrun, cpu):
    xrun.env["XRUN_NVRTC"] = str(xrun.folder / "libnvrtc.so")
    xrun.hide_nvidia_gpus()
    assert "nvrtc" in problems(xrun).lower()
    spec = xrun.spec(Kernel(DOUBLE))
    assert "nvrtc" in xrun(spec, "--target", "sm_90").expect(3).err.lower()
    result = xrun(spec, "--samples", 2, "--format", "json").expect(0)
    assert {(case["backend"], case["status"]) for case in result.cases} == {("opencl", "ok")}


def test_with_nothing_to_run_on_xrun_exits_3(xrun):
    xrun.hide_opencl()
    xrun.hide_nvidia_gpus()
    xrun.env["XRUN_NVRTC"] = str(xrun.folder / "libnvrtc.so")
    assert "install" in xrun(xrun.spec(Kernel(DOUBLE))).expect(3).err.lower()
    assert xrun.run_folders() == []


@pytest.mark.alone
def test_eight_processes_share_one_home_folder(xrun, device):
    del xrun.env["XRUN_CACHE_DIR"]
    command = [xrun.spec(Kernel(DOUBLE)), "--device", device["selector"], "--samples", 2]
    processes = [xrun.start(*command, "--format", "json") for _ in range(8)]
    for process in processes:
        assert xrun.finish(process).expect(0).statuses == {"default": "ok"}
    assert [len(stored_records(folder, "case")) for folder in xrun.run_folders()] == [1] * 8


def test_an_output_folder_is_made(xrun, any_device):
    xrun.run(xrun.spec(Kernel(DOUBLE)), any_device, "--out", "not/yet here")
    assert len(stored_records(xrun.folder / "not/yet here", "case")) == 1
    assert xrun.run_folders() == []


def obey_permissions():
    """Takes from root, in a child about to start, the right to write where permissions forbid."""
    drop_from_bounding_set, override_permissions = 24, 1  # PR_CAPBSET_DROP, CAP_DAC_OVERRIDE
    if os.geteuid() == 0 and ctypes.CDLL(None).prctl(drop_from_bounding_set, override_permissions):
        raise OSError("cannot drop CAP_DAC_OVERRIDE")


@pytest.mark.parametrize("out", ["sealed", "sealed/inside"])
def test_a_read_only_output_folder_exits_3_before_any_work(xrun, any_device, out):
    (xrun.folder / "sealed").mkdir(mode=0o555)
    spec = xrun.spec(Kernel('printf("the kernel ran\\n");' + DOUBLE))
    command = [spec, "--device", any_device["selector"], "--out", out]
    result = xrun(*command, preexec_fn=obey_permissions).expect(3)
    assert result.out == ""
    assert "sealed" in result.err
    assert "the kernel ran" not in result.err


def test_a_full_disk_exits_3_with_earlier_rows_whole(xrun, nvrtc):
    # Many groups of one build make the rows the largest file, so the limit falls on them.
    spec = xrun.spec(Kernel(DOUBLE), params={"n": [64 * blocks for blocks in range(1, 301)]})
    xrun.compile(spec, "--out", "roomy")
    room = max(file.stat().st_size for file in xrun.folder.glob("roomy/rows/*")) * 3 // 4

    def fill_up():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)  # a full disk sends no signal
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    result = xrun(spec, "--target", "sm_90", "--out", "full", preexec_fn=fill_up).expect(3)
    assert "full/rows" in result.err
    saved = stored_records(xrun.folder / "full", "case")
    assert 0 < len(saved) < 300
    report = xrun("report", "full", "--format", "json").expect(1)
    assert report.cases
    assert {case["id"] for case in report.cases} <= {case["id"] for case in saved}


def test_results_that_cannot_be_printed_exit_3(xrun, any_device):
    command = [xrun.spec(Kernel(DOUBLE)), "--device", any_device["selector"], "--samples", 2]
    with open("/dev/full", "w") as full:
        xrun(*command, stdout=full).expect(3)
    assert (
        xrun("report", *xrun.run_folders(), "--format", "json").expect(0).case()["status"] == "ok"
    )

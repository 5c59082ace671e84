"""Other people's OpenCL drivers: AMD's, two for one GPU, and broken ones. Most are made up."""

import json
import os
import subprocess

import pytest

import pretend_opencl as made_up
from harness import eventually, stored_records
from pretend import library, locked
from pretend_opencl import AMD, INTEL, NVIDIA, gpu, intel, pretend_devices, rocm, rusticl, u32, u64
from sweeps import assert_each_once, saved, sweep
from twins import DOUBLE, Kernel

RUN = ("--samples", 2, "--out", "run", "--format", "json")
WARM = {"timing": {"cache": "warm"}}


def on(selectors):
    return [word for selector in selectors for word in ("--device", selector)]


def stored_devices(xrun):
    attempt = stored_records(xrun.folder / "run", "attempt")[-1]
    return [target["device"] for target in attempt["targets"]]


def listing(xrun):
    return xrun("devices", "--format", "json").json


def test_amd_cards_of_one_chip_have_their_own_names_and_locks(xrun, cpu):
    selectors = pretend_devices(xrun, rocm(0x03), rocm(0xC3, "AMD Instinct MI250X"))
    with locked(xrun, "pci c3:00"):
        process = xrun.start(xrun.spec(Kernel(DOUBLE), **WARM), *on(selectors), *RUN)
        assert eventually(lambda: saved(xrun))
        (row,) = saved(xrun)
    assert row["device"] == "AMD Instinct MI210 (gfx90a:sramecc+:xnack-)"
    assert row["target"] == "gfx90a"
    assert len(xrun.finish(process).expect(0).cases) == 2


def test_amd_cards_of_one_kind_keep_the_name_that_stored_case_ids_hold(xrun, cpu):
    selectors = pretend_devices(xrun, rocm(0x03), rocm(0xC3))
    result = xrun(sweep(xrun, 2, **WARM), *on(selectors), *RUN).expect(0)
    assert_each_once(result, 2)
    assert {case["device"] for case in result.cases} == {"gfx90a:sramecc+:xnack-"}
    assert [each["identity"] for each in stored_devices(xrun)] == ["pci 03:00", "pci c3:00"]


def test_amd_runs_blocks_above_256_or_says_how_to(xrun, cpu):
    (selector,) = pretend_devices(xrun, rocm(3), more=made_up.ROCM_LAUNCHES)
    stated = "#if BLOCK == 1024\n__attribute__((reqd_work_group_size(1024, 1, 1)))\n#endif"
    keys = {"defines": {"BLOCK": [256, 512, 1024, 2048]}, "params": {"n": 2048}}
    launch = {"threads": "n", "block": "BLOCK"}
    spec = xrun.spec(Kernel(DOUBLE, before=stated), launch=launch, **keys, **WARM)
    result = xrun.run(spec, {"selector": selector})
    assert [case["status"] for case in result.cases] == ["ok", "skipped", "ok", "skipped"]
    assert "reqd_work_group_size(512, 1, 1)" in result.case(BLOCK=512)["message"]
    assert "limit of 1024" in result.case(BLOCK=2048)["message"]


def test_the_drivers_of_one_gpu_agree_on_its_identity(xrun, cpu):
    uuid = bytes(range(16))
    drivers_of = {
        "amd": [rocm(0xC3), rusticl(AMD, 0xC3, domain=1)],
        "intel": [intel(4), rusticl(INTEL, 4)],
        "other intel": [intel(4, domain=1)],
        "nvidia": [rusticl(NVIDIA, 5) | {made_up.UUID: uuid}],
    }
    selectors = pretend_devices(xrun, *(one for each in drivers_of.values() for one in each))
    # Only the manifest is wanted, so the run is ended early.
    process = xrun.start(xrun.spec(Kernel(DOUBLE), **WARM), *on(selectors), *RUN)
    assert eventually(lambda: stored_records(xrun.folder / "run", "attempt"))
    process.terminate()
    xrun.finish(process)
    identities = iter(device["identity"] for device in stored_devices(xrun))
    found = {card: {next(identities) for _ in each} for card, each in drivers_of.items()}
    assert [len(each) for each in found.values()] == [1] * 4
    assert len(set.union(*found.values())) == 4
    assert found["nvidia"] == {uuid.hex()}


# Each worker leaves a mark while it waits for kernels, and reports a mark that is not its own.
SPOTS_OVERLAP = """
#include <fcntl.h>
#include <unistd.h>
cl_int clFinish(cl_command_queue queue) {
  const int alone = close(open("finishing", O_CREAT | O_EXCL, 0600)) == 0;
  if (!alone) close(open("overlap", O_CREAT, 0600));
  usleep(5000);
  if (alone) unlink("finishing");
  return REAL(clFinish)(queue);
}
"""


@pytest.mark.parametrize(
    ("known", "unknown"),
    [
        (rocm(3), gpu(AMD, "Old Mesa")),
        (
            gpu(NVIDIA, "H100") | {made_up.UUID: bytes([1] * 16)},
            gpu(NVIDIA, "Mesa") | {made_up.UUID: bytes(16)},
        ),
    ],
    ids=["no address", "a UUID of zeros"],
)
def test_a_gpu_that_may_be_another_is_timed_in_turn_with_it(xrun, cpu, known, unknown):
    selectors = pretend_devices(xrun, known, unknown, more=SPOTS_OVERLAP)
    assert len(xrun(sweep(xrun, 2, **WARM), *on(selectors), *RUN).expect(0).cases) == 8
    assert not (xrun.folder / "overlap").exists()


def test_two_drivers_that_give_one_name_do_not_share_the_groups(xrun, cpu):
    selectors = pretend_devices(xrun, intel(4), intel(4) | {made_up.DRIVER: "99.1"})
    result = xrun(xrun.spec(Kernel(DOUBLE), **WARM), *on(selectors), *RUN).expect(0)
    first, second = (case["device"] for case in result.cases)
    assert (first, second) == ("Arc", "Arc via Portable Computing Language 99.1")


def cache_by_lscpu():
    if len(os.sched_getaffinity(0)) != os.cpu_count():
        pytest.skip("lscpu also counts the caches of cores that this process may not use")
    command = ["lscpu", "--caches=TYPE,ALL-SIZE", "--bytes", "--json"]
    caches = json.loads(subprocess.run(command, capture_output=True).stdout or "{}").get("caches")
    if not caches or not all(each["all-size"] for each in caches):
        pytest.skip("Linux does not know this CPU's caches")
    return sum(int(each["all-size"]) for each in caches if each["type"] != "Instruction")


@pytest.mark.parametrize("told", [0, 2**16])
def test_a_cpus_cache_size_comes_from_linux(xrun, cpu, told):
    selectors = pretend_devices(xrun, {made_up.CACHE: u64(told)})
    spec = xrun.spec(Kernel(DOUBLE), timing={"cache": "cold"})
    case = xrun(spec, *on(selectors), *RUN).expect(0).case()
    assert stored_devices(xrun)[0]["cache_bytes"] == cache_by_lscpu()
    assert not any("cache" in warning for warning in case["warnings"])


def test_a_gpu_that_tells_no_cache_size_is_cold_only_with_a_warning(xrun, cpu):
    selectors = pretend_devices(xrun, rusticl(AMD, 3) | {made_up.MEMORY: u64(2**28)})
    keys = {"params": {"n": 64, "mode": ["cold", "warm"]}, "timing": {"cache": "$(mode)"}}
    result = xrun(xrun.spec(Kernel(DOUBLE), **keys), *on(selectors), *RUN).expect(0)
    cold = " ".join(result.case(mode="cold")["warnings"])
    assert "cold only if it holds at most 4 MiB" in cold
    assert "cache" not in " ".join(result.case(mode="warm")["warnings"])


def test_unusable_devices_are_left_out_with_the_reason(xrun, cpu):
    faults = {
        "not available": {made_up.AVAILABLE: u32(0)},
        "no compiler": {made_up.HAS_COMPILER: u32(0)},
        "fails clGetDeviceInfo": {made_up.MEMORY: None},
    }
    broken = [rocm(bus) | fault for bus, fault in enumerate(faults.values())]
    *left_out, usable = pretend_devices(xrun, *broken, rocm(9))
    found = listing(xrun)
    assert [each["selector"] for each in found["devices"] if "gfx90a" in each["name"]] == [usable]
    for selector, reason in zip(left_out, faults, strict=True):
        assert any(each.startswith(selector) and reason in each for each in found["problems"])
    spec = xrun.spec(Kernel(DOUBLE), **WARM)
    result = xrun.run(spec, {"selector": "gfx90a"})
    assert result.case()["status"] == "ok"
    assert result.err.count("is left out") == len(faults)
    assert "no compiler" in xrun(spec, "--device", left_out[1]).expect(3).err


def test_a_platform_that_cannot_list_its_devices_is_named(xrun, cpu):
    failing = """
    cl_int clGetDeviceIDs(cl_platform_id p, cl_device_type t, cl_uint n, cl_device_id* d,
                          cl_uint* c) { return CL_OUT_OF_HOST_MEMORY; }"""
    pretend_devices(xrun, rocm(3), more=failing)
    problems = " ".join(listing(xrun)["problems"])
    assert "Portable Computing Language cannot list its devices: the host is out of" in problems


def driver_that_lacks_a_library(xrun):
    needed = library(xrun, "libgone.so", "int gone;")
    command = ["cc", "-shared", "-Wl,--no-as-needed", "-L.", "-lgone", "-o", "libdriver.so"]
    subprocess.run(command, cwd=needed.parent, check=True)
    needed.unlink()
    return needed.with_name("libdriver.so")


@pytest.mark.parametrize("setting", ["vendors", "vendors/broken.icd", "libraries/libdriver.so"])
def test_a_driver_that_does_not_load_gives_the_loaders_error(xrun, setting):
    xrun.write("vendors/broken.icd", f"{driver_that_lacks_a_library(xrun)}\n")
    xrun.hide_opencl()
    xrun.env["OCL_ICD_VENDORS"] = str(xrun.folder / setting)
    message = xrun(xrun.spec(Kernel(DOUBLE)), "--device", "opencl").expect(3).err
    assert "libgone.so: cannot open shared object file" in message
    assert "install your" not in message


def test_a_driver_that_does_not_load_is_noted_beside_one_that_does(xrun, cpu):
    xrun.hide_nvidia_gpus()
    xrun.env["OCL_ICD_FILENAMES"] = str(library(xrun, "libother.so", "int other;"))
    result = xrun(xrun.spec(Kernel(DOUBLE)), "--samples", 2).expect(0)
    assert "libother.so: undefined symbol: clGetExtensionFunctionAddress" in result.err

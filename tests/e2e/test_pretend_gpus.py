"""What needs two GPUs, or a disturbed one: PoCL's devices pose as them, with a made-up NVML."""

import pytest

from harness import eventually
from pretend import library, locked, pretend_gpus, pretend_nvml
from sweeps import assert_each_once, saved, sweep
from twins import DOUBLE, Kernel, expecting

# Slower and hotter at each reading, held back by its power cap, and shared with the test itself.
DISTURBED_NVML = """
#include <unistd.h>
struct process { unsigned pid; unsigned long long bytes; unsigned instances[2]; };
static unsigned mhz = 2000, celsius = 30;
int nvmlInit_v2(void) { return 0; }
int nvmlDeviceGetHandleByUUID(const char* uuid, void** device) { return 0; }
int nvmlDeviceGetClockInfo(void* d, int kind, unsigned* value) { *value = mhz -= 200; return 0; }
int nvmlDeviceGetTemperature(void* d, int kind, unsigned* value) {
  *value = celsius += 20;
  return 0;
}
int nvmlDeviceGetCurrentClocksThrottleReasons(void* d, unsigned long long* bits) {
  *bits = 4;
  return 0;
}
int nvmlDeviceGetComputeRunningProcesses_v2(void* d, unsigned* count, struct process* list) {
  list[0].pid = getpid();
  list[1].pid = TEST_PID;
  *count = 2;
  return 0;
}
"""


@pytest.fixture
def pretend(xrun, cpu):
    return pretend_gpus(xrun)


def busy(xrun, gpu):
    return locked(xrun, f"{gpu:02x}" * 16)


def test_one_gpu_is_measured_while_the_other_is_busy(xrun, pretend):
    with busy(xrun, 1):
        process = xrun.start(sweep(xrun, 4, timing={"cache": "warm"}), *pretend)
        assert eventually(lambda: len(saved(xrun)) == 4)
        assert {row["params"]["k"] for row in saved(xrun)} == {1, 3}
    assert_each_once(xrun.finish(process).expect(0), 4)


def test_references_are_made_once_and_while_the_gpus_are_busy(xrun, pretend):
    pytest.importorskip("numpy")
    args = expecting("print(n, seed, file=open('made', 'a'), flush=True) or 2 * x")
    keys = {"params": {"n": [64, 128]}, "timing": {"cache": "warm"}}
    made = xrun.write("made", "")
    with busy(xrun, 1), busy(xrun, 2):
        process = xrun.start(xrun.spec(Kernel(DOUBLE), args=args, **keys), *pretend)
        assert eventually(lambda: {"64 0", "128 0"} <= set(made.read_text().splitlines()))
    assert [case["unseen_inputs"] for case in xrun.finish(process).expect(0).cases] == [True] * 2
    assert sorted(made.read_text().splitlines()) == ["128 0", "128 1", "64 0", "64 1"]


def test_a_disturbed_gpu_is_warned_of(xrun, pretend):
    pretend_nvml(xrun, DISTURBED_NVML)
    case = xrun(sweep(xrun, 1, timing={"cache": "warm"}), *pretend).expect(0).case("second")
    assert case["sensors"] == {
        "clock_mhz": 1600,
        "temperature_c": 70,
        "throttle_reasons": ["power cap"],
        "other_processes": 1,
    }
    table = " ".join(xrun("report", "run").out.split())
    for warning in ("from 1800 to 1600 MHz", "from 50 to 70 °C", "power cap", "another process"):
        assert warning in table


EXCLUSIVE_NVML = """
int nvmlDeviceGetComputeMode(void* device, int* mode) { *mode = 3; return 0; }
"""
# The lock lasts as long as the process, as a context on the GPU does.
ONE_PROCESS = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
void* clCreateContext(void* a, unsigned count, void* devices, void* b, void* c, int* error) {
  static int mine;
  mine = mine || !flock(open("context", O_RDONLY | O_CREAT | O_CLOEXEC, 0600), LOCK_EX | LOCK_NB);
  __typeof__(clCreateContext)* real = dlsym(RTLD_NEXT, "clCreateContext");
  if (mine) return real(a, count, devices, b, c, error);
  if (error) *error = -2;
  return 0;
}
"""


def test_opencl_builds_and_timing_take_turns_on_a_gpu_in_exclusive_mode(xrun, pretend):
    pretend_nvml(xrun, DISTURBED_NVML + EXCLUSIVE_NVML)
    xrun.env["LD_PRELOAD"] += f" {library(xrun, 'one_process.so', ONE_PROCESS)}"
    spec = xrun.spec(Kernel("y[i] = 2 * x[i] + 0 * UNUSED;"), defines={"UNUSED": [1, 2, 3]})
    result = xrun(spec, "--samples", 2, "--format", "json", "--device", first_gpu(xrun)).expect(0)
    assert [case["status"] for case in result.cases] == ["ok"] * 3


def first_gpu(xrun):
    found = xrun("devices", "--format", "json").json["devices"]
    return next(each["selector"] for each in found if each["name"] == "Pretend")

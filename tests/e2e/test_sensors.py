"""Sensors and other processes are found or unknown, never wrongly absent. NVML is made up."""

import pytest

from harness import stored_records
from pretend import library, pretend_gpus, pretend_nvml
from twins import DOUBLE, Kernel

# Knows one device, whose UUID has the prefix KIND. Only a whole GPU has sensors.
NVML = """
#include <string.h>
#include <unistd.h>
struct process { unsigned pid; unsigned long long bytes; unsigned instances[2]; };
static char whole, instance;
static void* own(void) { return KIND[0] == 'M' ? &instance : &whole; }
int nvmlInit_v2(void) { return 0; }
int nvmlDeviceGetHandleByUUID(const char* uuid, void** device) {
  *device = own();
  return strncmp(uuid, KIND, 4) ? 6 : 0;
}
int nvmlDeviceGetDeviceHandleFromMigDeviceHandle(void* device, void** gpu) {
  *gpu = &whole;
  return device == &instance ? 0 : 2;
}
int nvmlDeviceGetMigMode(void* device, unsigned* now) { return *now = DIVIDED, 0; }
static int sense(void* device, unsigned* value) { *value = 55; return device == &whole ? 0 : 2; }
int nvmlDeviceGetClockInfo(void* device, int kind, unsigned* v) { return sense(device, v); }
int nvmlDeviceGetTemperature(void* device, int kind, unsigned* v) { return sense(device, v); }
int nvmlDeviceGetCurrentClocksThrottleReasons(void) { return 3; }
int nvmlDeviceGetTotalEnergyConsumption(void* device, unsigned long long* mj) { return *mj = 0; }

// A list that starts with -1 is refused.
static int give(void* device, unsigned* count, struct process* list, const int* pids) {
  if (device != own() || pids[0] == -1) return 4;
  for (*count = 0; pids[*count]; ++*count) list[*count].pid = pids[*count];
  return 0;
}
int nvmlDeviceGetComputeRunningProcesses_v2(void* device, unsigned* count, struct process* list) {
  return give(device, count, list, (int[]){getpid(), COMPUTING, 0});
}
int nvmlDeviceGetGraphicsRunningProcesses_v2(void* device, unsigned* count, struct process* list) {
  return give(device, count, list, (int[]){DRAWING, 0});
}
"""

# Puts xrun in a container or outside one, and hides the test's own process as hidepid=2 would.
PROC = """
#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
static int look(const char* path, struct stat* status, int flags) {
  int pid = 0;
  if (HIDEPID && sscanf(path, "/proc/%d", &pid) == 1 && pid == TEST_PID) path = "/proc/0";
  const int result = fstatat(AT_FDCWD, path, status, flags);
  if (!strcmp(path, "/proc/self/ns/pid")) status->st_ino = 0xEFFFFFFC + CONTAINER;
  return result;
}
int stat(const char* path, struct stat* status) { return look(path, status, 0); }
int lstat(const char* path, struct stat* status) { return look(path, status, AT_SYMLINK_NOFOLLOW); }
"""

ENDED = 2**22 + 1  # above Linux's highest process number
IDLE = {"KIND": '"GPU-"', "COMPUTING": 0, "DRAWING": 0, "HIDEPID": 0, "CONTAINER": 0}
IDLE |= {"DIVIDED": 0}


def measured_case(xrun, *options, **machine):
    macros = "".join(f"#define {name} {value}\n" for name, value in (IDLE | machine).items())
    on_gpus = pretend_gpus(xrun)
    pretend_nvml(xrun, macros + NVML)
    xrun.env["LD_PRELOAD"] += f":{library(xrun, 'proc.so', macros + PROC)}"
    spec = xrun.spec(Kernel(DOUBLE), timing={"cache": "warm"})
    return xrun(spec, *on_gpus, *options).expect(0).case()


MACHINES = {
    "a process that has ended": ({"COMPUTING": ENDED}, 0),
    "a graphics process": ({"DRAWING": "TEST_PID"}, 1),
    "a process in both lists": ({"COMPUTING": "TEST_PID", "DRAWING": "TEST_PID"}, 1),
    "no list of graphics processes": ({"DRAWING": -1}, None),
    "hidepid=2": ({"COMPUTING": "TEST_PID", "HIDEPID": 1}, 1),
    "a container": ({"CONTAINER": 1}, None),
}


@pytest.mark.parametrize(("machine", "others"), MACHINES.values(), ids=MACHINES)
def test_other_processes_are_counted_or_unknown(xrun, cpu, machine, others):
    assert measured_case(xrun, **machine)["sensors"]["other_processes"] == others


@pytest.mark.parametrize(("kind", "identity"), [('"MIG-"', "01" * 16), ('"GPU-"', "nvidia")])
def test_the_uuid_of_a_divided_gpu_does_not_tell_its_instances_apart(xrun, cpu, kind, identity):
    measured_case(xrun, KIND=kind, DIVIDED=1)
    first = stored_records(xrun.folder / "run", "attempt")[-1]["targets"][0]
    assert first["device"]["identity"] == identity


def test_a_mig_instance_has_its_gpus_sensors_but_not_its_energy(xrun, cpu):
    case = measured_case(xrun, "--energy", KIND='"MIG-"', COMPUTING="TEST_PID")
    assert case["sensors"] == {
        "clock_mhz": 55,
        "temperature_c": 55,
        "throttle_reasons": None,
        "other_processes": 1,
    }
    assert any("no energy counter" in warning for warning in case["warnings"])

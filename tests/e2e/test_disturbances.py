"""A time does not depend on other kernels, and what disturbs it is noticed."""

import os
import subprocess
import sys

import pytest

from harness import eventually
from twins import DOUBLE, Kernel, slow_copy, variants_of

DEAD_TIMER = """
#include <string.h>
int clGetEventProfilingInfo(void* event, unsigned name, size_t size, void* value, size_t* used) {
  memset(value, 0, size);
  return 0;
}"""
# Stands in for a full disk: nothing can be written under TMPDIR once a kernel has been launched.
FILLING_DISK = """
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int clEnqueueFillBuffer() { fclose(fopen("full", "w")); abort(); }
FILE* fopen64(const char* path, const char* mode) {
  if (mode[0] == 'w' && strstr(path, "xrun-scratch") && access("full", F_OK) == 0)
    path = "/dev/full";
  return ((FILE* (*)(const char*, const char*))dlsym(RTLD_NEXT, "fopen64"))(path, mode);
}
FILE* fopen(const char* path, const char* mode) { return fopen64(path, mode); }"""


def preload(xrun, source):
    library = xrun.folder / "preload.so"
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-o", library, xrun.write("preload.c", source)], check=True
    )
    xrun.env["LD_PRELOAD"] = str(library)


def test_a_device_whose_timer_reads_0_gets_no_times(xrun, cpu):
    preload(xrun, DEAD_TIMER)
    spec = variants_of(xrun, {"a": DOUBLE, "b": DOUBLE, "wrong": "y[i] = 0;"})
    result = xrun.run(spec, cpu, "--out", "run", samples=None, code=1)
    assert result.statuses == {"a": "ok", "b": "ok", "wrong": "mismatch"}
    assert {(case["time_us"], case["verdict"]) for case in result.cases} == {(None, None)}
    text = " ".join(xrun("report", "run").out.split())
    assert "timer always reads 0" in text
    assert "no case has a time" in text


def test_a_full_temporary_folder_is_not_blamed_on_a_case(xrun, cpu):
    preload(xrun, FILLING_DISK)
    xrun.env["TMPDIR"] = str(xrun.write("small/file", "").parent)
    spec = xrun.spec(Kernel(DOUBLE))
    assert xrun.env["TMPDIR"] in xrun.run(spec, cpu, "--out", "run", code=3).err
    del xrun.env["LD_PRELOAD"]
    assert xrun.run(spec, cpu, "--out", "run", "--resume").case()["status"] == "ok"


@pytest.mark.alone
def test_a_busy_cpu_gives_a_warning_and_only_large_differences_get_a_verdict(xrun, cpu):
    bodies = {"a": slow_copy(2000), "near": slow_copy(2300), "far": slow_copy(40)}
    spec = variants_of(xrun, bodies)
    xrun.run(spec, cpu)  # builds it
    spin = [sys.executable, "-c", "while True: pass"]
    load = [subprocess.Popen(spin) for _ in os.sched_getaffinity(0)]
    try:
        result = xrun.run(spec, cpu, samples=40)
    finally:
        for process in load:
            process.kill()
            process.wait()
    if not os.path.exists("/proc/self/schedstat"):
        pytest.skip("this kernel does not tell how long a thread waits for a core")
    assert [case["verdict"] for case in result.cases] == ["baseline", "unclear", "faster"]
    assert "other programs were using the CPU" in result.case("near")["warnings"][0]


def test_kernels_with_different_large_stacks_are_timed_apart(xrun, nvidia):
    body = """
      float table[SIZE];
      for (int j = 0; j < SIZE; ++j) table[j] = x[(i + j) % n];
      y[i] = table[(int)(x[i] * 8 + 8) + SIZE * (x[i] > 5)];"""
    spec = xrun.spec(Kernel(body), defines={"SIZE": [1000, 100, 200, 300]})
    large, small, other_small, middle = xrun.run(spec, nvidia, samples=8).cases
    assert large["resources"]["stack_bytes"] >= 4000
    assert small["resources"]["stack_bytes"] > 0
    assert small["batch"] == other_small["batch"]
    assert len({large["batch"], small["batch"], middle["batch"]}) == 3
    assert None not in (small["ratio"], middle["ratio"])


@pytest.mark.alone
def test_another_program_on_the_gpu_is_warned_of(xrun, nvidia):
    spec = xrun.spec(Kernel(slow_copy(1_000_000)))
    assert "interrupt" not in str(xrun.run(spec, nvidia, samples=8).case()["warnings"])
    own_locks = xrun.env["XRUN_LOCK_DIR"]
    xrun.env["XRUN_LOCK_DIR"] = str(xrun.folder / "other-locks")
    other = xrun.start(spec, "--device", nvidia["selector"], "--samples", 100_000, "--out", "other")
    xrun.env["XRUN_LOCK_DIR"] = own_locks
    try:
        assert eventually(lambda: "interrupt" in str(xrun.run(spec, nvidia, samples=8).cases))
    finally:
        other.terminate()
        xrun.finish(other)

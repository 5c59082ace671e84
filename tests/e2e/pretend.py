"""Makes PoCL's devices pose as two NVIDIA GPUs, with a made-up NVML."""

import contextlib
import fcntl
import hashlib
import os
import subprocess

import pytest

# Makes each CPU device a GPU of one model, whose UUID is its number in every byte.
DISGUISE = """
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <string.h>

#define ANSWER(thing) \\
  { if (value) memcpy(value, &thing, sizeof thing); if (used) *used = sizeof thing; return 0; }

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info query, size_t size, void* value,
                       size_t* used) {
  __typeof__(clGetDeviceInfo)* real = dlsym(RTLD_NEXT, "clGetDeviceInfo");
  cl_device_type type, gpu = CL_DEVICE_TYPE_GPU;
  real(device, CL_DEVICE_TYPE, sizeof type, &type, 0);
  if (!(type & CL_DEVICE_TYPE_CPU)) return real(device, query, size, value, used);
  cl_platform_id platform;
  cl_device_id first;
  real(device, CL_DEVICE_PLATFORM, sizeof platform, &platform, 0);
  clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &first, 0);
  cl_uint nvidia = 0x10DE;
  char name[] = "Pretend", uuid[16];
  memset(uuid, device == first ? 1 : 2, sizeof uuid);
  if (query == CL_DEVICE_TYPE) ANSWER(gpu)
  if (query == CL_DEVICE_VENDOR_ID) ANSWER(nvidia)
  if (query == CL_DEVICE_NAME) ANSWER(name)
  if (query == 0x106A) ANSWER(uuid)
  return real(device, query, size, value, used);
}
"""


def library(xrun, name, source):
    file = xrun.write("libraries/source.c", source).with_name(name)
    command = ["cc", "-shared", "-fPIC", f"-DTEST_PID={os.getpid()}", "source.c", "-o", name]
    subprocess.run(command, cwd=file.parent, check=True)
    return file


def pretend_gpus(xrun):
    """The options that run on the pretended GPUs."""
    xrun.env["POCL_DEVICES"] = "pthread pthread"
    xrun.env["LD_PRELOAD"] = str(library(xrun, "disguise.so", DISGUISE))
    found = xrun("devices", "--format", "json").json["devices"]
    if sum(each["name"] == "Pretend" for each in found) != 2:
        pytest.skip("the CPU's OpenCL does not offer two devices")
    return ["--device", "Pretend", "--samples", 2, "--out", "run", "--format", "json"]


def pretend_library(xrun, name, source):
    """Makes the loader find this library before the machine's own."""
    folders = [library(xrun, name, source).parent]
    folders += filter(None, [xrun.env.get("LD_LIBRARY_PATH")])
    xrun.env["LD_LIBRARY_PATH"] = ":".join(map(str, folders))


def pretend_nvml(xrun, source):
    pretend_library(xrun, "libnvidia-ml.so.1", source)


@contextlib.contextmanager
def locked(xrun, identity):
    """Holds a device's lock, as another xrun would."""
    file = f"xrun-{hashlib.sha256(identity.encode()).hexdigest()[:16]}.lock"
    with open(xrun.folder / "locks" / file, "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield

"""Makes PoCL's devices answer as those of other drivers do, by the drivers' published sources."""

import struct

import pytest

from pretend import library

# The numbers of clGetDeviceInfo's queries.
TYPE, VENDOR_ID, MAX_BLOCK, CACHE, MEMORY = 0x1000, 0x1001, 0x1004, 0x101E, 0x101F
AVAILABLE, HAS_COMPILER, NAME, DRIVER, UUID = 0x1027, 0x1028, 0x102B, 0x102D, 0x106A
AMD_MAX_BLOCK, AMD_TOPOLOGY, AMD_BOARD, PCI_ADDRESS = 0x4031, 0x4037, 0x4038, 0x410F
AMD, INTEL, NVIDIA = 0x1002, 0x8086, 0x10DE

DRIVER_SOURCE = """
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <string.h>

#define REAL(name) ((__typeof__(name)*)dlsym(RTLD_NEXT, #name))

static const struct { int device; cl_uint query; const char* bytes; size_t size; } answers[] = {%s};

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info query, size_t size, void* value,
                       size_t* used) {
  cl_platform_id platform;
  cl_device_id all[8] = {0};
  REAL(clGetDeviceInfo)(device, CL_DEVICE_PLATFORM, sizeof platform, &platform, 0);
  REAL(clGetDeviceIDs)(platform, CL_DEVICE_TYPE_CPU, 8, all, 0);
  for (size_t at = 0; at < sizeof answers / sizeof *answers; ++at) {
    if (all[answers[at].device] != device || answers[at].query != query) continue;
    if (!answers[at].bytes || (value && size < answers[at].size)) return CL_INVALID_VALUE;
    if (value) memcpy(value, answers[at].bytes, answers[at].size);
    if (used) *used = answers[at].size;
    return CL_SUCCESS;
  }
  return REAL(clGetDeviceInfo)(device, query, size, value, used);
}
"""

# ROCm builds a kernel for blocks of up to 256 threads, unless it states its block.
ROCM_LAUNCHES = """
static size_t limit_of(cl_kernel kernel) {
  size_t stated[3];
  REAL(clGetKernelWorkGroupInfo)(kernel, 0, CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof stated,
                                 stated, 0);
  return stated[0] ? stated[0] : 256;
}
cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint query, size_t size,
                                void* value, size_t* used) {
  cl_int code = REAL(clGetKernelWorkGroupInfo)(kernel, device, query, size, value, used);
  if (query == CL_KERNEL_WORK_GROUP_SIZE && value) *(size_t*)value = limit_of(kernel);
  return code;
}
cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint axes,
                              const size_t* offset, const size_t* threads, const size_t* block,
                              cl_uint waits, const cl_event* events, cl_event* event) {
  if (block[0] > limit_of(kernel)) return CL_INVALID_WORK_GROUP_SIZE;
  return REAL(clEnqueueNDRangeKernel)(queue, kernel, axes, offset, threads, block, waits, events,
                                      event);
}
"""


def u32(*values):
    return struct.pack(f"{len(values)}I", *values)


def u64(value):
    return struct.pack("Q", value)


def gpu(vendor, name):
    """A GPU that does not tell which one it is. None stands for a query that fails."""
    return {TYPE: u64(4), VENDOR_ID: u32(vendor), NAME: name, UUID: None, PCI_ADDRESS: None}


def rocm(bus, board="AMD Instinct MI210"):
    return gpu(AMD, "gfx90a:sramecc+:xnack-") | {
        AMD_TOPOLOGY: struct.pack("I17x3B", 1, bus, 0, 0),
        AMD_BOARD: board,
        MAX_BLOCK: u64(256),
        AMD_MAX_BLOCK: u64(1024),
        CACHE: u64(16384),
    }


def rusticl(vendor, bus, domain=0):
    address = u32(domain, bus, 0, 0)
    return gpu(vendor, "Mesa GPU") | {PCI_ADDRESS: address, UUID: address, CACHE: u64(0)}


def intel(bus, domain=0):
    return gpu(INTEL, "Arc") | {PCI_ADDRESS: u32(domain, bus, 0, 0), UUID: u32(INTEL, 1, bus, 2)}


def pretend_devices(xrun, *devices, more=""):
    """Gives the sandbox one device for each table of answers, and returns their selectors."""

    def row(device, query, answer):
        if answer is None:
            return f"{{{device}, {query}, 0, 0}}"
        data = answer.encode() + b"\0" if isinstance(answer, str) else answer
        text = "".join(f"\\x{byte:02x}" for byte in data)
        return f'{{{device}, {query}, "{text}", {len(data)}}}'

    xrun.env.pop("LD_PRELOAD", None)
    xrun.env["POCL_DEVICES"] = " ".join(["pthread"] * len(devices))
    found = xrun("devices", "--format", "json").json["devices"]
    selectors = [each["selector"] for each in found if each["name"].startswith("pthread")]
    if len(selectors) != len(devices):
        pytest.skip("the CPU's OpenCL does not offer as many devices as are asked for")
    rows = [row(at, *entry) for at, answers in enumerate(devices) for entry in answers.items()]
    source = DRIVER_SOURCE % ", ".join(rows) + more
    xrun.env["LD_PRELOAD"] = str(library(xrun, "driver.so", source))
    return selectors

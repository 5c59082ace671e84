"""Runs tests that take `device` on Intel's CPU runtime too, a second OpenCL implementation."""

import functools
import os
import tempfile
from pathlib import Path

import pytest

from harness import ROOT, Sandbox

FOLDER = ROOT / "build/intel-opencl"  # see scripts/test_runtimes.sh

# The files that depend most on the driver and its compiler. XRUN_INTEL_TESTS=all adds the others.
USUAL_FILES = {
    "test_checking.py",
    "test_figures.py",
    "test_images.py",
    "test_kernel_suite.py",
    "test_launches.py",
    "test_real_arguments.py",
    "test_real_sources.py",
    "test_recovery.py",
    "test_structs_and_views.py",
    "test_trust.py",
}


def use(sandbox):
    """Makes it the sandbox's only OpenCL driver."""
    entry = sandbox.write("intel-vendors/intel.icd", f"{FOLDER}/lib/libintelocl.so\n")
    sandbox.env["OCL_ICD_VENDORS"] = str(entry.parent)
    sandbox.env.pop("OCL_ICD_FILENAMES", None)


@functools.cache
def choice():
    """The runtime's device as a test's parameter, or a skip with the reason."""
    reason = "Intel's OpenCL runtime is not installed; ./dev test installs it"
    if (FOLDER / "installed").exists():
        with tempfile.TemporaryDirectory() as folder:
            sandbox = Sandbox(Path(folder))
            use(sandbox)
            found = sandbox("devices", "--format", "json").json
        for device in found["devices"]:
            if device["backend"] == "opencl":
                return pytest.param(device, id="intel-cpu")
        reason = f"Intel's OpenCL runtime has no device here: {found['problems']}"
    return pytest.param(None, id="intel-cpu", marks=pytest.mark.skip(reason=reason))


def choices_for(test_file):
    wanted = test_file in USUAL_FILES or os.environ.get("XRUN_INTEL_TESTS") == "all"
    return [choice()] if wanted else []

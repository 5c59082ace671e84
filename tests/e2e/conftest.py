"""Fixtures that give each test a sandbox, and run it on every device that it applies to."""

import contextlib
import fcntl
import os
import shutil
import signal

import pytest

pytest.register_assert_rewrite("harness")

import intel_opencl  # noqa: E402
from browser import Browser  # noqa: E402
from harness import XRUN, Sandbox, devices, inventory  # noqa: E402

CUDA = ("no CUDA device", {"backend": "cuda"})
OPENCL_GPU = ("no OpenCL GPU", {"backend": "opencl", "gpu": True})
OPENCL_CPU = ("no OpenCL CPU device (PoCL)", {"backend": "opencl", "gpu": False})
NVIDIA_OPENCL = ("no NVIDIA GPU through OpenCL", {"backend": "opencl", "vendor": "nvidia"})

# A test with one of these arguments runs once for each such device, and skips each absent kind.
DEVICE_ARGUMENTS = {
    "device": [CUDA, OPENCL_GPU, OPENCL_CPU],
    "gpu": [CUDA, OPENCL_GPU],
    "nvidia": [CUDA, NVIDIA_OPENCL],
    "cuda": [CUDA],
    "opencl": [NVIDIA_OPENCL, OPENCL_CPU],
    "nvidia_opencl": [NVIDIA_OPENCL],
    "cpu": [OPENCL_CPU],
}


def pytest_sessionstart():
    if not XRUN.exists():
        pytest.exit(f"{XRUN} does not exist: run ./dev build, or set XRUN to the binary", 3)


def pytest_report_header():
    return [f"{each['selector']}: {each['name']}" for each in devices()] + inventory()["problems"]


def pytest_collection_modifyitems(items):
    # Each test that runs alone first waits for all the others in progress, so they go in one row.
    items.sort(key=lambda item: item.get_closest_marker("alone") is not None)


def choices_of(absence, wanted):
    present = [pytest.param(each, id=each["selector"]) for each in devices(**wanted)]
    return present or [pytest.param(None, id=absence, marks=pytest.mark.skip(reason=absence))]


def pytest_generate_tests(metafunc):
    for name, kinds in DEVICE_ARGUMENTS.items():
        if name in metafunc.fixturenames:
            choices = [choice for kind in kinds for choice in choices_of(*kind)]
            if name == "device":
                choices += intel_opencl.choices_for(metafunc.definition.path.name)
            metafunc.parametrize(name, choices)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    program = shutil.which("chromium")
    if not program:
        pytest.skip("no Chromium")
    started = Browser(program, tmp_path_factory.mktemp("profile"))
    yield started
    started.close()


@pytest.fixture
def any_device():
    """For tests that are not about the device. A machine with none fails them."""
    assert devices(), f"no device at all: {inventory()['problems']}"
    return min(devices(), key=lambda each: each["gpu"])


@pytest.fixture
def nvrtc():
    if "sm_90" not in inventory()["targets"]:
        pytest.skip("no NVRTC that compiles for sm_90")


@pytest.fixture
def nvcc(nvrtc):
    if "nvcc" not in inventory()["compilers"]:
        pytest.skip("no nvcc")


@pytest.fixture
def sanitizer(request):
    """The tool that --sanitize needs for the test's device."""
    backend = request.node.callspec.params.get("device", {"backend": "opencl"})["backend"]
    if backend not in inventory()["sanitizers"]:
        pytest.skip(f"no sanitizer for {backend}")


@pytest.fixture
def turn(request, tmp_path_factory):
    """Shares the machine with pytest-xdist's other workers, unless the test is marked `alone`."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent
    mode = fcntl.LOCK_EX if request.node.get_closest_marker("alone") else fcntl.LOCK_SH
    with open(folder / "queue.lock", "w") as queue, open(folder / "machine.lock", "w") as machine:
        # Holding the queue while waiting keeps later tests from overtaking one that runs alone.
        fcntl.flock(queue, fcntl.LOCK_EX)
        fcntl.flock(machine, mode)
        fcntl.flock(queue, fcntl.LOCK_UN)
        yield


@pytest.fixture
def xrun(request, tmp_path, turn):
    sandbox = Sandbox(tmp_path)
    if "intel-cpu" in request.node.name:
        intel_opencl.use(sandbox)
    yield sandbox
    # A failed test must not leave a spinning kernel behind.
    for process in sandbox.processes():
        with contextlib.suppress(ProcessLookupError):
            os.kill(process, signal.SIGKILL)

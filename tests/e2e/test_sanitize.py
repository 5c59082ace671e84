"""--sanitize names what it finds, and never calls a case clean that it did not see through."""

import shutil

import pytest

from right_kernels import ADD_FLOAT
from twins import DOUBLE, WAIT_FOR_EVER, Kernel, N, X, output


def test_a_finding_has_its_kind_file_and_line(xrun, device, sanitizer):
    kernel = Kernel("float next = x[i + 1];\ny[i] = next * (float)(i + 1 < n);")
    spec = xrun.spec(kernel)
    assert xrun.run(spec, device, "--out", "run").case()["sanitized"] is None
    message = xrun.run(spec, device, "--out", "run", "--resume", "--sanitize", code=1).case()[
        "message"
    ]
    assert "read of size 4" in message
    assert (
        f"k.{'cu' if device['backend'] == 'cuda' else 'cl'}:{kernel.line_of('next = ')}" in message
    )


def test_a_missing_tool_exits_3_before_any_work(xrun, device):
    xrun.env |= {"XRUN_OCLGRIND": "/absent", "XRUN_COMPUTE_SANITIZER": "/absent"}
    assert "install" in xrun.run(xrun.spec(Kernel(DOUBLE)), device, "--sanitize", code=3).err
    assert xrun.run_folders() == []


def test_compiling_alone_cannot_sanitize(xrun, nvrtc):
    assert "needs a device" in xrun.compile(xrun.spec(Kernel(DOUBLE)), "--sanitize", code=3).err


@pytest.mark.parametrize(
    ("only_there", "reason"), [(WAIT_FOR_EVER, "timeout of 5 s"), ("broken", "cannot build")]
)
def test_a_pass_that_does_not_finish_is_not_clean(xrun, cpu, sanitizer, only_there, reason):
    xrun.env["OCLGRIND_BUILD_OPTIONS"] = "-DSIMULATED"
    spec = xrun.spec(Kernel(f"{DOUBLE}\n#ifdef SIMULATED\n{only_there}\n#endif"))
    case = xrun.run(spec, cpu, "--sanitize", "--timeout", 5, "--out", "run").case()
    assert (case["status"], case["sanitized"]) == ("ok", False)
    assert any("not sanitized" in each and reason in each for each in case["warnings"])
    assert "it was not sanitized" in " ".join(xrun("report", "run").out.split())


def test_the_usual_atomic_add_for_floats_is_no_race(xrun, device, sanitizer):
    args = [X, output("y", 1, "sum(x)") | {"access": "inout", "fill": 0, "check": {"abs": 0.01}}, N]
    spec = xrun.spec(Kernel("ADD(y, x[i]);", args=args, before=ADD_FLOAT))
    assert xrun.run(spec, device, "--sanitize").case()["sanitized"] is True


def test_a_tool_that_fails_once_gets_another_try(xrun, cpu, sanitizer):
    tool = xrun.write("tool", '#!/bin/sh\nmkdir failed && exit 1\nexec oclgrind "$@"\n')
    tool.chmod(0o755)
    xrun.env["XRUN_OCLGRIND"] = str(tool)
    assert xrun.run(xrun.spec(Kernel(DOUBLE)), cpu, "--sanitize").case()["sanitized"] is True
    assert (xrun.folder / "failed").exists()


def test_a_pass_that_hangs_beside_others_gets_a_try_alone(xrun, cuda, nvcc):
    real = shutil.which("compute-sanitizer") or pytest.skip("compute-sanitizer is not on the path")
    first_time = "mkdir hung && export NVCC_APPEND_FLAGS=-DHANG"
    tool = xrun.write("tool", f'#!/bin/sh\n{first_time}\nexec "{real}" "$@"\n')
    tool.chmod(0o755)
    xrun.env["XRUN_COMPUTE_SANITIZER"] = str(tool)
    kernel = Kernel(f"{DOUBLE}\n#ifdef HANG\n{WAIT_FOR_EVER}\n#endif")
    spec = xrun.spec(kernel, variants={"default": {"kernel": {"cuda": {"compiler": "nvcc"}}}})
    case = xrun.run(spec, cuda, "--sanitize", "--timeout", 15).case()
    assert case["sanitized"] is True, case["warnings"]
    assert (xrun.folder / "hung").exists()


@pytest.mark.parametrize(("reader", "writer"), [(0, 32), (32, 0)])
def test_a_race_in_the_last_block_is_found_in_either_order(xrun, cuda, nvcc, reader, writer):
    shutil.which("compute-sanitizer") or pytest.skip("compute-sanitizer is not on the path")
    # The writer puts back what it read, so the outputs never show the race.
    body = f"""__shared__ volatile float word;
if (threadIdx.x == 0) word = 2;
__syncthreads();
if (i == n - 64 + {writer}) word = word + 0;
y[i] = (i == n - 64 + {reader} ? word : 2) * x[i];"""
    case = xrun.run(xrun.spec(Kernel(body)), cuda, "--sanitize", code=1).case()
    assert "a race in shared memory" in case["message"]

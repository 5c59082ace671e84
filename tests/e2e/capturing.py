"""What the tests of `xrun capture` share: programs to watch, and ways to read what it saves."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness import PATIENCE_S

np = pytest.importorskip("numpy")
PROGRAMS = Path(__file__).parent / "programs"


def compiled(folder, compiler, source, *options):
    if not shutil.which(compiler):
        pytest.skip(f"no {compiler}")
    subprocess.run([compiler, source, "-o", folder / "program", *options], check=True)
    return folder / "program"


def python_with(module):
    for python in (sys.executable, "/usr/bin/python3"):
        probe = f"import importlib.util, sys; sys.exit(not importlib.util.find_spec({module!r}))"
        if shutil.which(python) and subprocess.run([python, "-c", probe]).returncode == 0:
            return python
    return pytest.skip(f"no Python has {module}")


def platform_of(device):
    """A part of its OpenCL platform's name."""
    return "NVIDIA" if device["vendor"] == "nvidia" else "Portable"


def output_of(xrun, command):
    """What the program prints when nothing watches it."""
    options = {"cwd": xrun.folder, "env": xrun.env, "timeout": PATIENCE_S}
    return subprocess.run(command, capture_output=True, text=True, check=True, **options).stdout


def listing(xrun, command, code=0):
    result = xrun("capture", "--format", "json", "--", *command).expect(code)
    return result, {kernel["name"]: kernel for kernel in result.json["kernels"]}


def capture(xrun, command, kernel, *flags, code=0, out="saved"):
    named = ["--kernel", kernel] if kernel else []
    return xrun("capture", *named, "--out", out, *flags, "--format", "json", "--", *command).expect(
        code
    )


def capture_exactly(xrun, command, kernel, *flags, out="saved"):
    """Also checks that the program prints what it always does. Gives the spec's text."""
    usual = output_of(xrun, command)
    result = capture(xrun, command, kernel, *flags, out=out)
    assert result.json["capture"]["outcome"] == "exact", result.out
    assert result.json["capture"]["source_agrees"] is not False, result.out
    assert usual
    assert usual in result.err
    return (xrun.folder / out / "spec.yaml").read_text()


def refusal(xrun, command, kernel, *flags):
    """Also checks that the program ends as usual, and that nothing is left."""
    usual = output_of(xrun, command)
    result = capture(xrun, command, kernel, *flags, code=1)
    assert (result.json["capture"]["outcome"], result.json["program_exit_code"]) == ("refused", 0)
    assert usual in result.err
    assert result.json["capture"]["reason"] in result.err
    assert not (xrun.folder / "saved").exists()
    return result.json["capture"]["reason"]


def saved(xrun, name, when="after"):
    return np.load(xrun.folder / f"saved/data/{name}.{when}.npy")

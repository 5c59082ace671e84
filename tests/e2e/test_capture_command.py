"""`xrun capture` refuses a bad command line, and disturbs the program as little as it can."""

import re
import shutil
import subprocess

import pytest

from capturing import listing
from harness import XRUN


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ("", "after --"),
        ("true", "after --"),
        ("--", "after --"),
        ("-- ./absent", "cannot start ./absent"),
        ("--kernel k -- true", "add --out"),
        ("--out new --launch 0 -- true", "whole number"),
        ("--out new --source absent.cu -- true", "no such file"),
        ("--out new -D A=1 -- true", "need --source"),
        ("--out new --kernel k -- true", "no CUDA or OpenCL kernel"),
        ("--out used -- touch ran", "new or an empty folder"),
    ],
)
def test_a_bad_command_line_is_refused_and_changes_nothing(xrun, arguments, remedy):
    mine = xrun.write("used/spec.yaml", "mine")
    assert remedy in xrun("capture", *arguments.split()).expect(2).err
    assert mine.read_text() == "mine"
    assert not (xrun.folder / "new").exists()
    assert not (xrun.folder / "ran").exists()


def test_the_program_keeps_its_input_and_arguments(xrun):
    script = 'read line; echo "$line/$1/$2"; exit 7'
    with xrun.write("input", "typed\n").open() as given:
        command = ["--format", "json", "--", "sh", "-c", script, "sh", "--out", "a b"]
        result = xrun("capture", *command, stdin=given).expect(1)
    assert "typed/--out/a b" in result.err
    assert "exit code 7" in result.err
    assert (result.json["program_exit_code"], result.json["kernels"]) == (7, [])


def test_a_folder_named_capture_still_runs(xrun):
    xrun.write("capture/spec.yaml", "not: a spec")
    assert "capture/spec.yaml:1" in xrun("capture").expect(2).err
    assert listing(xrun, ["true"])[1] == {}


def test_the_hooks_export_and_need_next_to_nothing():
    exports = {
        "opencl": {"clGetExtensionFunctionAddress"},
        "cuda": {"InitializeInjection"},
        "nvrtc": {"la_version", "la_objopen", "la_symbind64"},
    }
    if not shutil.which("objdump") or not (XRUN.parent / "hooks").exists():
        pytest.skip("no objdump, or XRUN is not in a build folder")
    for name, symbols in exports.items():
        library = XRUN.parent / f"hooks/libxrun-{name}.so"
        defined = subprocess.check_output(["nm", "-D", "--defined-only", library], text=True)
        assert {line.split()[-1] for line in defined.splitlines()} == symbols
        needed = re.findall(
            r"NEEDED +(\S+)", subprocess.check_output(["objdump", "-p", library], text=True)
        )
        assert needed
        assert all(re.match(r"lib(c|m|dl|pthread)\.|ld-", each) for each in needed)

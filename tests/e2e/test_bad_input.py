"""Bad input gets one line that names the place and the cause, and nothing runs."""

import re

import pytest

from twins import DOUBLE, Kernel

GOOD = """\
kernel: {name: k, cuda: k.cu, opencl: k.cl}
params:
  n: 1024
variants:
  first: {}
launch: {threads: n, block: 64}
args:
  - {name: x, type: f32, count: n}
  - {name: y, type: f32, count: n, access: out}
  - {name: n, type: u32, value: n}
seed: 1
"""

# What is replaced, by what, the line to blame, and what the message must say.
MISTAKES = {
    "unknown key": ("seed: 1", "sede: 1", 11, "sede.*seed"),
    "unknown nested key": ("block: 64", "block: 64, blok: 1", 6, "blok"),
    "repeated key": ("seed: 1", "seed: 1\nseed: 2", 12, "seed"),
    "later format": ("seed: 1", "format: 2", 11, "format"),
    "no samples": ("seed: 1", "timing: {samples: 0}", 11, "samples"),
    "unknown precision": ("seed: 1", "precision: exact", 11, "ieee"),
    "unknown baseline": ("seed: 1", "baseline: frist", 11, "frist.*first"),
    "missing source": ("k.cl}", "gone.cl}", 1, r"gone\.cl"),
    "unknown type": ("x, type: f32", "x, type: f33", 8, "f33"),
    "unknown access": ("access: out", "access: output", 9, "output.*inout"),
    "unknown name": ("threads: n", "threads: size", 6, "size"),
    "threads and grid": ("threads: n", "threads: n, grid: 4", 6, "grid"),
    "division by zero": ("block: 64", "block: 64 // (n - n)", 6, "zero"),
    "fraction": ("block: 64", "block: n / 3", 6, "whole"),
    "split at a comma": ("threads: n", "threads: [ceil_div(n, 4)]", 6, "quot"),
    "value out of range": ("value: n", "value: -1", 10, "u32"),
    "no-break space": ("seed: 1", "seed:\u00a01", 11, "no-break"),
    "no-break indent": ("  n: 1024", "\u00a0\u00a0n: 1024", 3, "no-break"),
    "code fence": ("kernel: {", "```yaml\nkernel: {", 1, "fence"),
    "tab": ("  n: 1024", "\tn: 1024", 3, "tab"),
}


def refusal(xrun, *args):
    result = xrun(*args).expect(2)
    assert result.out == ""
    assert not (xrun.folder / "results").exists()
    assert len(result.err.splitlines()) == 1, result.err
    return result.err


@pytest.fixture
def spec(xrun):
    xrun.spec(Kernel(DOUBLE))
    return xrun.write("spec.yaml", GOOD).name


def test_the_spec_without_mistakes_runs(xrun, spec, any_device):
    assert xrun.run(spec, any_device).statuses == {"first": "ok"}


@pytest.mark.parametrize(("old", "new", "line", "says"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_in_a_spec(xrun, spec, old, new, line, says):
    assert GOOD.count(old) == 1
    xrun.write(spec, GOOD.replace(old, new))
    message = refusal(xrun, spec)
    assert re.search(rf"spec\.yaml:{line}:.*({says})", message), message


@pytest.mark.parametrize("text", ["", "- a list\n", "kernel: [\n", "\0\1\2"], ids=repr)
def test_a_file_that_is_no_spec(xrun, text):
    assert "odd.yaml" in refusal(xrun, xrun.write("odd.yaml", text).name)


def test_a_mistake_in_a_later_spec_stops_the_earlier_one_too(xrun, spec):
    xrun.write("later.yaml", GOOD.replace("seed", "sede"))
    assert "later.yaml:11:" in refusal(xrun, spec, "later.yaml")


@pytest.mark.parametrize(
    ("option", "says"),
    [
        ("--nonsense", "--nonsense"),
        ("--samples 0", "--samples"),
        ("--samples many", "--samples"),
        ("--timeout -1", "--timeout"),
        ("--jobs 0", "--jobs"),
        ("--format xml", "json"),
        ("--variant frist", "frist.*first"),
        ("--set size=4", "size"),
        ("--set n", "--set"),
        ("--target banana", "banana"),
    ],
)
def test_a_mistake_in_an_option(xrun, spec, option, says):
    assert re.search(says, refusal(xrun, spec, *option.split()))


@pytest.mark.parametrize("command", ["gone.yaml", "report gone", "report home"])
def test_a_path_that_holds_nothing_to_read(xrun, command):
    assert command.split()[-1] in refusal(xrun, *command.split())


def test_no_arguments_point_to_the_help(xrun):
    result = xrun().expect(2)
    assert "--help" in result.out + result.err

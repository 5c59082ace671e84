"""`xrun explain` over real builds for each vendor, and over a timed run."""

import re

import pytest

from harness import inventory
from test_resources import STACK
from twins import DOUBLE, Kernel, slow_copy, variants_of

BODIES = {
    "plain": DOUBLE,
    "again": "y[i] = x[i] * 2;",
    "array": STACK.body,
    "root": "y[i] = sqrt(x[i]);",
}


def compiled(xrun, chip, *variants):
    if chip not in inventory()["targets"]:
        pytest.skip(f"no tools that compile for {chip}")
    spec = variants_of(xrun, {name: BODIES[name] for name in variants})
    return xrun(spec, "--target", chip, "--out", "run", "--format", "json").expect(0)


def explain(xrun, *args, code=0):
    return xrun("explain", "run", *args).expect(code)


def prose(result):
    return " ".join(result.out.split())


def counts(result, figure):
    found = re.search(rf"{figure} +(\d+) +(\d+)", result.out)
    assert found, result.out
    return int(found[1]), int(found[2])


@pytest.mark.parametrize("chip", ["sm_90", "gfx1030", "dg2"])
def test_findings_follow_from_the_figures(xrun, chip):
    stack = compiled(xrun, chip, *BODIES).case("array")["resources"]["stack_bytes"]
    array = explain(xrun, "plain", "array")
    assert stack >= 256
    assert f"In array, {stack} bytes of each thread moved to local memory" in prose(array)
    assert "counts are static" in prose(array)
    before, after = counts(
        array, "global-memory accesses" if chip == "dg2" else "local-memory accesses"
    )
    assert after > before
    assert "moved out of local memory" in prose(explain(xrun, "array", "plain"))

    root = explain(xrun, "plain", "root", "--diff")
    before, after = counts(root, "special functions")
    assert before == 0 < after
    assert re.search(r"^--- plain\n\+\+\+ root\n@@", root.out, re.M)
    assert re.search(r"^\+.*(sqrt|RSQ|math\.)", root.out, re.M)
    assert "local memory" not in prose(root)
    assert "Both have the same code" in prose(explain(xrun, "plain", "again"))


def test_without_a_disassembler_ptx_is_counted_and_the_lack_is_said(xrun):
    xrun.env["XRUN_NVDISASM"] = str(xrun.folder / "absent")
    compiled(xrun, "sm_90", "plain", "array")
    result = explain(xrun, "plain", "array", "--format", "markdown", "--diff")
    assert "PTX instructions" in result.out
    assert "needs nvdisasm" in result.out
    assert re.search(r"^```diff\n--- plain\n.*^\+.*st\.local.*^```$", result.out, re.M | re.S)


def test_a_sweep_is_explained_at_its_best_case_unless_one_is_named(xrun, device):
    variants = {
        "light": {"defines": {"STEPS": 1000}},
        "heavy": {"defines": {"STEPS": [40000, 4000]}},
    }
    spec = xrun.spec(Kernel(slow_copy("STEPS")), variants=variants)
    run = xrun.run(spec, device, "--out", "run", samples=12)
    best = prose(explain(xrun, "light", "heavy"))
    assert "heavy STEPS=4000 against light" in best
    assert "best ranked of 2 cases" in best
    named = explain(xrun, "light", "heavy:STEPS=40000")
    assert "heavy STEPS=40000 against light" in prose(named)
    assert "time µs" in named.out
    ids = run.case("light")["id"], run.case("heavy", STEPS=40000)["id"]
    assert explain(xrun, *ids).out == named.out

    assert "did you mean 'heavy'" in explain(xrun, "light", "heavvy", code=2).err
    assert "STEPS=4000" in explain(xrun, "light", "heavy:STEPS=7", code=2).err
    assert "same case" in explain(xrun, "light", "light", code=2).err
    assert "two cases" in explain(xrun, "light", "heavy", "light", code=2).err
    assert "against" not in explain(xrun, "light").out

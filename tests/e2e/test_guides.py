"""Each guide's commands run as printed, and show what the guide says that they show."""

import os
import re
import sys

import pytest

from capturing import python_with
from harness import ROOT, XRUN, devices, inventory
from slurm import running_cluster

sys.path.insert(0, str(ROOT / "scripts"))

import record_guides


def follow(xrun, guide, *numbers, module=None):
    """Runs these parts of a guide, by default the first. Returns each block's output as a line."""
    if module:
        python = xrun.write("bin/python3", f'#!/bin/sh\nexec "{python_with(module)}" "$@"\n')
        python.chmod(0o755)
    xrun.env["PATH"] = os.pathsep.join(
        map(str, [xrun.folder / "bin", XRUN.parent, xrun.env["PATH"]])
    )
    parts = record_guides.parts_of((record_guides.GUIDES / f"{guide}.md").read_text())
    blocks = []
    for part in (parts[number - 1] for number in numbers or [1]):
        if not part.can_run(xrun.env):
            pytest.skip(f"{guide}.md needs: {part.needs}")
        blocks += part.blocks
    return [" ".join(output.split()) for output in record_guides.run(blocks, xrun.folder, xrun.env)]


def stored(xrun, *folders, code=0):
    return xrun("report", *folders, "--format", "json").expect(code)


def statuses(result):
    return {(case["variant"], case["status"]) for case in result.cases}


def test_squaring_is_faster_and_less_exact(xrun, any_device):
    follow(xrun, "compare")
    result = stored(xrun, "first")
    loop, squares = result.case("loop"), result.case("squares")
    assert squares["verdict"] == "faster"
    assert [claim["result"] for claim in result.json["claims"]] == ["holds"]
    assert squares["check"]["max_rel"] > max(loop["check"]["max_rel"], 1e-6)


def test_numpy_finds_the_bug_and_passes_the_fix(xrun, any_device):
    _, failure, arrays, _ = follow(xrun, "check-with-numpy", module="numpy")
    assert re.search(r"fours: y\[0\] is .* exit 1$", failure)
    assert statuses(stored(xrun, "run", code=1)) == {("ones", "ok"), ("fours", "mismatch")}
    assert arrays == "matches all 30 columns: False matches the first 28: True"
    assert statuses(stored(xrun, "fixed")) == {("ones", "ok"), ("fours", "ok")}


def test_the_tuned_header_has_the_best_case_of_the_search(xrun, any_device):
    *_, winner = follow(xrun, "tune", module="numpy")
    (best,) = (case for case in stored(xrun, "tuning").cases if case["rank"] == "best")
    assert (best["status"], best["check"]["against"]) == ("ok", "expected")
    assert set(best["defines"]) == {"BLOCK_X", "BLOCK_Y", "ROWS", "UNROLL"}
    for name, value in best["defines"].items():
        assert f"#define {name} {value}\n" in (xrun.folder / "tuned.h").read_text()
        assert f"-D{name}={value}" in winner.split()


def test_a_captured_kernel_gets_a_faster_checked_variant(xrun, any_device):
    listing, saving, _ = follow(xrun, "capture", module="pyopencl")
    assert {"polynomial", "squeeze"} <= set(listing.split())
    assert "own outputs exactly" in saving
    horner = stored(xrun, "run").case("horner")
    assert (horner["status"], horner["verdict"]) == ("ok", "faster")
    assert horner["check"]["against"] == "expected"


def test_one_command_captures_from_pytorch(xrun, cuda):
    (saving,) = follow(xrun, "capture", 2, module="torch")
    assert "own outputs exactly" in saving


def test_joined_runs_agree_and_each_vendor_has_figures(xrun, cpu):
    has_tools = {"sm_90", "gfx90a", "dg2"} <= set(inventory()["targets"])
    _, _, joined, *compiled = follow(xrun, "vendors", *([1, 2] if has_tools else [1]))
    assert "worst loss" in joined
    assert "identical (bit for bit)" in joined
    if not has_tools:
        pytest.skip("the last step needs NVRTC, clang and ocloc")
    assert re.search(r"sm_90.* registers .*gfx90a.* VGPRs .*dg2.* SIMD ", compiled[0])


@pytest.mark.alone
def test_bank_conflicts_hold_the_unpadded_tile_back(xrun, cuda):
    _, table, _, explanation = follow(xrun, "bottleneck")
    assert "limit" in table
    result = stored(xrun, "experiments/examples/run")
    direct, tiled, padded = map(result.case, ["direct", "tiled", "padded"])
    assert padded["bandwidth_share"] > direct["bandwidth_share"]
    if not tiled["counters"]:
        pytest.skip(f"no counters: {tiled['warnings']}")
    assert tiled["counters"]["bank_conflicts"] > 10 * padded["counters"]["bank_conflicts"]
    assert re.search(r"finding .*bank conflicts", explanation)
    assert "energy" in explanation


def test_a_new_stack_is_a_regression(xrun):
    *_, comparison = follow(xrun, "regressions")
    assert re.match(r"1 regression\..* stack\S* 0 64 .* exit 1$", comparison)


def assert_whole_sweep(xrun, folder):
    cases = stored(xrun, folder).cases
    assert sorted(int(case["defines"]["PARTS"]) for case in cases) == [1, 2, 4, 8]
    assert {case["status"] for case in cases} == {"ok"}


def test_shards_complete_a_sweep(xrun, any_device):
    _, _, unfinished, *_ = follow(xrun, "cluster")
    assert re.search(r"--shard 2/2 .* exit 1$", unfinished)
    assert_whole_sweep(xrun, "night")
    if not devices(gpu=False):
        pytest.skip("the tests' Slurm gives its tasks no GPU, and there is no CPU device")
    xrun.env = {k: v for k, v in xrun.env.items() if not k.startswith(("SLURM", "SBATCH"))}
    with running_cluster() as cluster:
        xrun.env |= cluster.settings
        follow(xrun, "cluster", 2)
    assert_whole_sweep(xrun, "queued")


GUIDE = """\
*Output not recorded yet.*

```sh
word=kept
```

```sh
echo "$word"; echo noise >&2
```

```text
old
```

*Output recorded on another machine.*
<!-- needs: false -->

```sh
exit 1
```

```text
from there
```
"""


def record(xrun, text):
    guide = xrun.write("guide.md", text)
    record_guides.record(guide, xrun.env | {"PATH": f"{XRUN.parent}:{xrun.env['PATH']}"})
    return guide.read_text()


def test_the_recorder_rewrites_only_the_parts_that_it_can_run(xrun, any_device):
    stamp, rest = record(xrun, GUIDE).split("\n", 1)
    assert stamp.startswith("*Output recorded on ")
    assert rest == GUIDE.split("\n", 1)[1].replace("old", "kept")


@pytest.mark.parametrize(
    ("command", "reason"), [("pwd", "the path /"), ("false", "exit 1"), ("true", "no output")]
)
def test_the_recorder_refuses_a_path_a_failure_and_silence(xrun, command, reason):
    text = GUIDE.replace('echo "$word"', command)
    with pytest.raises(ValueError, match=reason):
        record(xrun, text)
    assert (xrun.folder / "guide.md").read_text() == text


def test_every_guide_has_a_test_and_a_link_from_the_readme():
    for guide in record_guides.GUIDES.glob("*.md"):
        assert f'follow(xrun, "{guide.stem}"' in (ROOT / "tests/e2e/test_guides.py").read_text()
        assert f"(docs/guides/{guide.name})" in (ROOT / "README.md").read_text()

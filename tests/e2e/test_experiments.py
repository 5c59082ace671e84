"""The shipped experiments, the features that they rest on, and the page of their results."""

import json
import os
import re
import subprocess
import sys

import pytest

from harness import ROOT, XRUN, devices

EXPERIMENTS = ROOT / "experiments"
SPECS = sorted(EXPERIMENTS.glob("*.yaml"))
REFERENCE = ROOT / "results/reference/h200"
PAGE = ROOT / "docs/folklore.md"


def script(name, *args):
    command = [sys.executable, ROOT / "scripts" / name, *args]
    env = os.environ | {"XRUN": str(XRUN)}
    return subprocess.run(command, capture_output=True, text=True, env=env, check=False)


def copy_spec(xrun, name, *replacements):
    """Copies a shipped spec into specs/, beside a link to the kernels."""
    if not (xrun.folder / "kernels").exists():
        (xrun.folder / "kernels").symlink_to(ROOT / "kernels")
    text = (EXPERIMENTS / f"{name}.yaml").read_text()
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    return xrun.write(f"specs/{name}.yaml", text)


def results_of(result):
    return {claim["says"]: claim["result"] for claim in result.json["claims"]}


def test_the_page_shows_the_recorded_run():
    checked = script("folklore_page.py", REFERENCE, "--check")
    assert checked.returncode == 0, checked.stderr


def test_the_recorded_run_decides_every_shipped_claim(xrun):
    claims = xrun("report", REFERENCE, "--format", "json").expect(0).json["claims"]
    shipped = {
        (spec.stem, says)
        for spec in SPECS
        for says in re.findall(r'- says: "?(.*?)"?$', spec.read_text(), re.MULTILINE)
    }
    assert {(claim["experiment"], claim["says"]) for claim in claims} == shipped


def test_every_shipped_spec_plans(xrun, any_device):
    listing = xrun(EXPERIMENTS, "--dry-run", "--device", any_device["selector"]).expect(0).out
    assert SPECS
    for spec in SPECS:
        assert re.search(rf"^{spec.stem}\b", listing, re.MULTILINE), listing
    assert not xrun.run_folders()


def test_the_float_trick_for_clz_is_wrong_as_expected(xrun, device):
    result = xrun.run(EXPERIMENTS / "clz.yaml", device)
    assert result.statuses == {
        "builtin": "ok",
        "trick": "mismatch",
        "bias_mended": "mismatch",
        "exact": "ok",
    }
    assert result.case("exact")["check"]["against"] == "expected"
    assert "zeros[0] is 158" in result.case("bias_mended")["message"]
    assert results_of(result)["The float trick is right"] == "refuted"


def test_errors_are_measured_against_the_expected_values(xrun, any_device):
    result = xrun.run(EXPERIMENTS / "rsqrt.yaml", any_device, "--variant", "trick")
    builtin, trick = result.case("builtin")["check"], result.case("trick")["check"]
    assert 0 < builtin["max_ulp"] <= 4
    # The trick's worst error is known to be 3.42%, and the inputs' roots reach 10.
    assert 0.033 < trick["max_rel"] < 0.0343
    assert 0 < trick["max_abs"] < 0.343
    assert trick["max_ulp"] > 0.033 * 2**23
    assert results_of(result)["The bit trick is less accurate"] == "holds"


def test_a_mismatch_that_does_not_come_fails_the_run(xrun, any_device):
    spec = copy_spec(xrun, "clz", ("{FORM: 1}, expect", "{FORM: 0}, expect"))
    result = xrun.run(spec, any_device, "--variant", "trick", code=1)
    assert result.case("trick")["check"]["mismatches"] == 0


@pytest.mark.parametrize(("loads", "result", "code"), [(6, "holds", 0), (5, "refuted", 1)])
def test_a_requirement_on_the_ptx_sets_the_exit_code(xrun, nvrtc, loads, result, code):
    spec = copy_spec(xrun, "early_exit", ('shared") == 6', f'shared") == {loads}'))
    [requirement] = xrun.compile(spec, "--set", "hit_percent=0", code=code).json["requirements"]
    assert requirement["result"] == result
    assert list(requirement["values"].values()) == [6]


@pytest.mark.parametrize(
    ("wrong", "named"), [("plane.registers", "plane"), ("plain.registres", "registres")]
)
def test_a_bad_claim_stops_a_folder_before_anything_runs(xrun, wrong, named):
    copy_spec(xrun, "clz")
    copy_spec(xrun, "inline", ("plain.registers", wrong))
    result = xrun("specs").expect(2)
    assert named in result.err
    assert "inline.yaml" in result.err
    assert not result.out
    assert not xrun.run_folders()


def test_a_recorded_folder_of_specs_gives_the_same_claims_and_a_page(xrun, nvrtc):
    copy_spec(xrun, "inline")
    copy_spec(xrun, "struct_args")
    run, copy = xrun.folder / "run", xrun.folder / "copy"
    result = xrun.compile(xrun.folder / "specs", "--out", run)
    assert {case["experiment"] for case in result.cases} == {"inline", "struct_args"}

    assert script("record_run.py", run, copy).returncode == 0
    assert xrun("report", copy, "--format", "json").expect(0).json == result.json
    counted = {case["builds"][0] for case in result.cases if case["experiment"] == "inline"}
    assert {file.name for file in copy.glob("builds/*")} == {f"{each}.ptx" for each in counted}
    assert json.loads((copy / "manifest.json").read_text())["host"] == ""
    assert not any(str(xrun.folder) in file.read_text() for file in copy.rglob("*.*"))

    page = xrun.write("page.md", PAGE.read_text())
    assert "differs" in script("folklore_page.py", copy, "--page", page, "--check").stderr
    assert script("folklore_page.py", copy, "--page", page).returncode == 0
    assert script("folklore_page.py", copy, "--page", page, "--check").returncode == 0
    assert "**holds**: `count_ptx(plain, 'scramble')` 0 | not tested |" in page.read_text()
    assert "**refuted** at helper=inlined: `by_reference.stack_bytes` 0<br>" in page.read_text()


def test_a_run_whose_spec_holds_an_absolute_path_is_not_recorded(xrun, nvrtc):
    spec = copy_spec(xrun, "struct_args", ("../kernels", str(xrun.folder / "kernels")))
    xrun.compile(spec, "--set", "helper=inlined", "--out", "run")
    refused = script("record_run.py", xrun.folder / "run", xrun.folder / "copy")
    assert refused.returncode == 1
    assert "absolute path" in refused.stderr
    assert not (xrun.folder / "copy").exists()


@pytest.mark.alone
def test_all_experiments_run_as_expected(xrun):
    if not devices(gpu=True) and os.environ.get("XRUN_SLOW_TESTS") != "1":
        pytest.skip("takes minutes with no GPU; set XRUN_SLOW_TESTS=1")
    result = xrun(EXPERIMENTS, "--format", "json").expect(0)
    timed = [case for case in result.cases if case["device"]]
    assert {case["experiment"] for case in timed} == {spec.stem for spec in SPECS}
    assert [case for case in timed if case["status"] != case["expect"]] == []
    assert all(case["time_us"] > 0 for case in timed)

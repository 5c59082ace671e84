"""`xrun compare`: what fails it, and what must not."""

import pytest

from made_runs import CPU, GPU, OTHER_GPU, SM_90, case, write_run
from twins import DOUBLE, Kernel


def compare(xrun, old, new, *flags, code, missing=0):
    write_run(xrun.folder / "old", old)
    write_run(xrun.folder / "new", new, missing)
    return xrun("compare", "old", "new", "--format", "json", *flags).expect(code).json


def effects(result):
    return [(change["variant"], change["field"], change["effect"]) for change in result["changes"]]


@pytest.mark.parametrize(
    ("site", "old", "new", "options", "flags", "effect"),
    [
        (GPU, 100, 108, {}, [], None),
        (GPU, 100, 115, {}, [], "regression"),
        (GPU, 100, 50, {}, [], "improvement"),
        (CPU, 100, 120, {}, [], None),
        (CPU, 100, 140, {}, [], "regression"),
        (GPU, 100, 104, {}, ["--threshold", "2%"], "regression"),
        (GPU, 100, 140, {}, ["--threshold", "50%"], None),
        (GPU, 100, 130, {"spread": 0.3}, [], "note"),
        (GPU, 100, 200, {"code_digest": "same"}, [], "note"),
        (GPU, 0.05, 0.12, {}, [], None),
    ],
)
def test_a_slowdown_counts_beyond_threshold_and_noise(xrun, site, old, new, options, flags, effect):
    runs = [[case("a", time, site, **options)] for time in (old, new)]
    result = compare(xrun, *runs, *flags, code=int(effect == "regression"))
    assert effects(result) == ([("a", "time_us", effect)] if effect else [])


def test_drift_that_unchanged_cases_show_is_allowed_for(xrun):
    old = [case("kept", 100, code_digest="same"), case("a", 100), case("b", 100)]
    new = [case("kept", 150, code_digest="same"), case("a", 155), case("b", 300)]
    result = compare(xrun, old, new, code=1)
    assert [effect for _, _, effect in effects(result)] == ["note", "note", "regression"]


def test_too_few_samples_are_not_judged_and_it_says_so(xrun):
    result = compare(xrun, [case("a", 100, samples=3)], [case("a", 900, samples=3)], code=0)
    assert result["timed"] == 0
    assert "not judged" in result["warnings"][0]


@pytest.mark.parametrize(
    ("old", "new", "effect"),
    [
        ({}, {"status": "build_failed"}, "regression"),
        ({}, {"status": "skipped"}, "regression"),
        ({"status": "build_failed"}, {"status": "build_failed"}, "note"),
        ({"status": "build_failed"}, {}, "improvement"),
        ({}, {"status": "build_failed", "expect": "build_failed"}, "note"),
        ({"resources": {"stack_bytes": 0}}, {"resources": {"stack_bytes": 64}}, "regression"),
        ({"resources": {"stack_bytes": 64}}, {"resources": {"stack_bytes": 0}}, "improvement"),
        ({"resources": {}}, {"resources": {"stack_bytes": 64}}, "note"),
        ({"resources": {"spills": False}}, {"resources": {"spills": True}}, "regression"),
        ({"resources": {"spill_bytes": 4}}, {"resources": {"spill_bytes": 8}}, "regression"),
        ({"resources": {"registers": 16}}, {"resources": {"registers": 64}}, "note"),
    ],
)
def test_status_and_resources(xrun, old, new, effect):
    runs = [[case("a", None, SM_90, **fields)] for fields in (old, new)]
    result = compare(xrun, *runs, code=int(effect == "regression"))
    assert [change["effect"] for change in result["changes"]] == [effect]


def test_added_and_removed_cases_are_listed_and_a_new_one_may_not_fail(xrun):
    new = [case("a", 10), case("fresh", 10), case("broken", status="crashed")]
    result = compare(xrun, [case("a", 10), case("gone", 10)], new, code=1)
    found = {variant: effect for variant, _, effect in effects(result)}
    assert found == {"fresh": "added", "broken": "regression", "gone": "removed"}


def test_it_does_not_pass_when_nothing_joins(xrun):
    result = compare(xrun, [case("a", 10)], [case("a", 10, OTHER_GPU)], code=1)
    assert "No case is in both" in result["problems"][0]


def test_it_does_not_pass_an_unfinished_run(xrun):
    rows = [case("a", 10), case("b", 10)]
    assert compare(xrun, rows, rows, code=1, missing=1)["passed"] is False
    assert "The new run is unfinished" in xrun("compare", "old", "new").expect(1).out


@pytest.mark.parametrize("arguments", [["a"], ["a", "b"], ["a", "b", "--threshold", "5"]])
def test_bad_arguments_get_one_line(xrun, arguments):
    assert xrun("compare", *arguments).expect(2).err.count("\n") == 1


def test_it_gates_new_stack_use_with_no_gpu(xrun, nvrtc):
    table = "float t[64] = {}; for (int j = 0; j < n; ++j) t[j % 64] += x[j]; y[i] = t[i % 64];"
    xrun.compile(xrun.spec(Kernel(DOUBLE)), "--out", "old")
    xrun.compile(xrun.spec(Kernel(table)), "--out", "new")
    assert "No regression" in xrun("compare", "old", "old").expect(0).out
    comment = xrun("compare", "old", "new", "--format", "markdown").expect(1).out
    assert comment.startswith("**1 regression.")
    assert "| default | stack_bytes | 0 | 256 |" in comment

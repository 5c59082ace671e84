"""`xrun report` over several runs, or several devices."""

import pytest

from harness import strict_csv
from made_runs import AMD, CPU, GPU, OTHER_GPU, SM_90, case, group, write_run


def timed(site, times, **fields):
    return group(*(case(name, time, site, **fields) for name, time in times.items()))


def folders(xrun, *runs):
    return [write_run(xrun.folder / f"run{i}", rows).name for i, rows in enumerate(runs)]


def joined(xrun, *runs, code=0):
    return xrun("report", *folders(xrun, *runs), "--format", "json").expect(code).json["joined"]


def test_each_device_has_its_best_and_one_case_loses_least(xrun):
    big = timed(GPU, {"plain": 100, "tiled": 20, "steady": 24})
    small = timed(OTHER_GPU, {"plain": 500, "tiled": 1500, "steady": 550})
    [problem] = joined(xrun, big, small)
    assert [device["best"] for device in problem["devices"]] == [["tiled"], ["plain"]]
    assert [cell["ratio"] for cell in problem["cases"][1]["on"]] == [0.2, 3]
    assert [line["worst_loss"] for line in problem["cases"]] == pytest.approx([5, 3, 1.2])
    assert problem["least_loss"] == ["steady"]
    assert problem["warnings"] == []
    for form in ("table", "markdown"):
        out = xrun("report", "run0", "run1", "--format", form).expect(0).out
        assert "5.0× faster, best" in out
        assert "steady is closest to the best on both devices: at worst it is 1.20× slower" in out


def test_devices_of_one_run_are_joined_too(xrun):
    [problem] = joined(xrun, timed(GPU, {"a": 10, "b": 20}) + timed(CPU, {"a": 10, "b": 30}))
    assert problem["least_loss"] == ["a"]
    assert "a is fastest on both devices" in xrun("report", "run0").expect(0).out


def test_losses_that_cannot_be_told_apart_name_no_single_winner(xrun):
    [problem] = joined(xrun, timed(GPU, {"a": 10, "b": 20}), timed(CPU, {"a": 20, "b": 10}))
    assert sorted(problem["least_loss"]) == ["a", "b"]


@pytest.mark.parametrize(
    ("flaw", "standing"), [({"status": "mismatch"}, "wrong"), ({"check": None}, "unchecked")]
)
def test_a_wrong_or_unchecked_case_never_wins(xrun, flaw, standing):
    times = {"a": 100, "b": 50, "cheat": 10}
    cpu = timed(CPU, times)
    cpu[2] |= flaw
    [problem] = joined(xrun, timed(GPU, times), cpu, code=int(standing == "wrong"))
    assert problem["devices"][1]["best"] == ["b"]
    assert problem["cases"][2]["on"][1]["standing"] == standing
    assert problem["cases"][2]["worst_loss"] is None
    assert problem["least_loss"] == ["b"]


def with_output(site, digest, value, tolerance=0.01, **fields):
    output = {"name": "y", "count": 64, "digest": digest}
    output |= {"values": [1, value], "tolerances": [tolerance] * 2}
    return timed(site, {"a": 10}, outputs=[output], **fields)


@pytest.mark.parametrize(
    ("digest", "value", "tolerance", "params", "result"),
    [
        ("same", 2, 0.01, 64, "identical"),
        ("other", 2.005, 0.01, 64, "agree"),
        ("other", 2.5, 0.01, 64, "differ"),
        ("other", None, 0.01, 64, "differ"),
        ("other", 2, 0, 64, "unclear"),
        ("same", 2, 0.01, 8, "not comparable"),
    ],
)
def test_outputs_are_compared_between_machines(xrun, digest, value, tolerance, params, result):
    other = with_output(CPU, digest, value, tolerance, params={"n": params})
    [problem] = joined(xrun, with_output(GPU, "same", 2, tolerance), other)
    assert [match["result"] for match in problem["outputs"]] == [result]


@pytest.mark.parametrize(
    ("difference", "warning"),
    [
        ({"source_digest": "1" * 16}, "The cuda sources differ"),
        ({"precision": "fast"}, "The precision differs"),
        ({"defines": {"BLOCK": 32}}, "The defines differ"),
        ({"params": {"n": 8}}, "The params differ: n=64 on cuda Big; n=8 on cuda Small"),
    ],
)
def test_differences_are_never_hidden(xrun, difference, warning):
    runs = folders(xrun, timed(GPU, {"a": 10}), timed(OTHER_GPU, {"a": 10}, **difference))
    assert warning in xrun("report", *runs).expect(0).out


def test_other_baselines_get_a_warning_and_twin_sources_none(xrun):
    cpu = timed(CPU, {"b": 20, "a": 10}, source_digest="1" * 16)
    [problem] = joined(xrun, timed(GPU, {"a": 10, "b": 20}), cpu)
    [warning] = problem["warnings"]
    assert "baselines differ" in warning


def test_points_line_up_by_the_params_that_devices_share(xrun):
    def sweep(site, n, rounds):
        return [row for r in rounds for row in timed(site, {"a": 9}, params={"n": n, "r": r})]

    problems = joined(xrun, sweep(GPU, 1024, [1, 2, 3]), sweep(CPU, 8, [3, 2, 4]))
    assert [[tuple(d["params"].values()) for d in problem["devices"]] for problem in problems] == [
        [(1024, 1)],
        [(1024, 2), (8, 2)],
        [(1024, 3), (8, 3)],
        [(8, 4)],
    ]


def test_one_case_in_two_runs_stays_two(xrun):
    [problem] = joined(xrun, timed(GPU, {"a": 10, "b": 20}), timed(GPU, {"a": 10, "b": 40}))
    assert [d["name"] for d in problem["devices"]] == ["cuda Big (run 1)", "cuda Big (run 2)"]
    assert [cell["ratio"] for cell in problem["cases"][1]["on"]] == [2, 4]
    assert "shown apart" in problem["warnings"][0]
    table = strict_csv(xrun("report", "run0", "run1", "--format", "csv").expect(0).out)
    assert [line["run"] for line in table] == ["1", "1", "2", "2"]
    assert "given twice" in xrun("report", "run0", "./run0/").expect(2).err


def test_each_vendor_has_its_own_table_of_compiled_figures(xrun):
    amd = case("a", None, AMD, resources={"registers": 77})
    nvidia = case("a", None, SM_90, resources={"registers": 99})
    out = xrun("report", *folders(xrun, group(amd), group(nvidia))).expect(0).out
    _, first, second = out.split("Compiled for ")
    assert (first[:3], "77" in first, "99" in first) == ("amd", True, False)
    assert (second[:6], "77" in second, "99" in second) == ("nvidia", False, True)


def test_failures_and_gaps_of_any_run_show(xrun):
    broken = [*timed(GPU, {"a": 10}), case("b", status="crashed", message="a null pointer")]
    write_run(xrun.folder / "one", broken)
    write_run(xrun.folder / "two", timed(CPU, {"a": 10, "b": 20}), missing=1)
    out = xrun("report", "one", "two").expect(1).out
    assert "b on cuda Big: a null pointer" in out
    assert "--out two --resume" in out

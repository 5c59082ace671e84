"""Ranks, and reports of runs that are ranked by a rate."""

import pytest

from harness import strict_csv
from made_runs import GPU, OTHER_GPU, by_rate, case, group, write_run
from twins import Kernel, slow_copy


def report(xrun, *args, code=0):
    return " ".join(xrun("report", *args).expect(code).out.split())


def fused(site=GPU, times=(100, 200, 800)):
    """Doing four times the work in twice the time is the highest rate."""
    cases = zip(("one", "four", "eight"), times, (1000, 4000, 8000), strict=True)
    return by_rate(group(*(case(name, t, site, metrics={"items": n}) for name, t, n in cases)))


@pytest.mark.parametrize(
    ("rival", "ranks"),
    [
        (case("b", 70), [None, "best", None]),
        (case("b", 50.01), [None, "best", "tie"]),
        (case("b", 51, samples=4) | {"batch": "x"}, [None, "best", "close"]),
        (case("b", 10, status="mismatch", expect="mismatch"), [None, "best", None]),
        (case("b", 10, check=None), [None, "best", None]),
    ],
    ids=["behind", "tie", "close", "wrong", "unchecked"],
)
def test_one_right_case_is_best_in_every_format(xrun, rival, ranks):
    rows = group(case("base", 100), case("a", 50, batch="x"), dict(rival))
    for size, row in enumerate(rows):
        row["defines"] = {"SIZE": size}
    write_run(xrun.folder / "run", [*rows, case("base", 300, defines={"SIZE": 9})])
    ranks = [*ranks, None]
    assert [each["rank"] for each in xrun("report", "run", "--format", "json").cases] == ranks
    lines = strict_csv(xrun("report", "run", "--format", "csv").out)
    assert [line["rank"] or None for line in lines] == ranks
    assert ",message,rank," in ",".join(lines[0])
    table = [
        line.split("|") for line in xrun("report", "run", "--format", "markdown").out.split("\n")
    ]
    header, _, *cells = [[cell.strip(" *") for cell in line] for line in table if len(line) > 3]
    assert [line[header.index("rank")] for line in cells] == [rank or "-" for rank in ranks]


def test_the_rate_decides_and_no_sentence_is_about_time(xrun):
    write_run(xrun.folder / "run", fused())
    result = xrun("report", "run", "--format", "json")
    best = result.case("four")
    assert (best["rank"], best["verdict"], best["objective_verdict"]) == (
        "best",
        "slower",
        "faster",
    )
    assert result.json["searches"] == []
    text = report(xrun, "run")
    assert "ranked by items_per_s" in text
    assert "four 20.0 2.0× higher best" in text
    assert "four has the highest items_per_s; it has a rate 2.0× higher than the baseline" in text
    assert "fastest" not in text
    assert "as long" not in text


def test_losses_across_devices_follow_the_rate(xrun):
    write_run(xrun.folder / "run", fused() + fused(OTHER_GPU, (100, 200, 320)))
    (problem,) = xrun("report", "run", "--format", "json").json["joined"]
    assert [each["worst_loss"] for each in problem["cases"]] == pytest.approx([2.5, 1.25, 2])
    assert [each["best"] for each in problem["devices"]] == [["four"], ["eight"]]
    text = report(xrun, "run")
    assert "Rate (items_per_s) against each device's own baseline" in text
    assert "four is closest to the best on both devices: at worst it has a rate 1.25× lower" in text
    assert "fastest" not in text


def test_runs_with_different_objectives_have_no_least_loss(xrun):
    write_run(xrun.folder / "a", fused())
    write_run(xrun.folder / "b", group(case("one", 1e2, OTHER_GPU), case("four", 2e2, OTHER_GPU)))
    (problem,) = xrun("report", "a", "b", "--format", "json").json["joined"]
    assert problem["least_loss"] == []
    assert any("objectives differ" in warning for warning in problem["warnings"])


@pytest.mark.parametrize(
    ("time", "items", "effect"), [(200, 4000, "improvement"), (100, 500, "regression")]
)
def test_compare_allows_for_a_change_in_the_work(xrun, time, items, effect):
    write_run(xrun.folder / "old", by_rate(group(case("a", 100, metrics={"items": 1000}))))
    new = case("a", time, metrics={"items": items}, code_digest="new")
    write_run(xrun.folder / "new", by_rate(group(new)))
    result = xrun("compare", "old", "new", "--format", "json").expect(int(effect == "regression"))
    (change,) = result.json["changes"]
    assert (change["field"], change["effect"]) == ("items_per_s", effect)
    assert change["ratio"] == pytest.approx(change["new"] / change["old"])


@pytest.mark.alone
def test_a_real_run_is_ranked_by_its_objective(xrun, any_device):
    keys = {"defines": {"STEPS": [1000, 20000]}, "metrics": {"items": "STEPS**2"}}
    spec = xrun.spec(Kernel(slow_copy("STEPS")), objective="items_per_s", **keys)
    result = xrun.run(spec, any_device, samples=12)
    assert [each["rank"] for each in result.cases] == [None, "best"]
    assert result.cases[1]["ratio"] > 1
    assert result.cases[1]["objective_ratio"] == pytest.approx(400 / result.cases[1]["ratio"])

"""What reports, claims and `xrun compare` say of groups of which only some cases were tried."""

import pytest

from made_runs import GPU, OTHER_GPU, case, group, write_run

SPACE = {"space": 83000}


def tried(times, site=GPU, **fields):
    """A case for each value of BLOCK. Those of over 150 µs were stopped early."""
    rows = group(*(case("k", t, site, defines={"BLOCK": b}, **fields) for b, t in times.items()))
    for row in rows:
        if row["time_us"] > 150:
            row |= {"stopped_early": True, "verdict": "unclear", "ratio_ci": None}
            row["samples_us"] = row["samples_us"][:2]
    return rows


def report(xrun, *args, code=0):
    return " ".join(xrun("report", *args).expect(code).out.split())


def test_stopped_early_is_explained_only_where_a_table_shows_it(xrun):
    times = {block: 100 + block / 10 for block in range(60)} | {99: 900}
    write_run(xrun.folder / "run", tried(times), search=SPACE)
    assert "stopped early" not in report(xrun, "run")
    assert "took only a few samples" in report(xrun, "run", "--all")


@pytest.mark.parametrize(
    ("state", "words"),
    [(SPACE, "out of 83000"), ({"space_estimate": 1234567}, "out of about 1200000")],
)
def test_the_winner_is_the_best_of_those_tried(xrun, state, words):
    write_run(xrun.folder / "run", tried({1: 100, 2: 900, 4: 50}), search=state | {"seed": 7})
    for form in ("table", "markdown", "html"):
        text = report(xrun, "run", "--format", form)
        assert f"k BLOCK=4 is the best of 3 tried, {words}" in text
        assert "stopped early" in text
    assert "unclear" not in report(xrun, "run")
    result = xrun("report", "run", "--format", "json")
    assert [each["rank"] for each in result.cases] == [None, None, "best"]
    (search,) = result.json["searches"]
    expected = {"space": None, "space_estimate": None, "tried": 3, "seed": 7, "finished": True}
    assert (expected | state | {"best": result.cases[2]["id"]}).items() <= search.items()
    assert search["budget"] == {"cases": 3, "seconds": None}


def test_an_unfinished_search_says_so(xrun):
    write_run(xrun.folder / "run", tried({1: 100, 4: 50}), search=SPACE | {"finished": False})
    assert "The run has not finished its search of made n=64" in report(xrun, "run", code=1)
    assert "A search has not ended" in report(xrun, "run", "--format", "html", code=1)
    printed = xrun("report", "run", "--format", "json").expect(1).json
    assert printed["missing"][0]["searching"] is True
    assert printed["searches"][0]["finished"] is False


def test_cases_that_stopped_early_do_not_lose_least(xrun):
    write_run(xrun.folder / "a", tried({1: 100, 2: 900, 4: 50, 8: 40}), search=SPACE)
    write_run(xrun.folder / "b", tried({1: 100, 2: 900, 4: 50}, OTHER_GPU), search=SPACE)
    printed = xrun("report", "a", "b", "--format", "json").json
    assert [search["run"] for search in printed["searches"]] == [1, 2]
    assert printed["joined"][0]["least_loss"] == ["k BLOCK=4"]
    assert "of the 3 cases that are tried and right on all" in report(xrun, "a", "b")


@pytest.mark.parametrize(
    ("test", "result"),
    [
        ("faster(best(b), best(a))", "holds"),
        ("faster(a, b)", "unknown"),
        ('faster(at(a, "TILE", 1), at(b, "TILE", 1))', "unknown"),
        ('at(a, "BLOCK", 512).time_us > 1000', "unknown"),
    ],
)
def test_claims_cover_the_cases_tried_and_pair_only_equal_defines(xrun, test, result):
    rows = group(
        case("a", 100, defines={"BLOCK": 64, "TILE": 1}),
        case("b", 50, defines={"BLOCK": 128, "TILE": 1}),
    )
    spec = {"settings": ["n", "BLOCK", "TILE"], "claims": [{"says": "so", "test": test}]}
    swept = {variant: ["BLOCK", "TILE"] for variant in "ab"}
    write_run(xrun.folder / "run", rows, search=SPACE, swept_defines=swept, **spec)
    (claim,) = xrun("report", "run", "--format", "json").json["claims"]
    assert (claim["result"], claim["tried"]) == (result, 2)
    assert "among the 2 cases tried" in report(xrun, "run")


def compare(xrun, old, new, code):
    write_run(xrun.folder / "old", old, search=SPACE)
    write_run(xrun.folder / "new", new, search=SPACE)
    result = xrun("compare", "old", "new", "--format", "json").expect(code).json
    return result, [(change["field"], change["effect"]) for change in result["changes"]]


def test_untried_cases_are_neither_removed_nor_regressions(xrun):
    broken = case("k", defines={"BLOCK": 16}, status="build_failed")
    result, changes = compare(xrun, tried({1: 100, 2: 50}), [*tried({1: 100, 4: 51}), broken], 0)
    assert changes == [("status", "note")]
    assert (result["untried"], result["worse_bests"]) == (3, 0)
    assert "0 added, 0 removed" in " ".join(xrun("compare", "old", "new").out.split())


def test_a_search_that_missed_the_old_best_is_told_but_passes(xrun):
    _, changes = compare(xrun, tried({1: 100, 2: 50}), tried({1: 100, 4: 80}), 0)
    assert changes == [("best time_us", "note")]
    assert "The best got slower" in " ".join(xrun("compare", "old", "new").out.split())


def test_an_old_best_that_is_now_stopped_early_is_a_regression(xrun):
    _, changes = compare(xrun, tried({1: 100, 2: 50}), tried({1: 100, 2: 900, 4: 80}), 1)
    assert changes == [("best time_us", "regression")]

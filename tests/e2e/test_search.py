"""A search keeps to its budget, ends on a right winner, and can be resumed, killed and shared."""

import signal

import pytest

from harness import eventually, stored_records
from sweeps import assert_none_ran_twice, cpu_held, report, saved
from twins import Kernel, N, X, Y, slow_copy

WIDE = {name: "$(range(10))" for name in "ABCDEFGHI"}


def hill(xrun, **keys):
    """400 cases, fastest at A=13 B=4. Those with B=19 are faster still, and wrong."""
    steps = "0 if B == 19 else 300 * (1 + abs(A - 13) + abs(B - 4))"
    kernel = Kernel(
        slow_copy("steps") + "if (steps == 0) y[i] = 0;",
        "$global float* x, $global float* y, unsigned n, int steps",
        [X, Y, N, {"name": "steps", "type": "i32", "value": steps}],
    )
    defines = {"A": "$(range(20))", "B": "$(range(20))"}
    return xrun.spec(kernel, **{"params": {"n": 256}, "defines": defines} | keys)


def empty(xrun, **keys):
    return xrun.spec(Kernel(""), **{"defines": WIDE} | keys)


def choices(cases):
    return {tuple(case["defines"].values()) for case in cases}


@pytest.mark.alone
def test_it_ends_on_a_right_case_near_the_best(xrun, device):
    result = xrun(hill(xrun), "--device", device["selector"], "--budget", 50, "--format", "json")
    [search] = result.json["searches"]
    assert (search["space"], search["tried"], len(choices(result.cases))) == (400, 50, 50)
    [best] = [case for case in result.cases if case["rank"] == "best"]
    assert (best["status"], best["unseen_inputs"], best["retimed_among"]) == ("ok", True, 50)
    assert abs(best["defines"]["A"] - 13) + abs(best["defines"]["B"] - 4) <= 3
    assert any(case["stopped_early"] and len(case["samples_us"]) == 2 for case in result.cases)
    wrong = [case for case in result.cases if case["status"] != "ok"]
    assert result.code == (1 if wrong else 0)
    assert len(wrong) < 12
    assert len(stored_records(xrun.run_folders()[0], "retimed")) >= 8


def test_a_space_too_large_to_sweep_suggests_a_budget(xrun, nvrtc):
    assert "--budget" in xrun.compile(empty(xrun), code=2).err
    planned = xrun.compile(empty(xrun), "--budget", "2m", "--dry-run").json["searches"]
    assert [(each["space"], each["budget"]["seconds"]) for each in planned] == [(10**9, 120)]


@pytest.mark.parametrize(
    ("where", "words"),
    [("A + B > 30", "leaves no case"), (" + ".join(WIDE) + " == 99", "no point that passes")],
)
def test_a_space_with_no_point_says_so(xrun, nvrtc, where, words):
    assert words in xrun.compile(empty(xrun, where=where), "--budget", 5, code=2).err


def test_a_space_that_cannot_be_counted_is_estimated(xrun, nvrtc):
    spec = empty(xrun, where="(" + " + ".join(WIDE) + ") % 5 == 0")
    result = xrun.compile(spec, "--budget", 6)
    [search] = result.json["searches"]
    assert search["space"] is None
    assert search["space_estimate"] == pytest.approx(2e8, rel=0.05)
    assert [sum(case["defines"].values()) % 5 for case in result.cases] == [0] * 6


def test_resuming_goes_on_to_a_larger_budget(xrun, nvrtc):
    def tried(budget):
        return choices(
            xrun.compile(empty(xrun), "--budget", budget, "--out", "run", "--resume").cases
        )

    one, five = tried(1), tried(5)
    assert tried(5) == five
    more = tried(9)
    assert (len(one), len(five), len(more)) == (1, 5, 9)
    assert one < five < more
    assert_none_ran_twice(xrun)


def test_a_budget_of_time_is_spent_once(xrun, nvrtc):
    command = (empty(xrun), "--budget", "1s", "--out", "run", "--resume")
    first = xrun.compile(*command).cases
    assert first
    assert xrun.compile(*command).cases == first


def test_a_killed_search_is_unfinished_and_loses_nothing(xrun, cpu):
    spec = hill(xrun, where="B < 19")
    command = (spec, "--device", "cpu", "--budget", 20, "--out", "run", "--resume", "--samples", 2)
    with cpu_held(xrun) as let_run_until:
        process = xrun.start(*command)
        assert eventually(lambda: stored_records(xrun.folder / "run", "planned"))
        let_run_until(lambda: len(saved(xrun)) >= 3)
        process.send_signal(signal.SIGKILL)
        xrun.finish(process)
    before = choices(saved(xrun))
    assert report(xrun, code=1).json["searches"][0]["finished"] is False
    xrun(*command).expect(0)
    assert before < choices(report(xrun).cases)
    assert len(saved(xrun)) == 20
    assert_none_ran_twice(xrun)


def test_shards_split_the_budget_and_their_leaders_are_timed_together(xrun, cpu):
    command = (hill(xrun, where="B < 19"), "--device", "cpu", "--budget", 14, "--out", "run")
    for shard in (3, 1):
        xrun(*command, "--shard", f"{shard}/3").expect(0)
    assert "have not ended" in xrun(*command, "--leaders").expect(1).err
    xrun(*command, "--shard", "2/3").expect(0)
    xrun(*command, "--leaders").expect(0)
    result = report(xrun)
    assert len(saved(xrun)) == len(result.cases) == 14
    assert [case["retimed_among"] for case in result.cases if case["rank"] == "best"] == [14]


def test_the_leaders_of_each_size_are_tried_at_all_sizes(xrun, cpu):
    spec = hill(xrun, where="B < 19", params={"n": [64, 128]}, search={"strategy": "random"})
    cases = xrun.run(spec, cpu, "--budget", 10).cases
    small, large = (choices(c for c in cases if c["params"]["n"] == n) for n in (64, 128))
    assert len(small) == len(large) == 10
    assert len(small & large) >= 3


def test_it_starts_from_the_best_of_another_run(xrun, cpu):
    xrun.run(hill(xrun), cpu, "--set", "A=13,0", "--set", "B=4", "--out", "old")
    spec = hill(xrun, search={"budget": 3, "start_from": "old"})
    assert choices(xrun.run(spec, cpu).cases) == {(0, 0), (13, 4), (0, 4)}
    spec = hill(xrun, search={"budget": 3, "start_from": "absent"})
    assert "absent holds no run" in xrun.run(spec, cpu, code=2).err


def test_every_variant_is_tried_however_few_cases_it_has(xrun, nvrtc):
    variants = {"tuned": {"defines": WIDE}, "plain": {}}
    cases = xrun.compile(empty(xrun, defines={}, variants=variants), "--budget", 3).cases
    assert {case["variant"] for case in cases} == {"tuned", "plain"}


def test_set_may_take_away_the_baseline_s_values(xrun, nvrtc):
    spec = empty(xrun, baseline={"defines": {"A": 5}})
    cases = xrun.compile(spec, "--budget", 2, "--set", "A=7,8").cases
    assert [case["defines"]["A"] for case in cases if case["baseline"]] == [7]

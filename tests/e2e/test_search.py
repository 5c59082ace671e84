"""A search keeps to its budget, ends on a right winner, and can be resumed, killed and shared."""

import signal

import pytest

from harness import eventually, stored_records
from sweeps import assert_none_ran_twice, cpu_held, report, saved
from twins import Kernel, N, X, Y, slow_copy

WIDE = dict.fromkeys("ABCDEFGHI", "$(range(10))")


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


def test_a_space_too_large_to_sweep_suggests_a_budget(xrun, nvrtc):
    assert "--budget" in xrun.compile(empty(xrun), code=2).err
    planned = xrun.compile(empty(xrun), "--budget", "2m", "--dry-run").json["searches"]
    assert [(each["space"], each["budget"]["seconds"]) for each in planned] == [(10**9, 120)]


@pytest.mark.parametrize(
    ("where", "words"),
    [
        ("A + B > 30", "leaves no case"),
        (" + ".join(WIDE) + " == 99", "no configuration that passes"),
    ],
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


def stepping(xrun, steps, body="", **keys):
    """The case's work is `steps`, and at 601 steps it is right only on the usual inputs."""
    cheat = "if (steps == 601) y[i] = 2 * i;"
    args = [X | {"fill": {"python": "np.arange(n) + seed"}}, Y | {"expected": "2 * x[i]"}, N]
    kernel = Kernel(
        slow_copy("20 * steps") + cheat + body,
        "$global float* x, $global float* y, unsigned n, int steps",
        [*args, {"name": "steps", "type": "i32", "value": steps}],
    )
    return xrun.spec(kernel, **{"params": {"n": 64}, "defines": {"A": "$(range(41))"}} | keys)


@pytest.mark.alone
@pytest.mark.parametrize("budget", [(), ("--budget", "1m")], ids=["swept", "searched"])
def test_a_compromise_that_leads_nowhere_gets_the_last_checks(xrun, cpu, budget):
    steps = "601 if A == 20 else 100 + 2 * A if (A < 20) == (n == 64) else 4000"
    spec = stepping(xrun, steps, params={"n": [64, 128]})
    result = xrun.run(spec, cpu, *budget, "--out", "run", code=1)
    assert result.case(n=64, A=20)["status"] == "mismatch"
    assert xrun("best", "run", "--format", "flags").expect(0).out.strip() != "-DA=20"


@pytest.mark.alone
def test_an_unchecked_variant_does_not_shield_the_best_checked_case(xrun, cpu):
    variants = {
        "good": {},
        "cheat": {"defines": {"A": 0}, "args": [{"name": "steps", "value": 601}]},
        "floor": {"check": False, "args": [{"name": "steps", "value": "A"}]},
    }
    cases = xrun.run(
        stepping(xrun, "3000 + A", variants=variants), cpu, "--budget", 30, code=1
    ).cases
    assert [case["variant"] for case in cases if case["status"] != "ok"] == ["cheat"]
    assert [case["unseen_inputs"] for case in cases if case["rank"] == "best"] == [True]


def test_a_define_that_follows_from_a_param_does_not_keep_sizes_apart(xrun, cpu):
    defines = {"A": "$(range(41))", "ROWS": "$(n // 16)"}
    xrun.run(stepping(xrun, "A", defines=defines), cpu, "--set", "A=7", "--out", "old")
    spec = stepping(xrun, "A", defines=defines, search={"budget": 2, "start_from": "old"})
    assert choices(xrun.run(spec, cpu, "--set", "n=128").cases) == {(0, 8), (7, 8)}


def test_rows_that_no_longer_hold_give_their_time_back(xrun, nvrtc):
    def run(value):
        args = [X, Y, N | {"value": value}]
        command = ("--budget", "3s", "--out", "run", "--resume")
        return xrun.compile(empty(xrun, args=args), *command).cases

    assert len(run("n")) > 2
    assert len(run("n + " + " + ".join(WIDE))) > 2


def test_failing_baselines_keep_to_the_budget(xrun, nvrtc):
    spec = xrun.spec(Kernel("#if A < 9\nbroken\n#endif"), defines=WIDE)
    command = (spec, "--out", "run", "--resume", "--budget")
    assert len(xrun.compile(*command, 2, code=1).cases) == 2
    cases = xrun.compile(*command, 40, code=1).cases
    assert len(cases) == 40
    assert [case["defines"]["A"] for case in cases if case["baseline"]] == [9]


def test_another_number_of_shards_keeps_to_the_budget(xrun, nvrtc):
    for shard in ("1/3", "2/3", "3/3", "1/2", "2/2"):
        xrun.compile(empty(xrun), "--budget", 14, "--shard", shard, "--out", "run", "--resume")
    assert len(report(xrun).cases) == 14

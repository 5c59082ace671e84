"""Shards split a run evenly, and their report has each case once."""

import pytest

from harness import stored_records
from sweeps import assert_each_once, assert_none_ran_twice, in_shell, report, sweep
from twins import DOUBLE, Kernel


def run_shards(xrun, count, *args):
    """Starts them all at once, into one folder."""
    options = ["--out", "run", "--format", "json"]
    shards = [xrun.start(*args, *options, "--shard", f"{k + 1}/{count}") for k in range(count)]
    return [xrun.finish(shard).expect(0) for shard in shards]


@pytest.mark.parametrize("shard", ["5/4", "0/4", "1/0", "4", "a/b", "1/2/3", "-1/4"])
def test_a_shard_that_does_not_exist_is_refused(xrun, shard):
    assert "--shard" in xrun(sweep(xrun, 1), f"--shard={shard}", "--out", "run").expect(2).err
    assert not (xrun.folder / "run").exists()


def test_shards_are_balanced_and_share_no_file(xrun, nvrtc):
    shards = run_shards(xrun, 3, sweep(xrun, 50), "--target", "sm_90")
    assert sorted(len(shard.cases) for shard in shards) == [33, 33, 34]
    assert_each_once(report(xrun), 50)
    assert_none_ran_twice(xrun)
    assert len(list(xrun.folder.glob("run/rows/*"))) == 3


def test_a_shards_cases_do_not_depend_on_the_nodes_other_targets(xrun, nvrtc):
    spec = sweep(xrun, 7)
    alone = xrun.compile(spec, "--shard", "2/3").cases
    beside = xrun("--target", "sm_80,sm_90", spec, "--shard", "2/3", "--format", "json").cases
    assert [case["id"] for case in alone] == [c["id"] for c in beside if c["target"] == "sm_90"]


def test_ten_shards_for_three_cases(xrun, nvrtc):
    spec = xrun.spec(Kernel(DOUBLE), params={"n": [64, 128, 256]})
    shards = run_shards(xrun, 10, spec, "--target", "sm_90")
    assert sorted(len(shard.cases) for shard in shards) == [0] * 7 + [1] * 3
    assert [case["params"]["n"] for case in report(xrun).cases] == [64, 128, 256]


def test_each_shard_of_one_huge_group_times_the_baseline(xrun, device):
    # The variants differ only in name, so they share one build.
    spec = xrun.spec(Kernel(DOUBLE), variants={f"v{number}": {} for number in range(80)})
    run_shards(xrun, 2, spec, "--device", device["selector"], "--samples", 2)
    cases = report(xrun).cases
    assert [case["variant"] for case in cases] == [f"v{number}" for number in range(80)]
    assert [case["variant"] for case in cases if case["baseline"]] == ["v0"]
    assert all(case["check"]["against"] == "baseline" and case["verdict"] for case in cases[1:])
    assert_none_ran_twice(xrun)
    retimed = {row["batch"] for row in stored_records(xrun.folder / "run", "retimed")}
    assert len(retimed) == 2, "each shard times its leaders together"


def test_report_names_the_missing_shards_and_their_commands_work(xrun, nvrtc):
    xrun.compile(sweep(xrun, 6), "--shard=2/3", "--out=run")
    missing = report(xrun, code=1).json["missing"]
    assert [(gap["shard"], gap["shards"], gap["cases"]) for gap in missing] == [
        (1, 3, None),
        (3, 3, None),
    ]
    table = xrun("report", "run").expect(1).out
    for gap in missing:
        assert gap["command"] in table
        in_shell(xrun, gap["command"]).expect(0)
    assert_each_once(report(xrun), 6)


def test_a_shard_does_not_pass_for_the_whole_run(xrun, nvrtc):
    command = [sweep(xrun, 2), "--target", "sm_90", "--out", "run", "--shard"]
    for shard in ("1/2", "2/2"):
        assert f"shard {shard} alone" in xrun(*command, shard).expect(0).out
    assert "alone" not in xrun("report", "run").expect(0).out


def test_a_run_goes_on_in_another_number_of_shards(xrun, nvrtc):
    spec = sweep(xrun, 6)
    xrun.compile(spec, "--shard", "1/3", "--out", "run")
    run_shards(xrun, 2, spec, "--target", "sm_90", "--resume")
    assert_each_once(report(xrun), 6)
    assert_none_ran_twice(xrun)


def test_shards_of_two_versions_of_a_kernel_are_not_mixed(xrun, nvrtc):
    spec = sweep(xrun, 2)
    xrun.compile(spec, "--shard", "1/2", "--out", "run")
    xrun.write("factor.h", "#define FACTOR 3\n")
    xrun.compile(spec, "--shard", "2/2", "--out", "run")
    assert "factor.h changed" in xrun("report", "run").expect(1).out
    mixed = report(xrun, code=1)
    assert len(mixed.cases) == 2
    in_shell(xrun, mixed.json["missing"][0]["command"]).expect(0)
    assert len({case["source_digest"] for case in report(xrun).cases}) == 1


def test_shards_on_unlike_nodes_are_told_of(xrun, nvrtc):
    spec = sweep(xrun, 2)
    for shard, target in (("1/2", "sm_80"), ("2/2", "sm_90")):
        xrun(spec, "--target", target, "--shard", shard, "--out", "run").expect(0)
    assert "only 1 of 2 started shards had cuda sm_80" in xrun("report", "run").out

"""Shards split a run evenly, and their report has each case once."""

import pytest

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
    for file in xrun.folder.glob("run/rows/*"):
        assert '"retimed_among":40' in file.read_text(), "each shard times its leaders together"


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


def test_an_edit_to_the_baseline_alone_outdates_the_earlier_shards(xrun, nvrtc):
    xrun.write("base.cu", Kernel(DOUBLE).source("cuda"))
    spec = xrun.spec(
        Kernel(DOUBLE), variants={"base": {"kernel": {"cuda": "base.cu"}}, "other": {}}
    )
    xrun.compile(spec, "--shard", "1/2", "--out", "run")
    xrun.write("base.cu", Kernel("y[i] = x[i] + x[i];").source("cuda"))
    xrun.write("below/empty", "")
    command = "xrun ../spec.yaml --target sm_90 --shard 2/2 --out ../run"
    in_shell(xrun, command, cwd=xrun.folder / "below").expect(0)
    assert "base.cu changed" in report(xrun, code=1).json["warnings"][0]["message"]


def test_a_shard_of_a_widened_sweep_finds_its_cases_in_other_shards_files(xrun, nvrtc):
    for sizes in ([64, 128, 256], [64, 96, 128, 256]):
        spec = xrun.spec(Kernel(DOUBLE), params={"n": sizes})
        shards = run_shards(xrun, 2, spec, "--target", "sm_90", "--resume")
    assert [len(shard.cases) for shard in shards] == [2, 2]
    assert_none_ran_twice(xrun)


def test_a_part_of_a_group_refutes_no_claim_and_keeps_its_labels(xrun, nvrtc):
    claims = [{"says": "They are alike", "test": "same_code(a, b)"}]
    kernel = Kernel("y[i] = GAIN * x[i];")
    spec = xrun.spec(kernel, defines={"GAIN": [2, 3]}, variants={"a": {}, "b": {}}, claims=claims)
    for shard in ("1/4", "4/4"):
        xrun.compile(spec, "--shard", shard, "--out", "run")
    assert [claim["result"] for claim in report(xrun, code=1).json["claims"]] == ["unknown"]
    assert "variant GAIN registers a 2 10 b 3" in " ".join(xrun("report", "run").out.split())
    for shard in ("2/4", "3/4"):
        xrun.compile(spec, "--shard", shard, "--out", "run")
    assert [claim["result"] for claim in report(xrun).json["claims"]] == ["holds"]


def test_shards_in_folders_of_their_own_are_merged(xrun, nvrtc):
    claims = [{"says": "It stores", "test": 'count_ptx(each, "st.global") == 1'}]
    spec = sweep(xrun, 3, claims=claims)
    for shard in (1, 2):
        xrun.compile(spec, "--shard", f"{shard}/2", "--out", f"part{shard}")
    merged = xrun("report", "part1", "part2", "--format", "json").expect(0)
    assert_each_once(merged, 3)
    assert [claim["result"] for claim in merged.json["claims"]] == ["holds"] * 3
    xrun.compile(spec, "--shard", "1/2", "--out", "again")
    assert len(xrun("report", "part1", "again", "--format", "json").expect(1).json["runs"]) == 2
    in_shell(xrun, "cp -r part2/rows part2/builds part1").expect(0)
    assert "keeping 6 finished" in xrun.compile(spec, "--out", "part1", "--resume").err


def test_shards_on_unlike_nodes_leave_the_run_unfinished(xrun, nvrtc):
    spec = sweep(xrun, 2)
    for shard, target in (("1/2", "sm_80"), ("2/2", "sm_90")):
        xrun(spec, "--target", target, "--shard", shard, "--out", "run").expect(0)
    missing = report(xrun, code=1).json["missing"]
    assert [gap["examples"] for gap in missing] == [["spec on cuda sm_90"], ["spec on cuda sm_80"]]
    for gap in missing:
        in_shell(xrun, gap["command"]).expect(0)
    assert len(report(xrun).cases) == 8


def test_a_shard_resumed_on_the_right_node_finishes_the_run(xrun, nvrtc):
    spec = sweep(xrun, 2)
    for shard, target in (("1/2", "sm_90"), ("2/2", "sm_80"), ("2/2", "sm_90")):
        xrun(spec, "--target", target, "--shard", shard, "--out", "run", "--resume").expect(0)
    finished = report(xrun)
    assert_each_once(finished, 2)
    assert "on cuda sm_80" in finished.json["warnings"][0]["message"]


def test_shards_are_one_run_however_their_flags_were_typed(xrun, nvrtc):
    spec = xrun.spec(Kernel(DOUBLE), variants={name: {} for name in "abcd"})
    common = ["--out", "run", "--shard"]
    xrun.compile(spec, *common, "1/2", "--variant", "b,c", "--set", "n=64,128")
    xrun.compile(spec, *common, "2/2", "--variant=c", "--variant", "b,a", "--set=n=[64 , 128]")
    assert sorted(case["variant"] for case in report(xrun).cases) == list("aabbcc")

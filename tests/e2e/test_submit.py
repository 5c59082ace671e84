"""`xrun submit` on a real Slurm: no case is lost or run twice, whatever happens to its tasks."""

import json
import re
import shutil
import struct
import subprocess
from pathlib import Path

import pytest

from harness import eventually, stored_records, strict_json
from slurm import MOST_TASKS, running_cluster
from sweeps import (
    assert_each_once,
    assert_none_ran_twice,
    cpu_held,
    in_shell,
    report,
    saved,
    stepped,
    sweep,
    wait_for_plans,
)
from twins import DOUBLE, Kernel, N, X, Y

COMPILE = ("--target", "sm_90")
WAIT = ("--wait", "--format", "json")


@pytest.fixture(scope="module")
def cluster():
    with running_cluster() as started:
        yield started


@pytest.fixture
def slurm(cluster, xrun):
    xrun.env = {k: v for k, v in xrun.env.items() if not k.startswith(("SLURM", "SBATCH"))}
    xrun.env |= cluster.settings
    yield cluster
    cluster.clear()


def job_of(result):
    return re.search(r"submitted job (\d+)", result.expect(0).err)[1]


def environment_of_shard(xrun, shard):
    for pid in xrun.processes():
        if shard.encode() in Path(f"/proc/{pid}/cmdline").read_bytes().split(b"\0"):
            entries = Path(f"/proc/{pid}/environ").read_text().split("\0")
            return dict(entry.partition("=")[::2] for entry in entries)
    raise AssertionError(f"shard {shard} is not running")


def test_cancelled_requeued_and_timed_out_tasks_end_with_every_case_once(xrun, slurm, cpu):
    command = [sweep(xrun, 60), "--device", "cpu", "--samples", 2, "--shards", 4, "--out", "run"]
    xrun.env |= {"CUDA_VISIBLE_DEVICES": "0", "SLURM_JOB_GPUS": "0"}  # as inside another job
    with cpu_held(xrun) as let_run_until:
        job = job_of(xrun("submit", *command))
        wait_for_plans(xrun, 4)
        assert environment_of_shard(xrun, "1/4")["CUDA_VISIBLE_DEVICES"] == "-1"
        let_run_until(lambda: saved(xrun))
        # Of the unfinished shards, those that have saved most have most to lose.
        gaps = sorted(report(xrun, code=1).json["missing"], key=lambda gap: gap["cases"])
        cancelled, requeued, timed_out = (f"{job}_{gap['shard']}" for gap in gaps[:3])
        slurm("scancel", cancelled)
        slurm("scontrol", "requeue", requeued)
        slurm("scancel", "--batch", "--signal=USR1", timed_out)
        expected = {cancelled: None, requeued: "PENDING", timed_out: "PENDING"}
        assert eventually(lambda: {task: slurm.queue().get(task) for task in expected} == expected)

    again = in_shell(xrun, gaps[0]["command"])
    assert "1 shard in 1 task" in again.err
    slurm.drain()
    assert_each_once(report(xrun), 60)
    assert_none_ran_twice(xrun)
    assert {row["status"] for row in saved(xrun)} == {"ok"}
    attempts = stored_records(xrun.folder / "run", "attempt")[1:]
    assert len(attempts) == 4 + 3
    assert {attempt["targets"][0]["device"]["compute_units"] for attempt in attempts} == {1}
    assert strict_json((xrun.folder / "run/report.json").read_text()) == report(xrun).json
    assert "unfinished" not in (xrun.folder / "run/report.txt").read_text()
    assert "<html" in (xrun.folder / "run/report.html").read_text()
    assert "nothing to submit" in in_shell(xrun, gaps[0]["command"]).expect(0).err


def write_scattered_project(xrun):
    """A spec whose files are reached in every way: relative, absolute, by -I and through a link."""
    project = xrun.folder / "my $project"
    xrun.write("store/deep/inner.h", '#include "../above.h"\n')
    xrun.write("store/above.h", "#define A 1\n")
    xrun.write("my $project/inc/listed.h", "#define B 2\n")
    xrun.write("option/opted.h", "#define C 3\n")
    absolute = xrun.write("far/absolute.h", "#define D 4\n")
    (project / "linked").symlink_to(xrun.folder / "store/deep")
    headers = ["linked/inner.h", "listed.h", "opted.h", absolute]
    before = "".join(f'#include "{header}"\n' for header in headers)
    kernel = Kernel("y[i] = (A + B + C + D) * x[i];", before=before)
    xrun.write("my $project/k_cpu.cl", kernel.source("opencl"))
    (xrun.folder / "far/x.raw").write_bytes(struct.pack("64f", *[3] * 64))
    source = {"file": "../k_$(vendor).cl", "include": "../inc", "options": ["-Ioption"]}
    spec = {
        "kernel": {"name": "k", "opencl": source},
        "params": {"n": 64},
        "launch": {"threads": "n", "block": 64},
        "args": [X | {"fill": {"file": f"{xrun.folder}/far/x.raw"}}, Y | {"expected": 30}, N],
    }
    return xrun.write("my $project/specs/it's.yaml", json.dumps(spec))


def test_a_queued_job_runs_its_snapshot_whatever_becomes_of_the_files(xrun, slurm, cpu):
    spec = write_scattered_project(xrun)
    out = "night's $(run) 100%j"
    command = ["submit", spec, "--samples", 2, "--device", "cpu", "--shards", 1, "--out", out]
    job = job_of(xrun(*command, "--", "--hold", "--gres=gpu:1"))
    waiting = xrun("report", out).expect(1).out
    assert "has not started" in waiting
    assert "xrun submit --out" in waiting
    assert "Cases are missing" in xrun("report", out, "--format", "html").expect(1).out
    assert "leaving 1 unfinished shard in the queue" in xrun(*command, "--resume").expect(0).err

    xrun.write("far/absolute.h", "#error edited\n")
    assert f"scancel {job}" in xrun(*command, "--resume").expect(2).err
    for folder in ("my $project", "store", "option", "far"):
        shutil.rmtree(xrun.folder / folder)
    with cpu_held(xrun):
        slurm("scontrol", "release", job)
        wait_for_plans(xrun, 1, out)
        assert environment_of_shard(xrun, "1/1")["CUDA_VISIBLE_DEVICES"] == "0"
    result = xrun("submit", "--out", out, "--resume", *WAIT).expect(0)
    assert (result.case()["status"], result.case()["check"]["against"]) == ("ok", "expected")
    assert "snapshot lacks" not in (xrun.folder / out / "slurm/1/shard-1.log").read_text()


def test_the_snapshot_has_what_python_reads(xrun, slurm, cpu):
    np = pytest.importorskip("numpy")
    xrun.write("app/parts/__init__.py", "FACTOR = 2\n")
    xrun.write("app/own.py", "from parts import FACTOR\n")
    np.save(xrun.folder / "x.npy", np.arange(1024))
    x = {"name": "x", "type": "f32", "fill": {"python": "np.load('x.npy')"}}
    args = [x, Y | {"expected": {"python": "FACTOR * x"}}, N]
    spec = xrun.spec(Kernel("y[i] = 2 * x[i];"), args=args, python="app/own.py")
    command = ["submit", spec, "--samples", 2, "--device", "cpu", "--shards", 1, "--out", "run"]
    job = job_of(xrun(*command, "--save-outputs", "--", "--hold"))
    shutil.rmtree(xrun.folder / "app")
    (xrun.folder / "x.npy").unlink()
    slurm("scontrol", "release", job)
    assert xrun("submit", "--out", "run", "--resume", *WAIT).case()["status"] == "ok"
    (saved_y,) = xrun.folder.glob("run/arrays/*/out/y.npy")
    assert np.array_equal(np.load(saved_y), 2 * np.arange(1024))


def test_an_include_that_a_macro_names_is_in_the_snapshot(xrun, slurm, nvrtc):
    header = xrun.write("parts/two.h", "#define FACTOR 2\n")
    before = "#define TEXT(x) #x\n#define FILE_OF(x) TEXT(parts/x.h)\n#include FILE_OF(PART)"
    spec = xrun.spec(Kernel("y[i] = FACTOR * x[i];", before=before), defines={"PART": "two"})
    job = job_of(xrun("submit", spec, *COMPILE, "--shards", 1, "--out", "run", "--", "--hold"))
    header.unlink()
    slurm("scontrol", "release", job)
    assert xrun("submit", "--out", "run", "--resume", *WAIT).case()["status"] == "compiled"


def test_the_snapshot_has_what_nvcc_and_the_linker_read(xrun, slurm, nvcc):
    xrun.write("app/util.h", "#include <regex.h>\nint helper();\n")
    xrun.write("app/helper.cpp", "int helper() { return 1; }\n")
    subprocess.run(["c++", "-fPIC", "-c", "helper.cpp"], cwd=xrun.folder / "app", check=True)
    xrun.write(
        "app/main.cu",
        """#include "util.h"
        __global__ void k(float* y) { y[0] = 1; }
        void launch(float* y) { k<<<1, helper()>>>(y); }""",
    )
    host = {"name": "launch", "cuda": {"file": "app/main.cu", "link": ["app/helper.o"]}}
    keys = {
        "kernel": {"name": "k", "cuda": "app/main.cu"},
        "variants": {"kernel": {}, "launcher": {"host": host}},
    }
    spec = xrun.spec(Kernel("", args=[Y]), **keys)
    job = job_of(xrun("submit", spec, *COMPILE, "--shards", 1, "--out", "run", "--", "--hold"))
    shutil.rmtree(xrun.folder / "app")
    slurm("scontrol", "release", job)
    cases = xrun("submit", "--out", "run", "--resume", *WAIT).cases
    assert [(case["status"], case["compiler"][:4]) for case in cases] == [("compiled", "nvcc")] * 2


def test_more_shards_than_the_array_limit_and_then_an_edit(xrun, slurm, nvrtc):
    command = ["submit", sweep(xrun, 5), *COMPILE, "--shards", MOST_TASKS + 2, "--out", "run"]
    first = xrun(*command, *WAIT).expect(0)
    assert f"{MOST_TASKS + 2} shards in {MOST_TASKS} tasks" in first.err
    assert "shards done" in first.err
    assert_each_once(first, 5)
    assert strict_json((xrun.folder / "run/report.json").read_text()) == first.json
    assert "--resume" in xrun(*command).expect(2).err

    xrun.write("factor.h", "#error edited\n")
    edited = xrun(*command, "--resume", *WAIT).expect(1)
    assert_each_once(edited, 5)
    assert {case["status"] for case in edited.cases} == {"build_failed"}


def test_wait_gives_the_reason_and_code_of_a_node_that_cannot_run_it(xrun, slurm):
    command = ["submit", sweep(xrun, 1), "--device", "cuda", "--shards", 1, "--out", "run"]
    result = xrun(*command, "--wait").expect(3)
    assert "--gpus=1" in result.err
    assert "shard 1: --device cuda: there is no such device" in result.err


def test_sbatchs_refusal_reaches_the_user_and_leaves_the_folder_unused(xrun, slurm):
    command = ["submit", sweep(xrun, 1), "--shards", 2, "--out", "run", "--"]
    assert "invalid partition" in xrun(*command, "--partition=nowhere").expect(2).err.lower()
    assert list(xrun.folder.glob("run/*")) == []
    assert slurm.queue() == {}


def test_a_dry_run_needs_no_slurm_and_no_device(xrun):
    xrun.hide_opencl()
    xrun.env["PATH"] = str(xrun.folder / "home")
    command = ["submit", sweep(xrun, 1), "--device", "cuda", "--shards", 3, "--out", "run"]
    script = xrun(*command, "--dry-run").expect(0).out
    assert "#SBATCH --array=1-3" in script
    subprocess.run(["bash", "-n"], input=script, text=True, check=True)
    assert "not on PATH" in xrun(*command).expect(3).err
    assert not (xrun.folder / "run").exists()


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ("spec.yaml --shards 2", "--out"),
        ("spec.yaml --out run", "--shards"),
        ("--out run --resume", "no submitted run"),
        ("spec.yaml --shards 2 --out run --set n=0.5", "whole number"),
        ("spec.yaml --shards 2 --out run -- --array=1-9", "--shards"),
        ("spec.yaml --shards 2 --out run -- --cluster=far", "SLURM_CLUSTERS"),
    ],
)
def test_a_mistake_is_refused_before_slurm_is_asked(xrun, arguments, remedy):
    sweep(xrun, 1)
    xrun.env["PATH"] = str(xrun.folder / "home")
    assert remedy in xrun("submit", *arguments.split()).expect(2).err
    assert not (xrun.folder / "run").exists()


@pytest.mark.parametrize(
    ("name", "value", "remedy"),
    [
        ("SBATCH_SIGNAL", "USR2@60", "unset it"),
        ("SBATCH_NO_REQUEUE", "1", "--no-requeue"),
        ("SBATCH_NO_REQUEUE", "", "--no-requeue"),
        ("SBATCH_CLUSTERS", "far", "SLURM_CLUSTERS"),
        ("SLURM_CLUSTERS", "near,far", "name one"),
    ],
)
def test_a_variable_that_would_defeat_the_job_is_refused(xrun, name, value, remedy):
    xrun.env |= {name: value, "PATH": str(xrun.folder / "home")}
    message = xrun("submit", sweep(xrun, 1), "--shards", 2, "--out", "run").expect(2).err
    assert name in message
    assert remedy in message


def test_other_variables_are_honoured_and_do_not_hide_the_jobs(xrun, slurm, cpu):
    xrun.env |= {"SBATCH_TIMELIMIT": "7", "SBATCH_NO_REQUEUE": "1", "SCANCEL_NAME": "another"}
    command = ["submit", sweep(xrun, 1), "--device", "cpu", "--shards", 1, "--out", "run"]
    job = job_of(xrun(*command, "--", "--hold", "--no-requeue"))
    assert {"Requeue=0", "TimeLimit=00:07:00"} <= set(slurm("scontrol", "show", "job", job).split())
    (report_job,) = (each for each in slurm.queue() if "_" not in each)
    slurm("scontrol", "hold", report_job)
    slurm("scontrol", "release", job)
    xrun("submit", "--out", "run", "--resume", *WAIT).expect(0)
    assert report_job not in slurm.queue()


def test_a_run_is_not_watched_on_another_cluster(xrun, slurm):
    job_of(xrun("submit", sweep(xrun, 1), "--shards", 1, "--out", "run", "--", "--hold"))
    record = xrun.folder / "run/slurm/1/submission.json"
    submission = json.loads(record.read_text())
    assert submission["cluster"] == "xrun"
    record.write_text(json.dumps(submission | {"cluster": "far"}))
    assert "SLURM_CLUSTERS=far" in xrun("submit", "--out", "run", "--resume", *WAIT).expect(2).err


def test_the_last_task_times_the_leaders_of_all_shards(xrun, slurm, cpu):
    spec = stepped(xrun, {f"v{steps}": 200 * steps for steps in range(6, 0, -1)})
    command = [spec, "--device", "cpu", "--shards", 3, "--out", "run", *WAIT]
    cases = xrun("submit", *command).expect(0).cases
    assert [case["retimed_among"] for case in cases if case["rank"] == "best"] == [6]
    assert_none_ran_twice(xrun)


def test_submitted_shards_share_a_search_and_its_start(xrun, slurm, cpu):
    keys = {"defines": {"A": "$(range(1000))"}}
    xrun.run(xrun.spec(Kernel(DOUBLE), **keys), cpu, "--set", "A=777", "--out", "old")
    spec = xrun.spec(Kernel(DOUBLE), search={"budget": 6, "start_from": "old"}, **keys)
    result = xrun("submit", spec, "--device", "cpu", "--shards", 2, "--out", "run", *WAIT).expect(0)
    assert [(each["tried"], each["finished"]) for each in result.json["searches"]] == [(6, True)]
    assert result.case(A=777)["status"] == "ok"
    assert list(xrun.folder.glob("run/slurm/1/files/**/old/rows/*.jsonl"))

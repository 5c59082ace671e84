"""An interrupted run loses nothing that was saved, and --resume runs just what is missing."""

import contextlib
import json
import os
import random
import signal
import subprocess
import time

import pytest

from harness import eventually, stored_records
from sweeps import (
    assert_each_once,
    assert_none_ran_twice,
    cpu_held,
    in_shell,
    report,
    saved,
    sweep,
)
from twins import DOUBLE, Kernel, with_variables_outside_kernels

RESUME = ("--out", "run", "--resume")


def row_files(xrun):
    return {file: file.read_bytes() for file in sorted(xrun.folder.glob("run/rows/*"))}


def test_resume_starts_a_run_and_then_keeps_its_rows(xrun, device):
    spec = sweep(xrun, 2)
    first = xrun.run(spec, device, *RESUME)
    again = xrun.run(spec, device, *RESUME)
    assert_each_once(first, 2)
    assert again.cases == first.cases
    assert "keeping 4 finished cases" in again.err
    assert_none_ran_twice(xrun)


def test_a_used_folder_is_refused_and_left_as_it_was(xrun, nvrtc):
    spec = sweep(xrun, 1)
    xrun.compile(spec, "--out", "run")
    before = row_files(xrun)
    for shard in ([], ["--shard", "2/2"]):
        assert "--resume" in xrun.compile(spec, "--out", "run", *shard, code=2).err
    assert row_files(xrun) == before
    assert "--out" in xrun.compile(spec, "--resume", code=2).err


def test_what_changed_is_run_again_with_the_reason(xrun, nvrtc):
    spec = sweep(xrun, 2)
    first = xrun.compile(spec, *RESUME)
    xrun.write("factor.h", "#error edited\n")
    edited = xrun.compile(spec, *RESUME, code=1)
    assert "running 4 cases again, since the source or an include changed" in edited.err
    assert {case["status"] for case in report(xrun, code=1).cases} == {"build_failed"}

    restored = xrun.compile(sweep(xrun, 3), *RESUME)
    assert "keeping 4 finished cases" in restored.err
    assert restored.cases[:4] == first.cases
    assert_each_once(restored, 3)
    assert (
        "since the inputs or the launch changed"
        in xrun.compile(sweep(xrun, 3, seed=1), *RESUME).err
    )


def test_rows_against_a_baseline_that_only_stood_in_are_run_again(xrun, cpu):
    def run(blocks):
        launch = {"threads": "n", "block": "BLOCK"}
        return xrun.run(
            xrun.spec(Kernel(DOUBLE), defines={"BLOCK": blocks}, launch=launch), cpu, *RESUME
        )

    # The first block is too large for any device, so the second is the baseline.
    first = run([2**20, 64, 128])
    assert run([2**20, 64, 128]).cases == first.cases
    second = run([2**20, 32, 64, 128])
    assert "running 2 cases again, since the baseline changed" in second.err
    assert [case["baseline"] for case in second.cases] == [False, True, False, False]
    assert len({case["baseline_digest"] for case in second.cases[1:]}) == 1


def test_rows_left_over_from_a_stand_in_baseline_are_missing(xrun, nvrtc):
    def run(gains):
        kernel = Kernel("#if GAIN == 0\n#error\n#endif\ny[i] = GAIN * x[i];")
        return xrun.compile(xrun.spec(kernel, defines={"GAIN": gains}), *RESUME, code=1)

    run([0, 3, 4])
    run([0, 2, 3, 4])
    # As if the second attempt had been killed once the new baseline had its row.
    file = max(row_files(xrun))
    stale = [b'"GAIN":3}', b'"GAIN":4}']
    lines = file.read_bytes().splitlines(keepends=True)
    file.write_bytes(b"".join(line for line in lines if not any(each in line for each in stale)))
    assert [gap["cases"] for gap in report(xrun, code=1).json["missing"]] == [2]
    assert "missing" not in run([0, 2, 3, 4]).json


def test_a_baseline_that_cannot_run_today_replaces_no_result(xrun, cpu):
    def write(gains):
        variants = {"base": {"launch": {"block": 256}}, "other": {"defines": {"GAIN": gains}}}
        return xrun.spec(Kernel("y[i] = GAIN * x[i];"), defines={"GAIN": 2}, variants=variants)

    before = xrun.run(write([3]), cpu, *RESUME, code=1).cases
    xrun.env["POCL_MAX_WORK_GROUP_SIZE"] = "64"
    assert "ran before" in xrun.run(write([3, 4]), cpu, *RESUME, code=3).err
    assert report(xrun, code=1).cases == before


def test_a_baseline_that_crashes_in_its_timing_gives_way_to_the_next(xrun, cpu):
    # OpenCL cannot reset a program's own variables, so `calls` counts on past the checks.
    body = "if (i == 0 && FORM == 0 && ++calls > 4) y[1UL << 44] = 1;"
    spec = xrun.spec(
        Kernel(body + DOUBLE, before="__global int calls;"),
        kernel=with_variables_outside_kernels(cpu),
        defines={"FORM": [0, 1, 2]},
    )
    first = xrun.run(spec, cpu, *RESUME, samples=8, code=1).cases
    assert [(case["status"], case["baseline"]) for case in first] == [
        ("crashed", False),
        ("ok", True),
        ("ok", False),
    ]
    assert first[2]["check"]["against"] == "baseline"
    assert xrun.run(spec, cpu, *RESUME, samples=8, code=1).cases == first


def test_results_of_an_older_kernel_on_another_device_are_left_out(xrun, nvrtc):
    spec = sweep(xrun, 1)
    xrun.write("other.cu", Kernel(DOUBLE).source("cuda"))
    other = json.loads((xrun.folder / spec).read_text()) | {
        "kernel": {"name": "k", "cuda": "other.cu"}
    }
    xrun.write("other.yaml", json.dumps(other))
    xrun(spec, "other.yaml", "--target", "sm_80,sm_90", *RESUME).expect(0)
    assert len(xrun.compile(spec, *RESUME).cases) == 8
    xrun.write("factor.h", "#define FACTOR 3\n")
    xrun.compile(spec, *RESUME)
    result = xrun.compile("other.yaml", *RESUME)
    assert {(case["experiment"], case["target"]) for case in result.cases} == {
        ("spec", "sm_90"),
        ("other", "sm_80"),
        ("other", "sm_90"),
    }
    (warning,) = result.json["warnings"]
    assert "factor.h changed after spec last ran on cuda sm_80" in warning["message"]


def test_a_claim_that_counts_instructions_has_them_built(xrun, nvrtc):
    xrun.compile(sweep(xrun, 1), *RESUME)
    counting = sweep(xrun, 1, claims=[{"says": "It ends", "test": 'count(first, "EXIT") > 0'}])
    assert "since the need for assembly changed" in xrun.compile(counting, *RESUME).err


def test_a_torn_last_line_costs_one_row_and_the_named_command_works_from_anywhere(xrun, nvrtc):
    xrun.compile(sweep(xrun, 3), "--set", "n=2 * 32", "--out", "it's here/run")
    (file,) = xrun.folder.glob("*/run/rows/*")
    file.write_bytes(file.read_bytes()[:-40])
    elsewhere = xrun.folder / "it's here"
    torn = in_shell(xrun, "xrun report run --format json", cwd=elsewhere).expect(1)
    (missing,) = torn.json["missing"]
    assert (len(torn.cases), missing["cases"]) == (5, 1)
    assert "k=2" in missing["examples"][0]
    in_shell(xrun, missing["command"], cwd=elsewhere).expect(0)
    assert_each_once(report(xrun, "it's here/run"), 3)
    assert_none_ran_twice(xrun, "it's here/run")


@pytest.mark.parametrize(
    ("stop", "everyone"), [(signal.SIGINT, False), (signal.SIGTERM, True)], ids=["^C", "scancel"]
)
def test_a_signal_keeps_what_is_finished_and_fails_no_case(xrun, cpu, stop, everyone):
    command = [sweep(xrun, 40), "--device", cpu["selector"], "--samples", 2, "--out", "run"]
    with cpu_held(xrun) as let_run_until:
        process = xrun.start(*command)
        let_run_until(lambda: saved(xrun))
        during = report(xrun, code=1)
        for worker in set(xrun.processes()) - {process.pid} if everyone else ():
            os.kill(worker, stop)
        process.send_signal(stop)
        assert "--resume" in xrun.finish(process).expect(128 + stop).err
    (missing,) = during.json["missing"]
    assert len(during.cases) + missing["cases"] == 80
    assert {row["status"] for row in saved(xrun)} == {"ok"}
    in_shell(xrun, missing["command"]).expect(0)
    assert_each_once(report(xrun), 40)
    assert_none_ran_twice(xrun)


def kill_at_random(xrun, process, chance, rows_before):
    """Kills the coordinator, a worker or all at once. False if the run ended first."""
    # Starting takes far longer than a batch, so most kills wait for the first new row.
    if chance.random() < 0.7:
        eventually(lambda: process.poll() is not None or len(saved(xrun)) > rows_before)
        time.sleep(chance.uniform(0, 0.05))
    else:
        time.sleep(chance.uniform(0, 1.5))
    if process.poll() is not None:
        return False
    workers = sorted(set(workers_of(xrun)) - {process.pid})
    one_worker = [chance.choice(workers)] if workers else [process.pid]
    victims = chance.choice([[process.pid], one_worker, [process.pid, *workers]])
    for victim in victims:
        with contextlib.suppress(ProcessLookupError):
            os.kill(victim, signal.SIGKILL)
    if process.pid not in victims:
        # It must get over the loss by itself.
        rows = len(saved(xrun))
        assert eventually(lambda: process.poll() is not None or len(saved(xrun)) > rows + 2)
        assert process.poll() in (None, 0)
        process.kill()
    return True


def workers_of(xrun):
    """xrun's own processes, and not the tools that a driver starts."""
    for pid in xrun.processes():
        with contextlib.suppress(OSError):
            if os.getsid(pid) == pid:
                yield pid


def test_random_kills_lose_no_row_and_repeat_none(xrun, cpu):
    """XRUN_KILLS sets the number of kills, and XRUN_KILL_SEED their moments and victims."""
    kills = int(os.environ.get("XRUN_KILLS", "3"))
    chance = random.Random(int(os.environ.get("XRUN_KILL_SEED", "1")))
    groups = 100
    command = [sweep(xrun, groups), "--device", cpu["selector"], "--samples", 2, *RESUME]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    for run in range(1000):
        kept = []
        while kills > 0 and len(kept) < 2 * groups:
            process = xrun.start(*command, **quiet)
            kills -= kill_at_random(xrun, process, chance, len(kept))
            assert xrun.finish(process).code in (0, -signal.SIGKILL)
            assert eventually(lambda: xrun.processes() == [])
            assert saved(xrun)[: len(kept)] == kept
            kept = saved(xrun)
        xrun(*command).expect(0)
        assert saved(xrun)[: len(kept)] == kept
        assert {row["status"] for row in saved(xrun)} == {"ok"}
        assert_none_ran_twice(xrun)
        assert_each_once(report(xrun), groups)
        if kills == 0:
            break
        (xrun.folder / "run").rename(xrun.folder / f"finished-{run}")
    assert kills == 0


def test_two_devices_of_one_node_each_get_every_case(xrun, cpu):
    xrun.env["POCL_DEVICES"] = "pthread basic"
    result = xrun(sweep(xrun, 3), "--device", "cpu", "--samples", 2, "--format", "json", *RESUME)
    names = {case["device"] for case in result.expect(0).cases}
    if len(names) < 2:
        pytest.skip("this OpenCL driver does not split the CPU by POCL_DEVICES")
    assert len(result.cases) == 6 * len(names)
    assert {case["status"] for case in result.cases} == {"ok"}
    assert len({batch["target"] for batch in stored_records(xrun.folder / "run", "batch")}) > 1
    assert sum(case["check"]["twin_agrees"] is True for case in result.cases) == 3 * len(names) - 3

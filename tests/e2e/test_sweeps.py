"""A sweep larger than a batch: its leaders meet again, and the table shows its top."""

import json

import pytest

import made_runs
from harness import stored_records
from sweeps import report, stepped
from twins import Kernel

# The last batch has the winner.
STEPS = {f"slow{index}": 2000 for index in range(39)} | {"quick": 100}


def test_the_leaders_of_a_large_sweep_are_timed_together(xrun, device):
    result = xrun.run(stepped(xrun, STEPS), device, "--out", "run", samples=8)

    assert list(result.statuses.items()) == [(name, "ok") for name in STEPS]
    final = [case for case in result.cases if case["batch"] == result.case("quick")["batch"]]
    assert len(final) in (8, 9)
    assert result.case("slow0") in final
    assert min(result.cases, key=lambda case: case["ratio"])["variant"] == "quick"

    def shown(*flags):
        lines = xrun("report", "run", *flags).expect(0).out.splitlines()
        return {line.split()[0] for line in lines if line.strip()} & set(STEPS)

    assert {"quick", "slow0"} <= shown()
    assert len(shown()) <= 16
    assert shown("--all") == set(STEPS)


def test_a_lucky_batch_does_not_give_the_winner(xrun, cpu):
    spec = stepped(xrun, STEPS)
    xrun.run(spec, cpu, "--out", "run", samples=8)
    # As if the baseline had been disturbed in the first batch, and the run killed after the second.
    (file,) = xrun.folder.glob("run/rows/*")
    records = [json.loads(line) for line in file.read_text().splitlines()]
    records = [record for record in records if record["record"] != "retimed"]
    for row in [record for record in records if record["record"] == "case"][1:32]:
        row |= {"ratio": row["ratio"] / 100, "ratio_ci": [end / 100 for end in row["ratio_ci"]]}
    file.write_text("".join(json.dumps(record) + "\n" for record in records))
    assert "have not been timed together" in " ".join(xrun("report", "run").out.split())

    cases = xrun.run(spec, cpu, "--out", "run", "--resume", samples=8).cases
    best = min(cases, key=lambda case: case["ratio"])
    assert (best["variant"], best["retimed_among"]) == ("quick", 40)
    assert "timed together" not in " ".join(xrun("report", "run").out.split())


def test_the_leaders_of_shards_meet_when_the_whole_run_is_resumed(xrun, cpu):
    spec = stepped(xrun, {"base": 3000, "a": 100, "b": 100, "c": 2000})
    for shard in ("1/2", "2/2"):
        xrun.run(spec, cpu, "--out", "run", "--shard", shard, samples=8)
    assert "--out FOLDER --leaders" in " ".join(xrun("report", "run").expect(0).out.split())
    for _ in range(2):
        xrun.run(spec, cpu, "--out", "run", "--resume", samples=8)
    assert len({case["batch"] for case in report(xrun).cases}) == 1
    assert len(stored_records(xrun.folder / "run", "retimed")) == 4


def test_the_cache_mode_is_recorded_and_both_modes_check(xrun, device):
    spec = xrun.spec(
        Kernel("y[i] = x[i];"),
        params={"n": 1024, "mode": ["cold", "warm"]},
        timing={"cache": "$mode"},
    )
    cases = xrun.run(spec, device).cases
    assert [(case["cache"], case["status"]) for case in cases] == [("cold", "ok"), ("warm", "ok")]


def test_state_that_builds_up_during_sampling_is_caught(xrun, cuda):
    spec = xrun.spec(Kernel(""))
    xrun.write(
        "k.cu",
        """__device__ int launches;
        extern "C" __global__ void k(float* x, float* y, unsigned n) {
          if (threadIdx.x + blockIdx.x == 0) y[0] = ++launches > 5;
        }""",
    )
    case = xrun.run(spec, cuda, samples=8, code=1).case()
    assert case["status"] == "mismatch"
    assert case["message"].startswith("after the last sample, y[0] is 1")


@pytest.mark.parametrize("batch", ["one", "another"])
def test_the_sentence_agrees_with_the_times_in_the_table(xrun, batch):
    # The baseline was slow in the few rounds that the other case took part in.
    base = made_runs.case("base", 112, batch="one", samples_us=[257] * 18 + [112] * 436)
    rows = made_runs.group(base, made_runs.case("quick", 10, samples=18, batch=batch))
    rows[1] |= {"ratio": 1 / 25.7, "ratio_ci": [1 / 25.8, 1 / 25.6]}
    made_runs.write_run(xrun.folder / "run", rows)
    assert "is 11× faster than the baseline" in " ".join(
        xrun("report", "run").expect(0).out.split()
    )

"""How well and how quickly a search finds the best case: on recorded tables, and on a GPU."""

import csv
import gzip
import importlib
import os
import resource
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import HERE, XRUN, Bench, Json, Run, kernel, line

EXAMPLE = HERE.parent / "experiments" / "examples" / "tuned_matmul.yaml"
GOALS = {50: 0.88, 100: 0.955, 200: 0.99}
SEEDS = 10
BUILDERS = 16


def tables_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("*.csv.gz"))


def read_table(file: Path) -> tuple[str, float]:
    """The table as the replay reads it, and its best time."""
    with gzip.open(file, "rt", encoding="utf-8-sig", newline="") as text:
        header, *rows = csv.reader(text)
    defines = header.index("time_ms")
    build = header.index("compile_ms")
    words: dict[str, int] = {}

    def number(value: str) -> float:
        try:
            return float(value)
        except ValueError:
            return -1 - words.setdefault(value, len(words))

    lines = [
        " ".join(map(str, [*map(number, row[:defines]), row[defines] or 0, row[build] or 1]))
        for row in rows
    ]
    best = min(float(row[defines]) for row in rows if row[defines])
    return "\n".join([str(defines), *lines]), best


def replayed(table: str, seeds: int, cases: int) -> list[list[float]]:
    command = [str(XRUN.parent / "replay"), str(seeds), str(cases), str(BUILDERS)]
    done = subprocess.run(command, input=table, capture_output=True, text=True, check=True)
    return [list(map(float, each.split())) for each in done.stdout.splitlines()]


def replay(folder: Path) -> None:
    shares, own_seconds = [], []
    for file in tables_in(folder):
        table, best = read_table(file)
        runs = [times for _, *times in replayed(table, SEEDS, max(GOALS))]
        shares.append(
            [
                statistics.mean(best / min(filter(None, run[:n]), default=1e300) for run in runs)
                for n in GOALS
            ]
        )
        own_seconds.append(replayed(table, 1, 2000)[0][0])
        figures = ", ".join(f"{share:.3f}" for share in shares[-1])
        line(file.name.removesuffix(".csv.gz"), figures, "", None)
    for (n, goal), column in zip(GOALS.items(), zip(*shares, strict=True), strict=True):
        mean = statistics.mean(column)
        line(
            f"Share of the optimum's speed after {n} cases", f"{mean:.3f}", str(goal), mean >= goal
        )
    slowest = max(own_seconds)
    line("The model's own time for 2,000 cases, at most", f"{slowest:.1f} s", "10 s", slowest < 10)


def chain_spec(defines: int, values: list[int], condition: str) -> Json:
    """Each define is tied to the two after it."""
    return {
        "kernel": kernel("copy"),
        "defines": {f"P{i}": values for i in range(defines)} | {"block_size_x": 64},
        "where": [condition.format(*(f"P{i + k}" for k in range(3))) for i in range(defines - 2)],
        "launch": {"threads": 1024, "block": 64},
        "args": [
            {"name": "x", "type": "f32x4", "count": 1024},
            {"name": "y", "type": "f32x4", "count": 1024, "access": "out"},
        ],
    }


def planning(bench: Bench) -> None:
    listed = bench.write(chain_spec(17, [1, 2, 4, 8], "{} <= {} <= {}"))
    seconds = bench.time(listed, "--dry-run", "--target", "sm_90")
    line("Listing 1,140 valid configurations of 1.7e10", f"{seconds:.2f} s", "2 s", seconds <= 2)

    spec = bench.write(chain_spec(12, list(range(1, 11)), "{} * {} * {} <= 60"))
    command = [str(XRUN), str(spec), "--budget=1", "--target=sm_90", f"--out={bench.new_folder()}"]
    start = time.perf_counter()
    with subprocess.Popen(command, env=bench.env, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise RuntimeError(f"{command} failed")
    seconds, mb = time.perf_counter() - start, usage.ru_maxrss / 1024
    figure, met = f"{seconds:.2f} s, {mb:.0f} MB", seconds <= 3 and mb <= 300
    line("The first case of a constrained space of 1e12 configurations", figure, "3 s, 300 MB", met)


def best_of(run: Run) -> Json:
    return next(case for case in run.cases() if case["rank"] == "best")


def example_with(bench: Bench, **keys: Json | None) -> Path:
    spec = importlib.import_module("yaml").safe_load(EXAMPLE.read_text()) | keys
    spec["kernel"] |= {"cuda": str(EXAMPLE.with_suffix(".cu"))}
    spec["kernel"] |= {"opencl": str(EXAMPLE.with_suffix(".cl"))}
    return bench.write({key: value for key, value in spec.items() if value is not None})


def timed_together(bench: Bench, device: Json, choices: list[Json]) -> list[float]:
    """Each choice of defines, timed by xrun in one batch."""
    variants = {f"v{index}": {"defines": each} for index, each in enumerate(choices)}
    spec = example_with(bench, variants=variants, defines=None, baseline=None, search=None)
    return [case["time_us"] for case in bench.run(spec, "--device", device["selector"]).cases()]


def searched(bench: Bench, device: Json, seconds: float, seed: int) -> tuple[Run, float]:
    """With empty caches. Also gives the share of the cores that it kept busy."""
    bench.empty_caches()
    spec = example_with(bench, search={"seed": seed})
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    run = bench.run(spec, "--device", device["selector"], "--budget", f"{seconds}s")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    used = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return run, used / run.seconds / len(os.sched_getaffinity(0))


def race(bench: Bench) -> None:
    if not bench.gpus:
        return
    device, seeds = bench.gpus[0], range(3)
    request = device | {"spec": str(EXAMPLE), "n": 2048, "seconds": 60}
    bench.empty_caches()
    # It builds on one core and leaves the GPU nearly idle, so its seeds run side by side.
    with ThreadPoolExecutor() as pool:
        peers = list(
            pool.map(
                lambda seed: bench.peer("kernel_tuner_search", request | {"seed": seed}), seeds
            )
        )
    for seed, peer in zip(seeds, peers, strict=True):
        short, _ = searched(bench, device, 4, seed)
        long, busy = searched(bench, device, 57, seed)
        choices = [best_of(short)["defines"], best_of(long)["defines"]]
        times = timed_together(bench, device, choices + ([peer["defines"]] if peer else []))
        theirs = f"{times[2]:.0f} µs, of {peer['cases']} cases" if peer else "not measured"
        line(f"Seed {seed}: Kernel Tuner's genetic algorithm, 60 s", theirs, "", None)
        for run, us, goal in ((short, times[0], "as fast"), (long, times[1], "faster")):
            figure = f"{us:.0f} µs, of {len(run.cases())} cases"
            line(
                f"xrun, {run.seconds:.1f} s in all", figure, goal, us <= times[2] if peer else None
            )
        line("Cores busy in that search", f"{busy:.0%}", "85%", busy >= 0.85)

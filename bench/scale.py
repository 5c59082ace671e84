"""How planning, reporting and memory grow with the number of cases."""

import json
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness import XRUN, Bench, Json, Run, copies, line, work_spec

SMALL, LARGE = 25_000, 100_000


def peak_mb(pid: int | str) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def watch(bench: Bench, *arguments: Any) -> tuple[float, float, float]:
    """Seconds, and the peak resident MB of xrun and of its largest worker."""
    start = time.perf_counter()
    own = workers = 0.0
    quiet = subprocess.DEVNULL
    with subprocess.Popen([XRUN, *arguments], env=bench.env, stdout=quiet, stderr=quiet) as process:
        while process.poll() is None:
            with suppress(OSError, IndexError):  # a process may end at any moment
                own = max(own, peak_mb(process.pid))
                for children in Path(f"/proc/{process.pid}/task").glob("*/children"):
                    workers = max([workers, *map(peak_mb, children.read_text().split())])
            time.sleep(0.002)
    if process.returncode != 0:
        raise RuntimeError(f"xrun {arguments} exited {process.returncode}")
    return time.perf_counter() - start, own, workers


def enlarged(bench: Bench, run: Run, count: int) -> Path:
    """A run folder with a real run's rows over and over, as one sweep of `count` cases."""
    baseline, *others = run.records("case")
    rows = [baseline]
    for index in range(1, count):
        row = others[index % len(others)]
        rows.append(row | {"id": f"{index:016x}", "defines": row["defines"] | {"POINT": index}})
    planned = [
        {"id": row["id"], "fingerprint": row["fingerprint"], "place": place}
        for place, row in enumerate(rows)
    ]
    records: list[Json] = [
        *run.records("attempt"),
        run.records("plan")[0] | {"cases": planned},
        {"record": "planned"},
        *rows,
    ]
    folder = bench.new_folder()
    (folder / "rows").mkdir()
    (folder / "rows" / "1.jsonl").write_text(
        "".join(json.dumps(record) + "\n" for record in records)
    )
    return folder


def counts(bench: Bench) -> None:
    device = bench.gpus[0] if bench.gpus else bench.cpu
    if not device:
        return
    chosen = ("--device", device["selector"])
    problem = {"n": 1024, "rounds": 10}
    seconds = []
    for count in (SMALL, LARGE):
        space = {
            "block_size_x": [64, 128, 256, 512],
            "UNROLL": "$(range(1, 11))",
            "COPY": f"$(range({count // 40}))",
        }
        seconds.append(
            bench.time(bench.write(work_spec(problem, defines=space)), "--dry-run", *chosen)
        )
    line(
        "Planning 100,000 cases",
        f"{seconds[1]:.2f} s (25,000: {seconds[0]:.2f} s)",
        "2 s",
        seconds[1] <= 2,
    )

    run = bench.run(bench.write(work_spec(problem, variants=copies(3))), "--samples", "18", *chosen)
    folders = [enlarged(bench, run, count) for count in (SMALL, LARGE)]
    for form in ("table", "json"):
        small, large = (watch(bench, "report", folder, "--format", form) for folder in folders)
        figure = (
            f"{large[0]:.1f} s, {large[1]:.0f} MB (25,000: {small[0]:.1f} s, {small[1]:.0f} MB)"
        )
        line(
            f"Reporting 100,000 cases as {form}",
            figure,
            "10 s, 1 GB",
            large[0] <= 10 and large[1] <= 1000,
        )


def memory(bench: Bench) -> None:
    device = bench.gpus[0] if bench.gpus else bench.cpu
    if not device:
        return
    peaks = []
    for trials in (10, 100):
        spec = work_spec(
            {"n": 1024, "rounds": 10, "trial": list(range(trials))}, variants=copies(50)
        )
        flags = ("--device", device["selector"], "--samples", "8", "--no-cache")
        _, own, worker = watch(bench, bench.write(spec), *flags, "--out", bench.new_folder())
        peaks.append({"Coordinator": own, "Largest worker": worker, "Both": own + worker})
    for name, small in peaks[0].items():
        large = peaks[1][name]
        figure = f"{small:.0f} and {large:.0f} MB: {large / small:.2f} times"
        line(f"{name}, 500 and 5,000 cases", figure, "within 1.5 times", large <= 1.5 * small)

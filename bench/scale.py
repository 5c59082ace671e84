"""How planning, reporting and memory grow with the number of cases."""

import json
import subprocess
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import XRUN, Bench, Json, Run, copies, line, work_spec

SMALL, LARGE = 25_000, 100_000
# Reporting grows with the cases, and has a goal of its own.
REPORTING = "Coordinator, with the closing report"


def peak_mb(pid: int | str) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


@dataclass
class Usage:
    """Peaks of resident memory."""

    seconds: float = 0
    own_mb: float = 0
    before_report_mb: float = 0
    largest_worker_mb: float = 0

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.own_mb:.0f} MB"


def watch(bench: Bench, *arguments: Any) -> Usage:
    usage = Usage()
    log = bench.new_folder() / "log"
    start = time.perf_counter()
    with (
        log.open("w") as errors,
        subprocess.Popen(
            [XRUN, *arguments], env=bench.env, stdout=subprocess.DEVNULL, stderr=errors
        ) as process,
    ):
        while process.poll() is None:
            with suppress(OSError, IndexError):  # a process may end at any moment
                usage.own_mb = peak_mb(process.pid)
                if "results are in" not in log.read_text():
                    usage.before_report_mb = usage.own_mb
                for children in Path(f"/proc/{process.pid}/task").glob("*/children"):
                    peaks = map(peak_mb, children.read_text().split())
                    usage.largest_worker_mb = max([usage.largest_worker_mb, *peaks])
            time.sleep(0.002)
    if process.returncode != 0:
        raise RuntimeError(f"xrun {arguments} exited {process.returncode}")
    usage.seconds = time.perf_counter() - start
    return usage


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
        run.records("plan")[0] | {"cases": planned, "size": count},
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
        figure = f"{large} (25,000: {small})"
        line(
            f"Reporting 100,000 cases as {form}",
            figure,
            "10 s, 1 GB",
            large.seconds <= 10 and large.own_mb <= 1000,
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
        used = watch(bench, bench.write(spec), *flags, "--out", bench.new_folder())
        peaks.append(
            {
                "Coordinator, up to the last batch": used.before_report_mb,
                "Largest worker": used.largest_worker_mb,
                "Both, with the closing report": used.own_mb + used.largest_worker_mb,
                REPORTING: used.own_mb,
            }
        )
    for name, small in peaks[0].items():
        large = peaks[1][name]
        figure = f"{small:.0f} and {large:.0f} MB: {large / small:.2f} times"
        goal, met = ("", None) if name == REPORTING else ("within 1.5 times", large <= 1.5 * small)
        line(f"{name}, 500 and 5,000 cases", figure, goal, met)

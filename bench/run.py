"""Measures xrun's exactness and speed beside its peers, and prints a Markdown table."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import capture
import data
import exactness
import history
import host
import limits
import scale
import search
import speed

from harness import Bench

HEADER = "| Measure | Result | Target | |\n|---|---|---|---|"
PARTS = {
    part.__name__: part
    for part in (
        exactness.timer,
        exactness.verdicts,
        history.order,
        history.large_stack,
        history.own_builds,
        host.launcher,
        host.host_functions,
        capture.listing,
        speed.sweeps,
        speed.latency,
        data.large_buffers,
        data.references,
        data.sum_terms,
        data.buffer_memory,
        limits.limits,
        limits.energy,
        search.planning,
        search.race,
        scale.counts,
        scale.memory,
        speed.cpu_sweep,
        exactness.busy_cpu,
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default all")
    parser.epilog = "`search FOLDER` replays the fully measured tables in a folder."
    parts = parser.parse_args().parts or list(PARTS)
    if parts[0] == "search":
        if len(parts) != 2 or not search.tables_in(Path(parts[1])):
            parser.error(
                "give `search FOLDER`, a folder of tables as docs/performance.md describes"
            )
        print(HEADER)
        search.replay(Path(parts[1]))
        return 0
    if unknown := set(parts) - set(PARTS):
        parser.error(f"unknown part {min(unknown)}; choose from {', '.join(PARTS)}")
    status = 0
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch))
        for device in filter(None, [*bench.gpus, bench.cpu]):
            print("{selector}: {name}, {compiler}, driver {driver}".format_map(device))
        if not bench.gpus:
            print("No NVIDIA GPU, so its figures are left out.")
        print(f"{len(os.sched_getaffinity(0))} host cores\n")
        print(HEADER)
        for name in parts:
            try:
                PARTS[name](bench)
            except RuntimeError as error:
                print(f"{name} failed: {error}", file=sys.stderr)
                status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())

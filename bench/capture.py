"""How much `xrun capture` slows a program while it lists its kernels."""

import json
import statistics
import subprocess
from typing import Any

from harness import HERE, XRUN, Bench, Json, line, output_of

LAUNCHES = 50_000
TRIALS = 5


def command_for(bench: Bench, device: Json) -> list[Any]:
    program = bench.new_folder() / "many_launches"
    source = HERE / "kernels" / "many_launches"
    if device["backend"] == "cuda":
        output_of(["nvcc", "-O2", f"-arch={device['target']}", f"{source}.cu", "-o", program])
        return [program, str(LAUNCHES)]
    output_of(["c++", "-O2", f"{source}.cpp", "-o", program, "-lOpenCL"])
    return [program, str(LAUNCHES), device["name"]]


def listed_us(bench: Bench, command: list[Any]) -> float:
    watched = [XRUN, "capture", "--format", "json", "--", *command]
    done = subprocess.run(watched, capture_output=True, text=True, env=bench.env, check=False)
    kernels = json.loads(done.stdout)["kernels"] if done.returncode == 0 else []
    if [kernel["launches"] for kernel in kernels] != [LAUNCHES + 1]:
        raise RuntimeError(f"not every launch was listed: {done.stdout}{done.stderr[-800:]}")
    return float(done.stderr.split()[-1])


def listing(bench: Bench) -> None:
    """Empty kernels back to back, so that nothing hides the cost. The runs take turns."""
    for device in filter(None, [*bench.gpus, bench.cpu]):
        command = command_for(bench, device)
        alone, listed, timed = [], [], []
        for _ in range(TRIALS):
            alone.append(float(output_of(command, bench.env)))
            listed.append(listed_us(bench, command))
            if device["backend"] == "opencl":
                timed.append(float(output_of([*command, "timed"], bench.env)))
        usual = statistics.median(alone)
        added = statistics.median(listed) - usual
        figure = f"{added:.2f} µs, on {usual:.2f}"
        if timed:
            figure += f"; its own events add {statistics.median(timed) - usual:.2f}"
        target = ("under 3 µs", added < 3) if device["gpu"] else ("", None)
        line(f"{device['selector']}: what listing adds to a launch", figure, *target)

"""What large buffers and slow references cost on the host, beside Kernel Tuner."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path

from harness import HERE, XRUN, Bench, Json, kernel, line

BLOCKS = [128, 256, 512]
EXAMPLES = HERE.parent / "experiments" / "examples"
PRODUCT = {"cuda": str(EXAMPLES / "matmul.cu"), "opencl": str(EXAMPLES / "matmul.cl")}


def copy_spec(n: int, **output: str) -> Json:
    return {
        "kernel": kernel("copy"),
        "params": {"n": n},
        "defines": {"block_size_x": BLOCKS},
        "launch": {"threads": "n", "block": "block_size_x"},
        "args": [
            {"name": "x", "type": "f32x4", "count": "n"},
            {"name": "y", "type": "f32x4", "count": "n", "access": "out"} | output,
        ],
    }


def product_spec(n: int, expected: Json | str) -> Json:
    matrix = {"type": "f32", "shape": ["n", "n"]}
    return {
        "kernel": {"name": "tiled"} | PRODUCT,
        "params": {"n": n},
        "defines": {"TILE": 64, "WORK": 4},
        "launch": {"grid": ["n // TILE", "n // TILE"], "block": [16, 16]},
        "args": [
            {"name": "a"} | matrix,
            {"name": "b"} | matrix,
            {"name": "c", "access": "out", "expected": expected} | matrix,
            {"name": "n", "type": "i32"},
        ],
    }


def flags_for(devices: list[Json]) -> list[str]:
    """A CPU's launches are so long that more samples would hide the host's work."""
    few = [] if devices[0]["gpu"] else ["--samples", "2"]
    return few + [word for each in devices for word in ("--device", each["selector"])]


def tell(measure: str, seconds: float, goal_s: float, on_gpu: bool, beside: str = "") -> None:
    goal, met = (f"{goal_s} s", seconds <= goal_s) if on_gpu else ("", None)
    line(measure, f"{seconds:.1f} s{beside}", goal, met)


def kernel_tuner_beside(bench: Bench, job: str, request: Json) -> str:
    peer = bench.peer(job, request)
    return "; Kernel Tuner " + (f"{peer['seconds']:.1f} s" if peer else "not measured")


def large_buffers(bench: Bench) -> None:
    devices = bench.gpus or ([bench.cpu] if bench.cpu else [])
    if not devices:
        return
    first, n = devices[0], 2**26
    bench.run(bench.write(copy_spec(1024)), *flags_for(devices))  # fills the cache of builds

    def seconds(on: list[Json], **output: str) -> float:
        return bench.run(bench.write(copy_spec(n, **output)), *flags_for(on)).seconds

    measure = f"Copying 1 GiB in three ways, {first['backend']}"
    tell(measure, seconds([first]), 2, first["gpu"])
    if len(devices) > 1:
        tell("The same on both backends", seconds(devices), 3.5, True)
    peer = kernel_tuner_beside(bench, "kernel_tuner_copy", first | {"n": n, "blocks": BLOCKS})
    tell(f"{measure}, with `expected`", seconds([first], expected="x[i]"), 3, first["gpu"], peer)


def references(bench: Bench) -> None:
    device = bench.gpus[0] if bench.gpus else bench.cpu
    if not device:
        return
    flags, n = flags_for([device]), 4096 if device["gpu"] else 1024
    bench.run(bench.write(product_spec(64, {"python": "a @ b"})), *flags)
    spec = bench.write(product_spec(n, {"python": "a @ b"}))
    first, again = (bench.run(spec, *flags).seconds for _ in range(2))
    request = device | {"n": n, "file": PRODUCT[device["backend"]]}
    peer = kernel_tuner_beside(bench, "kernel_tuner_product", request)
    tell(f"A product of size {n}, checked against `a @ b`", first, 5, device["gpu"], peer)
    tell("The same again", again, 2, device["gpu"])


def sum_terms(bench: Bench) -> None:
    device = bench.gpus[0] if bench.gpus else bench.cpu
    if not device:
        return
    flags = flags_for([device])

    # Fixed fills have no unseen inputs, so the reference is worked out exactly once.
    def on_one_core(terms: str) -> float:
        total = f"sum(a[i // n * n + k] * b[k * n + i % n] for k in range({terms}))"
        spec = product_spec(512, total)
        spec["args"][0]["fill"], spec["args"][1]["fill"] = [0], [1]
        one_core = bench.env | {"XRUN_CORES": "1"}
        return bench.time(bench.write(spec), *flags, "--out", bench.new_folder(), env=one_core)

    on_one_core("1")
    term_ns = (on_one_core("n") - on_one_core("1")) / (512**2 * 511) * 1e9
    line("One term of an `expected` sum, on one core", f"{term_ns:.1f} ns", "20 ns", term_ns <= 20)


def resident_mb(pid: str) -> float:
    """Of the process and all that it started."""
    with suppress(OSError, IndexError):  # a process may end at any moment
        own = int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0]) / 1024
        lists = [file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children")]
        return own + sum(map(resident_mb, " ".join(lists).split()))
    return 0


def buffer_memory(bench: Bench) -> None:
    device = bench.gpus[0] if bench.gpus else bench.cpu
    if not device:
        return
    unit = 2**26 if device["gpu"] else 2**23
    for n in (unit, 10 * unit):
        spec = bench.write(copy_spec(n, expected="x[i]"))
        command = [str(XRUN), str(spec), *flags_for([device]), "--out", str(bench.new_folder())]
        peak_mb, quiet = 0.0, subprocess.DEVNULL
        with subprocess.Popen(command, env=bench.env, stdout=quiet, stderr=quiet) as process:
            while process.poll() is None:
                peak_mb = max(peak_mb, resident_mb(str(process.pid)))
                time.sleep(0.005)
        if process.returncode != 0:
            raise RuntimeError(f"{command} exited {process.returncode}")
        buffers_mb = 32 * n / 2**20
        # A CPU device's own buffers are host memory too, so the goal is not for it.
        goal, met = ("3 times", peak_mb <= 3 * buffers_mb) if device["gpu"] else ("", None)
        figure = f"{peak_mb:.0f} MB: {peak_mb / buffers_mb:.2f} times"
        line(f"Peak host memory for {buffers_mb:.0f} MB of buffers", figure, goal, met)

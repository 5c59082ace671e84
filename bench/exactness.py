"""How close times are to the truth, and how often a verdict is wrong or missed."""

import os
import statistics
import subprocess
import sys
from collections import Counter

from harness import Bench, Json, copies, kernel, line, work_spec

SPIN_US = [0, 2, 10, 100, 1000]


def listed(times: list[float]) -> str:
    return ", ".join(f"{time:.2f}" for time in times) + " µs"


def spin_times(bench: Bench, gpu: Json, cache: str) -> None:
    """Each length is measured ten times. A spin of 0 shows what the kernel itself adds to them."""
    spec = {
        "kernel": kernel("spin"),
        "params": {"us": SPIN_US, "trial": list(range(10))},
        "launch": {"threads": 1, "block": 1},
        "timing": {"cache": cache},
        "args": [
            {"name": "done", "type": "u32", "count": 1, "access": "out"},
            {"name": "ns", "type": "u32", "value": "us * 1000"},
        ],
    }
    cases = bench.run(bench.write(spec), "--device", gpu["selector"]).cases()
    pairs = [(case["params"]["us"], case["time_us"]) for case in cases]
    medians = [statistics.median(time for true, time in pairs if true == us) for us in SPIN_US]
    excess = [abs(time - true) - true / 1000 for true, time in pairs if true > 0]
    close = sum(each <= 0.3 for each in excess)
    line(
        f"Spins of 0, 2, 10, 100, 1000 µs: xrun, {gpu['backend']}, {cache} cache",
        f"{listed(medians)}; {close} of {len(excess)} within, at worst {max(excess):.2f} µs + 0.1%",
        "within 0.3 µs + 0.1%",
        close == len(excess),
    )


def timer(bench: Bench) -> None:
    for gpu in bench.gpus:
        for cache in ("cold", "warm"):
            spin_times(bench, gpu, cache)
    for gpu in bench.gpus[:1]:
        for name, job in (
            ("Kernel Tuner", "kernel_tuner_spin"),
            ("Triton `do_bench`", "triton_spin"),
        ):
            if peer := bench.peer(job, gpu | {"us": SPIN_US}):
                line(f"The same: {name}, gross", listed(peer["us"]), "", None)


def false_verdicts(bench: Bench, device: Json, params: Json, label: str, limit: float) -> None:
    spec = work_spec(params | {"trial": list(range(25))}, variants=copies(5))
    cases = [
        case
        for case in bench.run(bench.write(spec), "--device", device["selector"]).cases()
        if not case["baseline"]
    ]
    if any(case["same_code"] for case in cases):
        raise RuntimeError(
            "the copies are known to be the same code, so the figure would be too good"
        )
    verdicts = Counter(case["verdict"] for case in cases)
    wrong = verdicts["faster"] + verdicts["slower"]
    times = [case["time_us"] for case in cases]
    line(
        f"False verdicts on equal kernels, {label}",
        f"{wrong} of {len(cases)} ({verdicts['unclear']} unclear; "
        f"{min(times):.0f} to {max(times):.0f} µs)",
        f"at most {limit:.1%}",
        wrong <= limit * len(cases),
    )


def small_difference(bench: Bench, gpu: Json, rounds: int) -> None:
    more = {"args": [{"name": "rounds", "value": rounds * 102 // 100}]}
    params = {"n": 2**20, "rounds": rounds, "trial": list(range(100))}
    spec = work_spec(params, variants={"plain": {}, "more": more}, check=False)
    cases = [
        case
        for case in bench.run(bench.write(spec), "--device", gpu["selector"]).cases()
        if not case["baseline"]
    ]
    found = sum(case["verdict"] == "slower" for case in cases)
    time, ratio = (
        statistics.median(case[field] for case in cases) for field in ("time_us", "ratio")
    )
    line(
        f"2% more work at {time:.0f} µs is `slower`, {gpu['backend']}",
        f"{found} of {len(cases)} (median ratio {ratio:.4f})",
        "95%",
        found >= 0.95 * len(cases),
    )


def verdicts(bench: Bench) -> None:
    for gpu in bench.gpus:
        false_verdicts(
            bench, gpu, {"n": 2**20, "rounds": [1, 100, 600, 2000, 6000]}, gpu["backend"], 0.005
        )
        for rounds in (650, 6000):
            small_difference(bench, gpu, rounds)


def busy_cpu(bench: Bench) -> None:
    if not bench.cpu:
        return
    load = [
        subprocess.Popen([sys.executable, "-c", "while True: pass"])
        for _ in os.sched_getaffinity(0)
    ]
    try:
        false_verdicts(
            bench, bench.cpu, {"n": 1024, "rounds": [1, 20, 100, 300, 600]}, "busy CPU", 0.01
        )
    finally:
        for process in load:
            process.kill()
            process.wait()

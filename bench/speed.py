"""How long sweeps and single verdicts take, beside Kernel Tuner."""

import os
import statistics

from harness import HERE, Bench, Json, Run, copies, line, work_spec


def race(bench: Bench, device: Json, problem: Json, space: Json, label: str, goal: float) -> Run:
    """One sweep with empty caches in each tool; then xrun's again. Only xrun checks the outputs."""
    # Kernel Tuner does not evict the cache between samples, so here xrun does not either.
    spec = bench.write(work_spec(problem, defines=space, timing={"samples": 7, "cache": "warm"}))
    bench.empty_caches()
    run = bench.run(spec, "--device", device["selector"])
    cases = run.cases()
    again = bench.run(spec, "--device", device["selector"])
    bench.empty_caches()
    peer = bench.peer("kernel_tuner_sweep", device | problem | {"space": space})
    ms = statistics.median(case["time_us"] for case in cases) / 1000
    measure = f"{len(cases)}-case sweep of a {ms:.1f} ms kernel, {label}"
    if peer and peer["cases"] == len(cases):
        speed = peer["seconds"] / run.seconds
        theirs = f"{peer['seconds']:.1f} s ({peer['build_ms']:.0f} ms a build)"
        figure = f"{run.seconds:.1f} s; Kernel Tuner {theirs}: {speed:.2f} times"
        line(measure, figure, f"{goal} times", speed >= goal)
    else:
        line(measure, f"{run.seconds:.1f} s; Kernel Tuner not measured", f"{goal} times", None)
    return again


def unrolls_for(bench: Bench, gpu: Json, build_ms: float) -> list[int]:
    """Sixteen unroll factors whose builds take Kernel Tuner about so long on this host."""
    space = {"block_size_x": [256], "UNROLL": list(range(12, 100, 4)), "COPY": [0, 1]}
    bench.empty_caches()
    peer = bench.peer("kernel_tuner_sweep", gpu | {"n": 1024, "rounds": 1, "space": space})
    builds = peer["builds"] if peer else [[32, build_ms]]

    def distance(middle: int) -> float:
        near = [ms for unroll, ms in builds if abs(unroll - middle) <= 8]
        return abs(float(statistics.median(near)) - build_ms)

    middle = min((unroll for unroll, _ in builds), key=distance)
    return list(range(middle - 8, middle + 8))


def sweeps(bench: Bench) -> None:
    for gpu in bench.gpus:
        space = {
            "block_size_x": [64, 128, 256, 512],
            "UNROLL": unrolls_for(bench, gpu, 80),
            "COPY": [0, 1, 2, 3],
        }
        backend = gpu["backend"]
        again = race(
            bench,
            gpu,
            {"n": 2**20, "rounds": 7400},
            space,
            backend,
            5 if backend == "cuda" else 2.5,
        )
        batches = again.records("batch")
        busy, inside = (
            sum(batch[field] for batch in batches) / 1e6 for field in ("busy_us", "wall_us")
        )
        line(
            f"The same again, cached, {backend}",
            f"{busy / again.seconds:.0%}: {again.seconds:.2f} s, of which kernels {busy:.2f} s, "
            f"the rest of the batches {inside - busy:.2f} s",
            "device busy 80%",
            busy >= 0.8 * again.seconds,
        )


def latency(bench: Bench) -> None:
    trials = 50
    spec = bench.write(
        work_spec({"n": 2**20, "rounds": 600, "trial": list(range(trials))}, variants=copies(2))
    )
    for gpu in bench.gpus:
        run = bench.run(spec, "--device", gpu["selector"])
        ms = sum(batch["wall_us"] for batch in run.records("batch")) / trials / 1000
        time = statistics.median(case["time_us"] for case in run.cases())
        measure = (
            f"A built {time:.0f} µs case and its baseline, from inputs to verdict, {gpu['backend']}"
        )
        line(measure, f"{ms:.1f} ms", "30 ms", ms <= 30)
    if bench.gpus:
        runs = [bench.run(HERE.parent / "experiments" / "inline.yaml").seconds for _ in range(4)]
        cached = statistics.median(runs[1:])
        line(
            "`xrun experiments/inline.yaml`, cached",
            f"{cached:.2f} s ({runs[0]:.1f} s uncached)",
            "2 s",
            cached <= 2,
        )


def cpu_sweep(bench: Bench) -> None:
    if not bench.cpu:
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(cores)[-2:])
    bench.env |= {"POCL_MAX_PTHREAD_COUNT": "2"}
    try:
        space = {"block_size_x": [64, 128, 256, 512], "UNROLL": list(range(1, 17)), "COPY": [0]}
        race(bench, bench.cpu, {"n": 2**14, "rounds": 100}, space, "PoCL on two cores", 1)
    finally:
        os.sched_setaffinity(0, cores)
        del bench.env["POCL_MAX_PTHREAD_COUNT"]

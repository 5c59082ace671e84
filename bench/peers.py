"""Measures with Kernel Tuner or Triton, in a process of its own: peers.py JOB JSON."""

import importlib
import json
import random
import sys
import time
from pathlib import Path
from typing import Any

from harness import Json, kernel


def tune(
    request: Json, name: str, threads: Any, arguments: list[Any], space: Json, **more: Any
) -> list[Json]:
    backend = request["backend"]
    where: Json = {"lang": "nvcuda"}
    if backend == "opencl":
        platforms = importlib.import_module("pyopencl").get_platforms()
        names = [[device.name.strip() for device in each.get_devices()] for each in platforms]
        platform = next(index for index, found in enumerate(names) if request["name"] in found)
        where = {
            "lang": "opencl",
            "platform": platform,
            "device": names[platform].index(request["name"]),
        }
    source = Path(request.get("file") or kernel(name)[backend]).read_text()
    results, _ = importlib.import_module("kernel_tuner").tune_kernel(
        name, source, threads, arguments, space, iterations=7, quiet=True, **where | more
    )
    return list(results)


def kernel_tuner_sweep(request: Json) -> Json:
    """The time of the sweep alone: Python's start and the imports are not counted."""
    numpy = importlib.import_module("numpy")
    importlib.import_module("kernel_tuner")
    x = numpy.random.default_rng(0).integers(0, 2**32, request["n"], dtype=numpy.uint32)
    arguments = [x, numpy.zeros_like(x), numpy.int32(request["rounds"]), numpy.int32(0)]
    start = time.perf_counter()
    results = tune(request, "work", request["n"], arguments, request["space"])
    return {
        "seconds": time.perf_counter() - start,
        "build_ms": sum(each["compile_time"] for each in results) / len(results),
        "builds": [[each["UNROLL"], each["compile_time"]] for each in results],
        "cases": sum(isinstance(each["time"], float) for each in results),
    }


def kernel_tuner_copy(request: Json) -> Json:
    """With making the input, and checking every case."""
    numpy = importlib.import_module("numpy")
    importlib.import_module("kernel_tuner")
    start = time.perf_counter()
    x = numpy.random.default_rng(0).random(4 * request["n"], dtype=numpy.float32)
    space = {"block_size_x": request["blocks"]}
    tune(request, "copy", request["n"], [x, numpy.zeros_like(x)], space, answer=[None, x])
    return {"seconds": time.perf_counter() - start}


def kernel_tuner_product(request: Json) -> Json:
    """With making the inputs and the reference, and checking against it."""
    numpy = importlib.import_module("numpy")
    importlib.import_module("kernel_tuner")
    n = request["n"]
    start = time.perf_counter()
    a, b = numpy.random.default_rng(0).uniform(-1, 1, (2, n, n)).astype(numpy.float32)
    c = (a.astype(float) @ b.astype(float)).astype(numpy.float32)
    arguments = [a, b, numpy.zeros_like(c), numpy.int32(n)]
    space = {"block_size_x": [16], "block_size_y": [16], "TILE": [64], "WORK": [4]}
    grid = {"grid_div_x": ["TILE"], "grid_div_y": ["TILE"]}
    answer = [None, None, c, None]
    tune(request, "tiled", (n, n), arguments, space, answer=answer, atol=1e-3, **grid)
    return {"seconds": time.perf_counter() - start}


def kernel_tuner_search(request: Json) -> Json:
    """The genetic algorithm on the space of the tuned_matmul example. Outputs are not checked.

    The request has the `spec`'s path, `n`, `seconds` and `seed`, besides the device.
    """
    numpy = importlib.import_module("numpy")
    genetic = importlib.import_module("kernel_tuner.strategies.genetic_algorithm")
    util = importlib.import_module("kernel_tuner.util")
    path, n = Path(request["spec"]), request["n"]
    spec = importlib.import_module("yaml").safe_load(path.read_text())
    a, b = numpy.random.default_rng(0).uniform(-1, 1, (2, n, n)).astype(numpy.float32)
    # Kernel Tuner 1.5 ignores its `seed` argument, and draws from these two.
    random.seed(request["seed"])
    numpy.random.seed(request["seed"])
    figures: Json = {}

    def search(space: Any, runner: Any, options: Any) -> list[Json]:
        """Kernel Tuner takes its start-up off `time_limit`, so the limit is set here, after it."""
        space.get_list_param_indices_numpy()  # Or the first look for a neighbour would build it.
        ready = time.perf_counter()
        options["budget"] = util.TuningBudget(time_limit=request["seconds"])
        results = []
        # It stops after 90 generations. A restart keeps the space and the times measured so far.
        while not options["budget"].is_done():
            results += genetic.tune(space, runner, options)
        figures.update(seconds=time.perf_counter() - ready, space_seconds=ready - start)
        return results

    start = time.perf_counter()
    results = tune(
        request | {"file": path.parent / spec["kernel"][request["backend"]]},
        spec["kernel"]["name"],
        (n, n),
        [a, b, numpy.zeros_like(a), numpy.int32(n)],
        spec["defines"],
        restrictions=spec["where"],
        block_size_names=["THREADS_X", "THREADS_Y"],
        grid_div_x=["TILE_N"],
        grid_div_y=["TILE_M"],
        strategy=type("Strategy", (), {"tune": search}),
    )
    best = util.get_best_config(results, "time")
    return {
        "defines": {name: int(best[name]) for name in spec["defines"]},
        "time_us": best["time"] * 1000,
        "cases": len({tuple(each[name] for name in spec["defines"]) for each in results}),
    } | figures


def kernel_tuner_spin(request: Json) -> Json:
    numpy = importlib.import_module("numpy")
    times = []
    for us in request["us"]:
        arguments = [numpy.zeros(1, numpy.uint32), numpy.uint32(us * 1000)]
        times.append(tune(request, "spin", 1, arguments, {"block_size_x": [1]})[0]["time"] * 1000)
    return {"us": times}


def triton_spin(request: Json) -> Json:
    do_bench = importlib.import_module("triton.testing").do_bench
    cupy = importlib.import_module("cupy")
    spin = cupy.RawKernel(Path(kernel("spin")["cuda"]).read_text(), "spin")
    done = cupy.zeros(1, cupy.uint32)

    def measure(us: int) -> float:
        ns = cupy.uint32(us * 1000)
        return float(do_bench(lambda: spin((1,), (1,), (done, ns)), return_mode="median")) * 1000

    return {"us": [measure(us) for us in request["us"]]}


if __name__ == "__main__":
    kernel_tuner = (kernel_tuner_sweep, kernel_tuner_copy, kernel_tuner_product, kernel_tuner_spin)
    jobs = {job.__name__: job for job in (*kernel_tuner, kernel_tuner_search, triton_spin)}
    print(json.dumps(jobs[sys.argv[1]](json.loads(sys.argv[2]))))

"""The measured limits against the data sheet, and how exact and how costly energy figures are."""

import statistics

from harness import Bench, Json, kernel, line, work_spec

# By model: TB/s and TFLOP/s in f32, from NVIDIA's data sheets.
DATA_SHEETS = {"H100 80GB HBM3": (3.35, 67), "H200": (4.8, 67)}


def copy_spec(count: int, **more: Json) -> Json:
    return {
        "kernel": kernel("copy"),
        "defines": {"block_size_x": 256},
        "launch": {"threads": count, "block": 256},
        "args": [
            {"name": "x", "type": "f32x4", "count": count},
            {"name": "y", "type": "f32x4", "count": count, "access": "out"},
        ],
    } | more


def first_run_seconds(bench: Bench, device: Json, spec: Json) -> float:
    bench.empty_caches()
    return bench.run(bench.write(spec), "--device", device["selector"]).seconds


def limits(bench: Bench) -> None:
    for device in bench.gpus:
        name, count = device["backend"], 2**26
        spec = bench.write(copy_spec(count, metrics={"bytes": 32 * count}))
        (case,) = bench.run(spec, "--device", device["selector"]).cases()
        sheet = DATA_SHEETS.get(device["name"].removeprefix("NVIDIA "), (None, None))
        units = {"bytes_per_s": "TB/s", "flops_per_s": "TFLOP/s"}
        for (key, unit), promised in zip(units.items(), sheet, strict=True):
            measured = case["limits"][key] / 1e12
            share = f", {measured / promised:.0%} of the data sheet's" if promised else ""
            met = measured >= 0.8 * promised if promised else None
            line(f"{name}: the measured limit", f"{measured:.3g} {unit}{share}", "80%", met)
        used = case["bandwidth_share"]
        line(f"{name}: a copy of 1 GiB", f"{used:.1%}", "90 to 102%", 0.9 <= used <= 1.02)
        added = statistics.median(
            first_run_seconds(bench, device, copy_spec(4096, metrics={"bytes": 32 * 4096}))
            - first_run_seconds(bench, device, copy_spec(4096))
            for _ in range(3)
        )
        line(f"{name}: added to a first run", f"{added:.2f} s", "0.5 s", added < 0.5)


def energy(bench: Bench) -> None:
    specs = {"arithmetic": work_spec({"n": 2**22, "rounds": 1000}), "a copy": copy_spec(2**24)}
    for device in bench.gpus:
        for name, spec in specs.items():
            file, options = bench.write(spec), ["--device", device["selector"]]
            plain = min(bench.run(file, *options).seconds for _ in range(2))
            runs = [bench.run(file, *options, "--energy") for _ in range(5)]
            cases = [run.cases()[0] for run in runs]
            readings = [case["energy_mj"] for case in cases]
            apart = max(readings) / min(readings) - 1
            spread = statistics.median(case["energy_spread"] for case in cases)
            figure = f"{statistics.median(readings):.1f} mJ ±{spread:.1%}; {apart:.1%} apart"
            line(f"{device['backend']}, {name}: five readings", figure, "2%", apart <= 0.02)
            added = statistics.median(run.seconds for run in runs) - plain
            line("What one adds to the run", f"{added:.2f} s", "1 s", added < 1)

"""Whether a host function's time holds all its work, and compares with a kernel's."""

import json
import statistics

from harness import HERE, Bench, Json, kernel, line

# With the status that each should get.
FUNCTIONS = {
    "default_stream": "ok",
    "blocking_stream": "ok",
    "then_cublas": "ok",
    "then_cublas_by_itself": "ok",
    "host_work_between": "ok",
    "synchronises": "ok",
    "frees": "ok",
    "thrust_reduce": "ok",
    "many_launches": "ok",
    "unjoined_stream": "mismatch",
}


def race_spec(params: Json, variants: Json) -> Json:
    return {
        "kernel": kernel("spin"),
        "params": params,
        "variants": {"kernel": {}} | variants,
        "launch": {"threads": 1, "block": 1},
        "args": [
            {"name": "done", "type": "u32", "count": 1, "access": "out"},
            {"name": "ns", "type": "u32", "value": "us * 1000"},
        ],
    }


def host(name: str) -> Json:
    folder = HERE / "kernels"
    source = {"SOURCE": json.dumps(str(folder / "spin.cl"))}
    return {
        "host": {
            "name": name,
            "cuda": {"file": str(folder / "launchers.cu"), "link": ["cublas"]},
            "opencl": {"file": str(folder / "launchers.cpp"), "defines": source},
        }
    }


def launcher(bench: Bench) -> None:
    """Each length five times: the kernel alone in its group, and then beside its launcher."""
    lengths = [2, 10, 100, 1000]
    params = {"us": lengths, "trial": list(range(5))}
    for gpu in bench.gpus:
        alone, beside = (
            bench.run(bench.write(race_spec(params, variants)), "--device", gpu["selector"]).cases()
            for variants in ({}, {"host": host("given_stream")})
        )
        rows = [
            [
                statistics.median(
                    case["time_us"]
                    for case in cases
                    if (case["variant"], case["params"]["us"]) == (variant, us)
                )
                for cases, variant in ((alone, "kernel"), (beside, "kernel"), (beside, "host"))
            ]
            for us in lengths
        ]
        line(
            f"A kernel alone, beside its launcher, and through it, {gpu['backend']}",
            "; ".join(", ".join(f"{time:.2f}" for time in row) for row in rows) + " µs",
            "within 0.5 µs + 1%",
            all(max(row) - min(row) <= 0.5 + 0.01 * row[0] for row in rows),
        )


def host_functions(bench: Bench) -> None:
    spin_us = 50
    variants = {
        name: host(name) | {"where": f"function == '{name}'", "expect": status}
        for name, status in FUNCTIONS.items()
    }
    spec = bench.write(race_spec({"us": spin_us, "function": list(FUNCTIONS)}, variants))
    for gpu in bench.gpus[:1]:
        for case in bench.run(spec, "--device", gpu["selector"]).cases():
            if case["variant"] == "kernel":
                continue
            time = case["time_us"]
            figure = case["status"] if time is None else f"{time:.1f} µs"
            line(
                f"A host function that spins the GPU for {spin_us} µs: {case['variant']}",
                figure + (", with host time" if case["host_time"] else ""),
                "no less, or a mismatch",
                time is None or time >= spin_us - 1,
            )

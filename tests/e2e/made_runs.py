"""Writes run folders with chosen figures, for tests of what reads them."""

import hashlib
import json

GPU = {"backend": "cuda", "vendor": "nvidia", "device": "NVIDIA Big", "target": "sm_90"}
OTHER_GPU = {"backend": "cuda", "vendor": "nvidia", "device": "NVIDIA Small", "target": "sm_75"}
CPU = {"backend": "opencl", "vendor": "cpu", "device": "Some CPU", "target": None}
AMD = {"backend": "opencl", "vendor": "amd", "device": None, "target": "gfx90a"}
SM_90 = GPU | {"device": None}


def case(variant, time_us=None, site=GPU, spread=0.001, samples=12, **fields):
    """A right case with code of its own, or a compiled one if it has no time."""
    row = {
        "experiment": "made",
        "variant": variant,
        "params": {"n": 64},
        "defines": {},
        "status": "ok" if site["device"] else "compiled",
        "code_kind": "machine",
        "code_digest": f"{variant} {time_us} {fields.get('defines')}",
        "source_digest": "0" * 16,
        "fingerprint": "f",
        "resources": {"registers": 16, "stack_bytes": 0, "spills": False, "spill_bytes": 0},
    }
    if time_us is not None:
        steps = [2 * (index * 5 % samples) / (samples - 1) - 1 for index in range(samples)]
        row |= {
            "check": {"against": "expected", "mismatches": 0, "max_abs": 0, "max_rel": 0},
            "time_us": time_us,
            "floor_us": 0,
            "samples_us": [time_us * (1 + spread * step) for step in steps],
        }
    return row | site | fields


def group(*rows):
    """Makes the first case the baseline, and gives each its ratio to that one."""
    rows[0]["baseline"] = True
    for row in rows:
        if "time_us" not in row:
            continue
        ratio = row["ratio"] = row["time_us"] / rows[0]["time_us"]
        row["verdict"] = "baseline"
        if row is not rows[0]:
            row["ratio_ci"] = [ratio * 0.998, ratio * 1.002]
            row["verdict"] = "slower" if ratio > 1.02 else "faster" if ratio < 0.98 else "same"
    return list(rows)


def by_rate(rows):
    """Gives the objective items_per_s to a group whose cases have `metrics`."""
    rates = [row["metrics"]["items"] / row["time_us"] for row in rows]
    for row, rate in zip(rows, rates, strict=True):
        ratio = rate / rates[0]
        verdict = "faster" if ratio > 1.02 else "slower" if ratio < 0.98 else "same"
        row |= {"objective": "items_per_s", "objective_ratio": ratio}
        row["objective_verdict"] = "baseline" if row is rows[0] else verdict
    return rows


def write_run(folder, rows, missing=0, search=None, **experiment):
    """The last `missing` rows are planned and never stored. `search` is every group's state."""
    plans = {}
    for place, row in enumerate(rows):
        target = f"{row['backend']} {row['device'] or row['target']}"
        key = (row["experiment"], target, json.dumps(row["params"]))
        row["id"] = hashlib.sha256(f"{key}{row['variant']}{row['defines']}".encode()).hexdigest()
        planned = {"id": row["id"], "fingerprint": row["fingerprint"], "place": place}
        plans.setdefault(key, []).append(planned)
    variants = list(dict.fromkeys(row["variant"] for row in rows))
    names = dict.fromkeys(row["experiment"] for row in rows)
    experiments = [{"name": name, "variants": variants} | experiment for name in names]
    records = [{"record": "attempt", "format": 1, "host": "made", "experiments": experiments}]
    for index, ((name, target, params), cases) in enumerate(plans.items()):
        plan = {"experiment": name, "target": target, "params": params, "group": index}
        if search is not None:
            plan["params"] = " ".join(f"{key}={value}" for key, value in json.loads(params).items())
            plan["search"] = {"budget": {"cases": len(cases)}, "finished": True} | search
        records.append({"record": "plan", "cases": cases} | plan)
    records.append({"record": "planned"})
    records += [{"record": "case"} | row for row in rows[: len(rows) - missing]]
    (folder / "rows").mkdir(parents=True)
    (folder / "builds").mkdir()
    (folder / "rows/000001-made.jsonl").write_text("".join(json.dumps(r) + "\n" for r in records))
    return folder

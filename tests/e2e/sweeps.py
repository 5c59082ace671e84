"""Cheap sweeps of many batches, and ways to hold, finish and count them."""

import contextlib
import fcntl
import hashlib
import subprocess
import time
from collections import Counter

from harness import PATIENCE_S, XRUN, Result, eventually, stored_records
from twins import Kernel, N, X, Y, slow_copy


def sweep(xrun, groups, **keys):
    """Groups of two cases that share two builds. The kernel's factor is in a header."""
    xrun.write("factor.h", "#define FACTOR 2\n")
    kernel = Kernel("y[i] = FACTOR * x[i];", before='#include "factor.h"')
    variants = {"first": {"defines": {"FORM": 0}}, "second": {"defines": {"FORM": 1}}}
    params = {"n": 64, "k": list(range(groups))}
    return xrun.spec(kernel, **{"params": params, "variants": variants} | keys)


def stepped(xrun, steps, **keys):
    """One variant for each count of steps. They are an argument, so all share one build."""
    kernel = Kernel(
        slow_copy("steps"),
        "$global float* x, $global float* y, unsigned n, int steps",
        [X, Y, N, {"name": "steps", "type": "i32", "value": 0}],
    )
    variants = {
        name: {"args": [{"name": "steps", "value": count}]} for name, count in steps.items()
    }
    return xrun.spec(kernel, params={"n": 256}, variants=variants, **keys)


def assert_each_once(result, groups):
    found = Counter((case["params"]["k"], case["variant"]) for case in result.cases)
    assert found == Counter((k, name) for k in range(groups) for name in ("first", "second"))
    assert "missing" not in result.json


def report(xrun, folder="run", code=0):
    return xrun("report", folder, "--format", "json").expect(code)


def saved(xrun, folder="run"):
    return stored_records(xrun.folder / folder, "case")


def assert_none_ran_twice(xrun, folder="run"):
    ids = [row["id"] for row in saved(xrun, folder)]
    assert len(ids) == len(set(ids))


def in_shell(xrun, command, cwd=None):
    """Runs a command as a user would paste it."""
    env = xrun.env | {"PATH": f"{XRUN.parent}:{xrun.env['PATH']}"}
    done = subprocess.run(
        ["bash", "-c", command],
        cwd=cwd or xrun.folder,
        env=env,
        capture_output=True,
        text=True,
        timeout=PATIENCE_S,
    )
    return Result(done.returncode, done.stdout, done.stderr)


@contextlib.contextmanager
def cpu_held(xrun):
    """Takes the CPU device as another xrun would. Gives a function that lets batches pass until a
    condition holds, and the sandbox's runs then wait again."""
    name = f"xrun-{hashlib.sha256(b'cpu').hexdigest()[:16]}.lock"
    with open(xrun.folder / "locks" / name, "w") as lock:

        def let_run_until(condition):
            deadline = time.monotonic() + PATIENCE_S
            while not condition():
                assert time.monotonic() < deadline
                fcntl.flock(lock, fcntl.LOCK_UN)
                time.sleep(0.002)
                fcntl.flock(lock, fcntl.LOCK_EX)
                time.sleep(0.01)

        fcntl.flock(lock, fcntl.LOCK_EX)
        yield let_run_until


def wait_for_plans(xrun, count, folder="run"):
    assert eventually(lambda: len(stored_records(xrun.folder / folder, "planned")) >= count)

"""Runs xrun and its peers as a user would, and collects the table's lines."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
XRUN = Path(os.environ.get("XRUN", HERE.parent / "build" / "xrun")).resolve()

Json = dict[str, Any]


@dataclass
class Run:
    folder: Path
    seconds: float

    def cases(self) -> list[Json]:
        return list(
            json.loads(output_of([XRUN, "report", self.folder, "--format", "json"]))["cases"]
        )

    def records(self, kind: str) -> list[Json]:
        lines = [
            line for file in self.folder.glob("rows/*") for line in file.read_text().splitlines()
        ]
        return [record for record in map(json.loads, lines) if record["record"] == kind]


def output_of(command: list[Any], env: dict[str, str] | None = None) -> str:
    done = subprocess.run(command, capture_output=True, text=True, env=env, check=False)
    if done.returncode != 0:
        raise RuntimeError(
            f"{command[:2]} exited {done.returncode}: {done.stderr[-800:]}{done.stdout[-800:]}"
        )
    return done.stdout


def line(measure: str, figure: str, target: str, met: bool | None) -> None:
    verdict = {True: "met", False: "MISSED", None: ""}[met]
    print(f"| {measure} | {figure} | {target} | {verdict} |", flush=True)


def kernel(name: str) -> Json:
    return {
        "name": name,
        "cuda": str(HERE / "kernels" / f"{name}.cu"),
        "opencl": str(HERE / "kernels" / f"{name}.cl"),
    }


def work_spec(params: Json, **more: Any) -> Json:
    """The work kernel over `n` values."""
    return {
        "kernel": kernel("work"),
        "params": params,
        "defines": {"block_size_x": 256, "UNROLL": 8, "COPY": 0},
        "launch": {"threads": "n", "block": "block_size_x"},
        "args": [
            {"name": "x", "type": "u32", "count": "n"},
            {"name": "y", "type": "u32", "count": "n", "access": "out"},
            {"name": "rounds", "type": "i32", "value": "rounds"},
            {"name": "tag", "type": "i32", "value": "COPY"},
        ],
    } | more


def copies(count: int) -> Json:
    return {f"copy{index}": {"defines": {"COPY": index}} for index in range(count)}


class Bench:
    """A scratch folder, the caches in it, and the devices here."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self.env = dict(os.environ)
        self.empty_caches()
        devices = json.loads(output_of([XRUN, "devices", "--format", "json"]))["devices"]
        first = {(device["backend"], device["vendor"]): device for device in reversed(devices)}
        self.gpus: list[Json] = [first[key] for key in sorted(first) if key[1] == "nvidia"]
        self.cpu: Json | None = first.get(("opencl", "cpu"))

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def empty_caches(self) -> None:
        for name in ("XRUN_CACHE_DIR", "CUDA_CACHE_PATH", "POCL_CACHE_DIR", "XDG_CACHE_HOME"):
            self.env[name] = str(self.new_folder())

    def write(self, spec: Json) -> Path:
        file = self.new_folder() / "bench.yaml"
        file.write_text(json.dumps(spec))
        return file

    def time(self, *arguments: Any, env: dict[str, str] | None = None) -> float:
        start = time.perf_counter()
        output_of([XRUN, *arguments], env or self.env)
        return time.perf_counter() - start

    def run(self, spec: Path, *arguments: str) -> Run:
        folder = self.new_folder()
        return Run(folder, self.time(spec, "--out", folder, *arguments))

    def peer(self, job: str, request: Json) -> Json | None:
        """None, with the reason on standard error, where the peer is not installed or fails."""
        try:
            printed = output_of(
                [sys.executable, HERE / "peers.py", job, json.dumps(request)], self.env
            )
        except RuntimeError as error:
            print(f"no figure from {job}: {str(error).strip().splitlines()[-1]}", file=sys.stderr)
            return None
        return dict(json.loads(printed.splitlines()[-1]))

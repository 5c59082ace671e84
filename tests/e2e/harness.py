"""Runs the real xrun binary in a private folder, and reads what it prints."""

import contextlib
import csv
import functools
import io
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
XRUN = Path(os.environ.get("XRUN", ROOT / "build/xrun")).resolve()
# Only ends a test that would otherwise hang: no test is about how long xrun takes.
PATIENCE_S = 300


def strict_json(text):
    """Parses JSON, refusing what Python lets through: NaN, infinities and repeated keys."""

    def refuse(constant):
        raise ValueError(f"{constant} is not JSON")

    def unique(pairs):
        assert len(dict(pairs)) == len(pairs), f"a key is repeated in {pairs}"
        return dict(pairs)

    return json.loads(text, parse_constant=refuse, object_pairs_hook=unique)


def strict_csv(text):
    header, *lines = csv.reader(io.StringIO(text, newline=""), strict=True)
    assert len(set(header)) == len(header), f"a column is repeated in {header}"
    return [dict(zip(header, line, strict=True)) for line in lines]


def numbers_in(text):
    return [float(found) for found in re.findall(r"\d+(?:\.\d+)?", re.sub(r",(?=\d{3})", "", text))]


def names_size(message, size):
    """Whether the message gives this many bytes, in any usual unit."""
    units = [base**power for base in (1000, 1024) for power in range(5)]
    return any(abs(each * unit / size - 1) < 0.01 for each in numbers_in(message) for unit in units)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@dataclass
class Result:
    code: int
    out: str
    err: str

    def expect(self, code):
        assert self.code == code, f"exit {self.code}, not {code}\n{self.err}\n{self.out[:4000]}"
        return self

    @functools.cached_property
    def json(self):
        return strict_json(self.out)

    @property
    def cases(self):
        return self.json["cases"]

    @property
    def statuses(self):
        statuses = {case["variant"]: case["status"] for case in self.cases}
        assert len(statuses) == len(self.cases), "a variant has several cases"
        return statuses

    def case(self, variant="default", backend=None, **settings):
        """The one case of this variant with these params and defines."""
        found = [
            case
            for case in self.cases
            if case["variant"] == variant
            and backend in (None, case["backend"])
            and settings.items() <= (case["params"] | case["defines"]).items()
        ]
        assert len(found) == 1, f"{len(found)} cases of {variant} {settings}\n{self.out[:4000]}"
        return found[0]


class Sandbox:
    """A working folder with its own home, cache and locks."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "home").mkdir()
        (folder / "locks").mkdir()
        self.env = {"XRUN_PYTHON": sys.executable} | dict(os.environ)
        self.env |= {
            "HOME": str(folder / "home"),
            "XRUN_CACHE_DIR": str(folder / "cache"),
            "XRUN_LOCK_DIR": str(folder / "locks"),
            "TERM": "xterm",
        }
        for name in ("XDG_CACHE_HOME", "POCL_CACHE_DIR", "NO_COLOR", "COLUMNS"):
            self.env.pop(name, None)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def spec(self, kernel, /, **keys):
        """Writes both twins and a spec for them, as JSON, which is YAML. Returns its name."""
        self.write("k.cu", kernel.source("cuda"))
        self.write("k.cl", kernel.source("opencl"))
        spec = {
            "kernel": {"name": "k", "cuda": "k.cu", "opencl": "k.cl"},
            "params": {"n": 1024},
            "launch": {"threads": "n", "block": 64},
            "args": kernel.args,
        }
        return self.write("spec.yaml", json.dumps(spec | keys, indent=2)).name

    def start(self, *args, **options):
        streams = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        }
        command = [XRUN, *map(str, args)]
        return subprocess.Popen(command, cwd=self.folder, env=self.env, **streams | options)

    @staticmethod
    def finish(process):
        try:
            out, err = process.communicate(timeout=PATIENCE_S)
        finally:
            process.kill()
        return Result(process.returncode, (out or b"").decode(), (err or b"").decode())

    def __call__(self, *args, **options):
        return self.finish(self.start(*args, **options))

    def run(self, spec, device, *args, samples=2, code=0):
        """Runs a spec on one device, with few samples unless `samples` is None."""
        timing = [] if samples is None else ["--samples", samples]
        command = [spec, "--device", device["selector"], "--format", "json", *timing, *args]
        return self(*command).expect(code)

    def compile(self, spec, *args, code=0):
        return self(spec, "--target", "sm_90", "--format", "json", *args).expect(code)

    def hide_opencl(self):
        (self.folder / "no-vendors").mkdir()
        self.env["OCL_ICD_VENDORS"] = str(self.folder / "no-vendors")
        self.env.pop("OCL_ICD_FILENAMES", None)

    def hide_nvidia_gpus(self):
        self.env["CUDA_VISIBLE_DEVICES"] = ""

    def run_folders(self):
        return sorted(self.folder.glob("results/*/*"))

    def processes(self):
        """The live processes that this sandbox started, known by their environment."""
        mark = f"XRUN_LOCK_DIR={self.env['XRUN_LOCK_DIR']}".encode()
        found = []
        for environ in Path("/proc").glob("[0-9]*/environ"):
            with contextlib.suppress(OSError):
                if mark in environ.read_bytes().split(b"\0"):
                    found.append(int(environ.parent.name))
        return found


def stored_records(run_folder, kind):
    """The records of one kind in a run's rows; a last line with no end is not one yet."""
    files = sorted(run_folder.glob("rows/*.jsonl"))
    lines = [line for file in files for line in file.read_bytes().split(b"\n")[:-1]]
    return [record for record in map(strict_json, lines) if record["record"] == kind]


@functools.cache
def inventory():
    """What `xrun devices` finds on this machine."""
    with tempfile.TemporaryDirectory() as folder:
        return Sandbox(Path(folder))("devices", "--format", "json").expect(0).json


def devices(**wanted):
    """One device of each model and backend, of those with these fields."""
    found = {}
    for device in inventory()["devices"]:
        if wanted.items() <= device.items():
            found.setdefault((device["backend"], device["name"]), device)
    return list(found.values())

"""Turns a call of `run` into the program's command line."""

from __future__ import annotations

import os
import re
import shutil
import time
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from xrun._program import InputError, call
from xrun._result import Result
from xrun._spec import write_spec

# With these the program would print something else than a run's JSON.
PRINTING_FLAGS = {"all", "dry_run", "format", "help", "version"}


def run(
    spec: str | os.PathLike[str] | Mapping[str, Any],
    *,
    out: str | os.PathLike[str] | None = None,
    **flags: Any,
) -> Result:
    """Runs a spec: a path, the name of a shipped experiment, or a dict.

    Each keyword is a flag of the command, as in `device="cpu"`, `budget=100`, `no_cache=True` or
    `set={"BLOCK": [64, 256]}`. A failed case is a result; a bad spec raises InputError.
    """
    if refused := PRINTING_FLAGS & flags.keys():
        raise TypeError(f"run() returns a Result, so it does not take {min(refused)}")
    if out is None and (flags.get("resume") or flags.get("leaders")):
        raise TypeError("resume and leaders need `out`, the folder of the run to continue")
    if isinstance(spec, Mapping):
        spec = {"name": "spec", **spec}
    folder = Path(new_folder(spec) if out is None else out).absolute()
    arguments = ["run", f"--out={folder}", "--format=json", *flag_words(flags), "--"]
    file = write_spec(spec, folder) if isinstance(spec, Mapping) else spec
    result = None
    try:
        exit_code, report = call(*arguments, os.fspath(file), show_progress=True)
    except InputError:
        if out is None:  # nothing ran, so it holds at most the dict's arrays
            shutil.rmtree(folder, ignore_errors=True)
        raise
    else:
        result = Result(folder, exit_code, report)
    finally:
        # The command that xrun prints to finish a run names the file.
        finished = result is not None and result.choices.get("finished")
        if isinstance(spec, Mapping) and (finished or not was_started_with(Path(file), folder)):
            Path(file).unlink(missing_ok=True)
    return result


def was_started_with(file: Path, folder: Path) -> bool:
    return any(file.name.encode() in each.read_bytes() for each in folder.glob("manifest*.json"))


def new_folder(spec: str | os.PathLike[str] | Mapping[str, Any]) -> Path:
    name = str(spec["name"]) if isinstance(spec, Mapping) else Path(spec).stem
    started = time.strftime("%Y-%m-%dT%H%M%SZ", time.gmtime())
    return Path("results", re.sub(r"[^\w-]", "_", name[:50]), f"{started}-{os.urandom(3).hex()}")


def flag_words(flags: Mapping[str, Any]) -> Iterator[str]:
    for name, value in flags.items():
        flag = "--" + name.replace("_", "-")
        if value is True:
            yield flag
        elif isinstance(value, Mapping):
            yield from (f"{flag}={key}={','.join(texts(each))}" for key, each in value.items())
        elif value is not None and value is not False:
            yield from (f"{flag}={text}" for text in texts(value))


def texts(value: object) -> list[str]:
    """One text for a value, or one for each in a list. YAML writes truth values in lower case."""
    values = value if isinstance(value, Iterable) and not isinstance(value, str) else [value]
    return [str(each).lower() if isinstance(each, bool) else str(each) for each in values]

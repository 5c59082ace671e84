#!/usr/bin/env python3
"""Copies a run folder for committing: only what `xrun report` reads, and no host or path."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ABSOLUTE_PATH = re.compile(r"(?:(?<![\w./*)\]~-])|(?<=-I))(?:/[\w.+@-]+)+")
PROJECT_PART = re.compile(r"/((?:experiments|kernels)/.*)")
# A change to these would change what the run says was tested, so a path in one is refused.
VERBATIM = {"spec_text", "claims", "requirements"}
COUNTERS = {".asm": re.compile(r"\bcount\s*\("), ".ptx": re.compile(r"\bcount_ptx\s*\(")}


def shortened(path: re.Match[str]) -> str:
    inside = PROJECT_PART.search(path[0])
    return inside[1] if inside else Path(path[0]).name


def scrubbed(value: Any) -> Any:
    if isinstance(value, str):
        return ABSOLUTE_PATH.sub(shortened, value)
    if isinstance(value, list):
        return [scrubbed(item) for item in value]
    if isinstance(value, dict):
        return {
            scrubbed(key): item if key in VERBATIM else scrubbed(item)
            for key, item in value.items()
        }
    return value


def anonymous(record: dict[str, Any]) -> dict[str, Any]:
    return dict(scrubbed(record)) | ({"host": ""} if "host" in record else {})


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from texts_in(item)


def refuse_paths(name: str, content: Any) -> None:
    for text in texts_in(content):
        if found := ABSOLUTE_PATH.search(text):
            raise ValueError(f"{name} holds the absolute path {found[0]}; run again without it")


def counted_listings(records: list[dict[str, Any]]) -> set[str]:
    """The files of assembly and PTX that a claim or a requirement may count lines of."""
    endings: dict[str, list[str]] = {}
    for experiment in (each for record in records for each in record.get("experiments", [])):
        tests = experiment["claims"] + experiment["requirements"]
        text = " ".join(f"{test['test']} {test.get('when')}" for test in tests)
        endings[experiment["name"]] = [end for end, call in COUNTERS.items() if call.search(text)]
    return {
        f"builds/{Path(build).name}{ending}"
        for record in records
        if record["record"] == "case"
        for build in record["builds"]
        for ending in endings[record["experiment"]]
    }


def recorded_files(run: Path) -> dict[str, str]:
    manifest = anonymous(json.loads((run / "manifest.json").read_text()))
    refuse_paths("manifest.json", manifest)
    files = {"manifest.json": json.dumps(manifest, indent=1) + "\n"}
    records = []
    for path in sorted(run.glob("rows/*.jsonl")):
        name = f"rows/{path.name}"
        # A last line with no end was cut short, and is no record.
        own = [anonymous(json.loads(line)) for line in path.read_text().split("\n")[:-1]]
        own = [each for each in own if each["record"] != "origin"]  # it names local folders
        refuse_paths(name, own)
        files[name] = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in own)
        records += own
    for name in counted_listings(records):
        if (run / name).exists():
            files[name] = (run / name).read_text()
            refuse_paths(name, files[name])
    return files


def record(run: Path, copy: Path) -> None:
    if copy.exists():
        raise ValueError(f"{copy} exists; remove it first")
    if not (run / "manifest.json").exists():
        raise ValueError(f"{run} holds no run; give the folder that has manifest.json")
    files = recorded_files(run)
    for name, text in files.items():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).write_text(text)
    print(f"{copy}: {len(files)} files, {sum(map(len, files.values())) // 1024} KiB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the run folder")
    parser.add_argument("copy", type=Path, help="a new folder, such as results/reference/h200")
    arguments = parser.parse_args()
    try:
        record(arguments.run, arguments.copy)
    except (OSError, ValueError) as error:
        sys.exit(f"record_run: {error}")


if __name__ == "__main__":
    main()

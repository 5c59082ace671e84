#!/usr/bin/env python3
"""Runs the guides in docs/guides, and writes what their commands print into them.

A guide has one or more parts, each of which starts at a line `*Output recorded on ...*`. The `sh`
blocks run in order, in one bash, in an empty folder. A `text` block directly after one gets its
standard output, whole. A part is left as it is where its `<!-- needs: COMMAND -->` fails.

xrun must be on PATH. The Slurm part runs only if SLURM_CONF is set, so that no job goes to a
site's queue by accident; `running_cluster` in tests/e2e/slurm.py starts a cluster for it.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from record_run import ABSOLUTE_PATH

GUIDES = Path(__file__).resolve().parents[1] / "docs/guides"
STAMP = re.compile(r"^\*Output (?:recorded on .*|not recorded yet\.)\*$", re.MULTILINE)
NEEDS = re.compile(r"^<!-- needs: (.*) -->$", re.MULTILINE)
BLOCK = re.compile(
    r"^```sh\n(?P<commands>.*?)^```\n(?:\n```text\n(?P<output>.*?)^```\n)?",
    re.MULTILINE | re.DOTALL,
)
TIMEOUT_S = 300


@dataclass(frozen=True)
class Part:
    stamp: re.Match[str]
    needs: str
    blocks: list[re.Match[str]]

    def can_run(self, env: Mapping[str, str]) -> bool:
        probe = subprocess.run(["bash", "-c", self.needs], env=env, capture_output=True)
        return probe.returncode == 0


def parts_of(text: str) -> list[Part]:
    stamps = list(STAMP.finditer(text))
    if not stamps or BLOCK.search(text, 0, stamps[0].start()):
        raise ValueError("put the line *Output not recorded yet.* before the first sh block")
    parts = []
    for stamp, end in zip(stamps, [*(each.start() for each in stamps[1:]), len(text)], strict=True):
        needs = NEEDS.search(text, stamp.end(), end)
        blocks = list(BLOCK.finditer(text, stamp.end(), end))
        parts.append(Part(stamp, needs[1] if needs else "true", blocks))
    return parts


def run(blocks: list[re.Match[str]], folder: Path, env: Mapping[str, str]) -> list[str]:
    """The standard output of each block. A command that fails is an error."""
    script = "".join(f"{block['commands']}printf '\\0'\n" for block in blocks)
    shell = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script],
        cwd=folder,
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=TIMEOUT_S,
    )
    *outputs, rest = shell.stdout.split("\0")
    if shell.returncode:
        commands = blocks[len(outputs)]["commands"]
        raise ValueError(f"exit {shell.returncode} from:\n{commands}\n{rest}{shell.stderr}")
    return outputs


def default_devices(env: Mapping[str, str]) -> str:
    """The names of the devices that xrun uses when it is given none."""
    listing = subprocess.check_output(["xrun", "devices", "--format", "json"], env=env)
    devices = json.loads(listing)["devices"]
    gpus = {each["name"] for each in devices if each["gpu"]}
    cpus = {f"a CPU with {each['compute_units']} cores ({each['name']})" for each in devices}
    return " and ".join(sorted(gpus or cpus))


def record(guide: Path, env: Mapping[str, str]) -> None:
    text = guide.read_text(encoding="utf-8")
    parts = parts_of(text)
    runnable = [part for part in parts if part.can_run(env)]
    blocks = [block for part in runnable for block in part.blocks]
    with tempfile.TemporaryDirectory() as folder:
        outputs = run(blocks, Path(folder), env)

    stamp = f"*Output recorded on {default_devices(env)}. Standard error is left out.*"
    edits = [(part.stamp.span(), stamp) for part in runnable]
    for block, output in zip(blocks, outputs, strict=True):
        if block["output"] is None:
            continue
        if not output.strip():
            raise ValueError(f"there is no output to show from:\n{block['commands']}")
        if path := ABSOLUTE_PATH.search(output):
            raise ValueError(f"the path {path[0]} is in the output of:\n{block['commands']}")
        edits.append((block.span("output"), output.strip("\n") + "\n"))
    for (start, end), new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    guide.write_text(text, encoding="utf-8")
    print(f"{guide.name}: recorded {len(runnable)} of {len(parts)} parts")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("guides", nargs="*", type=Path, help="such as tune; the default is all")
    names = [path.stem for path in parser.parse_args().guides or sorted(GUIDES.glob("*.md"))]
    env = os.environ | {"COLUMNS": "100"}
    failed = False
    for name in names:
        try:
            record(GUIDES / f"{name}.md", env)
        except (OSError, ValueError, subprocess.SubprocessError) as error:
            print(f"record_guides: {name}: {error}", file=sys.stderr)
            failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()

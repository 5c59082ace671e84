"""Runs clang-tidy on a unity build's files, in parallel: tidy.py PROGRAM BUILD SOURCE..."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def sources_of(unit: Path) -> set[Path]:
    """The project's files that one translation unit stands for."""
    if unit.parent.name != "Unity":
        return {unit.resolve()}
    included = re.findall(r'^#include "(.+)"$', unit.read_text(), re.MULTILINE)
    return {Path(name).resolve() for name in included}


def findings_of(program: str, build: Path, unit: Path) -> list[str]:
    command = [program, "--quiet", f"--config-file={ROOT}/.clang-tidy", f"-p={build}"]
    done = subprocess.run([*command, str(unit)], capture_output=True, text=True, check=False)
    if done.returncode == 0:
        return []
    text = done.stdout or f"{unit}: clang-tidy ended with {done.returncode}\n{done.stderr}"
    # Headers are reached through links in the build folder; name them as an editor would.
    text = re.sub(r"^/[^:\n]+(?=:\d)", lambda path: os.path.realpath(path[0]), text, flags=re.M)
    text = text.replace(f"{ROOT}/", "")
    return [part for part in re.split(r"^(?=\S+:\d+:\d+: error: )", text, flags=re.M) if part]


def main() -> int:
    program, build = sys.argv[1], Path(sys.argv[2])
    wanted = {Path(name).resolve() for name in sys.argv[3:]}
    folders = {path.parent for path in wanted}
    entries = json.loads((build / "compile_commands.json").read_text())
    units = {Path(entry["file"]): sources_of(Path(entry["file"])) for entry in entries}

    built = {path for sources in units.values() for path in sources}
    findings = {
        f"{path}: error: no CMake target builds this file, so it cannot be linted\n"
        for path in wanted - built
        if path.suffix == ".cpp"
    }
    print(*sorted(findings), sep="", end="")

    chosen = [unit for unit in units if any(path.parent in folders for path in units[unit])]
    # Largest first, so that no core is left alone with a long one at the end.
    chosen.sort(key=lambda unit: -sum(path.stat().st_size for path in units[unit]))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for found in pool.map(partial(findings_of, program, build), chosen):
            # A header's findings come again from every unit that includes it.
            print(*(each for each in found if each not in findings), sep="", end="", flush=True)
            findings.update(found)
    print(f"clang-tidy: {len(findings)} findings in {len(chosen)} translation units")
    return 1 if findings else 0


if __name__ == "__main__":
    sys.exit(main())

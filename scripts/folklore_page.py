#!/usr/bin/env python3
"""Writes the tables of docs/folklore.md from the claims of a stored run.

The page has one marked block for each experiment's table, and one named `cases` for the count of
cases. The text outside these blocks is left as it is.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[1]
BEGIN = "<!-- Written by scripts/folklore_page.py: begin {} -->"
END = "<!-- Written by scripts/folklore_page.py: end -->"
BLOCK = re.compile(BEGIN.format(r"(\S+)") + ".*?" + END, re.DOTALL)
BACKENDS = {"cuda": "CUDA", "opencl": "OpenCL"}

Record = dict[str, Any]
Key = TypeVar("Key")


def grouped(records: Iterable[Record], key: Callable[[Record], Key]) -> dict[Key, list[Record]]:
    groups: dict[Key, list[Record]] = {}
    for record in records:
        groups.setdefault(key(record), []).append(record)
    return groups


def machine_of(record: Record) -> str:
    return str(record["device"] or f"{record['target']} (compiled only)")


def setting_of(record: Record) -> Record:
    return {"device": machine_of(record), **record["params"]}


def distinguishing_names(cases: list[Record]) -> list[str]:
    """The settings that differ between these cases' groups, except any that earlier ones imply."""
    settings = [setting_of(case) for case in cases]

    def group_count(names: list[str]) -> int:
        return len({tuple(setting[name] for name in names) for setting in settings})

    names: list[str] = []
    for name in settings[0]:
        if group_count([*names, name]) > group_count(names):
            names.append(name)
    return names


def figure(value: Any) -> str:
    if isinstance(value, dict):
        return f"{figure(value['ratio'])} ({value['verdict']})"
    if isinstance(value, float):
        return f"{value:.3g}" if abs(value) < 100 else f"{value:.0f}"
    return "unknown" if value is None else str(value)


def evidence_of(claim: Record) -> str:
    values = dict(claim["values"])
    defines = ", ".join(f"{name}={value}" for name, value in values.pop("defines", {}).items())
    text = ", ".join(f"`{name}` {figure(value)}" for name, value in values.items())
    if defines:
        agreeing = f"{claim['pairings_with_result']} of {claim['pairings']} comparisons"
        text += f" at {defines} (this result in {agreeing})"
    return "; ".join(filter(None, [text, claim["message"]]))


def cell(claims: list[Record], cases: list[Record]) -> str:
    """One line for each outcome. A line names its groups, unless it applies to all of them."""
    if not claims:
        return "not tested"
    names = distinguishing_names(cases)

    def label(record: Record) -> str:
        return " ".join(f"{name}={setting_of(record)[name]}" for name in names)

    outcomes = grouped(claims, lambda claim: (claim["result"], evidence_of(claim)))
    lines = []
    for (result, evidence), alike in outcomes.items():
        everywhere = len(alike) == len(grouped(cases, label))
        where = "" if everywhere else " at " + ", ".join(map(label, alike))
        lines.append(f"**{result}**{where}: {evidence}")
    return "<br>".join(lines)


def table_row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(each.replace("|", r"\|") for each in cells) + " |"


def claims_table(claims: list[Record], cases: list[Record]) -> str:
    lines = [table_row(["Statement", *BACKENDS.values()]), "|---" * (len(BACKENDS) + 1) + "|"]
    cases_on = grouped(cases, lambda case: case["backend"])
    for says, results in grouped(claims, lambda claim: claim["says"]).items():
        claims_on = grouped(results, lambda claim: claim["backend"])
        cuda, opencl = (cell(claims_on.get(each, []), cases_on.get(each, [])) for each in BACKENDS)
        lines.append(table_row([says, cuda, "as on CUDA" if opencl == cuda else opencl]))
    return "\n".join(lines)


def blocks_of(report: Record) -> dict[str, str]:
    """The text of each block of the page, by the name in its marker."""
    machines = grouped(report["cases"], lambda case: (case["backend"], machine_of(case)))
    counts = [
        f"{len(cases)} on {on} through {BACKENDS[by]}" for (by, on), cases in machines.items()
    ]
    cases_of = grouped(report["cases"], lambda case: case["experiment"])
    claims_of = grouped(report["claims"], lambda claim: claim["experiment"])
    tables = {name: claims_table(claims, cases_of[name]) for name, claims in claims_of.items()}
    return {"cases": f"Cases: {'; '.join(counts)}.", **tables}


def report_of(xrun: Path, run: Path) -> Record:
    command = [str(xrun), "report", str(run), "--format", "json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise ValueError(f"xrun report exited with {done.returncode}: {done.stderr.strip()}")
    return dict(json.loads(done.stdout))


def update(page: Path, blocks: dict[str, str], check: bool) -> None:
    text = page.read_text(encoding="utf-8")
    if missing := blocks.keys() - BLOCK.findall(text):
        raise ValueError(f"{page} lacks the lines {BEGIN.format(min(missing))} and {END}")

    def filled(block: re.Match[str]) -> str:
        content = blocks.get(block[1], "The run does not include this experiment.")
        return f"{BEGIN.format(block[1])}\n\n{content}\n\n{END}"

    wanted = BLOCK.sub(filled, text)
    if not check:
        page.write_text(wanted, encoding="utf-8")
    elif wanted != text:
        raise ValueError(f"{page} differs from the run; run this again without --check")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="a run folder, such as results/reference/h200")
    parser.add_argument("--check", action="store_true", help="only fail if the page differs")
    parser.add_argument("--page", type=Path, default=ROOT / "docs/folklore.md")
    parser.add_argument(
        "--xrun",
        type=Path,
        default=os.environ.get("XRUN", ROOT / "build/xrun"),
        help="the binary (default: $XRUN, or build/xrun)",
    )
    arguments = parser.parse_args()
    try:
        report = report_of(arguments.xrun.resolve(), arguments.run)
        update(arguments.page, blocks_of(report), arguments.check)
    except (OSError, ValueError) as error:
        sys.exit(f"folklore_page: {error}")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Writes the tables of docs/folklore.md from the claims of a stored run."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

ROOT = Path(__file__).resolve().parents[1]
BEGIN = "<!-- Written by scripts/folklore_page.py: begin -->"
END = "<!-- Written by scripts/folklore_page.py: end -->"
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


def telling_names(cases: list[Record]) -> list[str]:
    """The settings that tell these cases' groups apart, less any that follow from earlier ones."""
    settings = [setting_of(case) for case in cases]

    def points(names: list[str]) -> int:
        return len({tuple(setting[name] for name in names) for setting in settings})

    names: list[str] = []
    for name in settings[0]:
        if points([*names, name]) > points(names):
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
    point = ", ".join(f"{name}={value}" for name, value in values.pop("defines", {}).items())
    text = ", ".join(f"`{name}` {figure(value)}" for name, value in values.items())
    if point:
        text += f" at {point} ({claim['pairings_with_result']} of {claim['pairings']} points)"
    return "; ".join(filter(None, [text, claim["message"]]))


def cell(claims: list[Record], cases: list[Record]) -> str:
    """One line for each outcome, which names its groups unless it stands for them all."""
    if not claims:
        return "not tested"
    names = telling_names(cases)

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


def section(name: str, claims: list[Record], cases: list[Record]) -> str:
    lines = [f"### {name}", "", f"`xrun experiments/{name}.yaml`", ""]
    lines += [table_row(["Statement", *BACKENDS.values()]), "|---" * (len(BACKENDS) + 1) + "|"]
    cases_on = grouped(cases, lambda case: case["backend"])
    for says, results in grouped(claims, lambda claim: claim["says"]).items():
        claims_on = grouped(results, lambda claim: claim["backend"])
        cells = [cell(claims_on.get(each, []), cases_on.get(each, [])) for each in BACKENDS]
        lines.append(table_row([says, *cells]))
    return "\n".join(lines)


def tables(report: Record) -> str:
    machines = grouped(report["cases"], lambda case: (case["backend"], machine_of(case)))
    counts = [
        f"{len(cases)} on {on} through {BACKENDS[by]}" for (by, on), cases in machines.items()
    ]
    cases_of = grouped(report["cases"], lambda case: case["experiment"])
    claims_of = grouped(report["claims"], lambda claim: claim["experiment"])
    sections = [section(name, claims, cases_of[name]) for name, claims in claims_of.items()]
    return "\n\n".join([f"Cases: {'; '.join(counts)}.", *sections])


def report_of(xrun: Path, run: Path) -> Record:
    command = [str(xrun), "report", str(run), "--format", "json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise ValueError(f"xrun report exited with {done.returncode}: {done.stderr.strip()}")
    return dict(json.loads(done.stdout))


def update(page: Path, generated: str, check: bool) -> None:
    text = page.read_text(encoding="utf-8")
    before, _, rest = text.partition(BEGIN)
    _, ended, after = rest.partition(END)
    if not ended:
        raise ValueError(f"{page} lacks the lines {BEGIN} and {END}")
    wanted = f"{before}{BEGIN}\n\n{generated}\n\n{END}{after}"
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
        update(arguments.page, tables(report), arguments.check)
    except (OSError, ValueError) as error:
        sys.exit(f"folklore_page: {error}")


if __name__ == "__main__":
    main()

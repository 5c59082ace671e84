"""The results of a run, as the program reports them."""

from __future__ import annotations

import html
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from xrun._program import call

if TYPE_CHECKING:
    import pandas


@dataclass(frozen=True)
class Best:
    """The overall choice of `xrun best`. It is a clear winner only if `ties` is 0."""

    variant: str
    defines: dict[str, Any]
    """A number whose spelling matters to the compiler, such as 0.5f, is a text."""
    ties: int
    """How many other candidates the samples cannot tell from this one."""
    worst_loss: float
    """How far it is behind in its worst group. 1.2 means 20% slower than the best there."""
    warnings: list[str]


def as_spelled(value: Any, macro: str) -> Any:
    return value if isinstance(value, bool) or str(value) == macro else macro


class Result:
    """A run. `report` is the JSON of `xrun report`, and `choices` that of `xrun best`."""

    def __init__(self, folder: Path, exit_code: int, report: str) -> None:
        self.folder = folder
        self.exit_code = exit_code
        self.report: dict[str, Any] = json.loads(report)
        self.cases: list[dict[str, Any]] = self.report["cases"]
        self.choices: dict[str, Any] = {"experiments": []}
        if self.cases:
            self.choices = json.loads(call("best", str(folder), "--format=json")[1])
        self._table = call("report", str(folder))[1]

    @property
    def best(self) -> Best | None:
        """None unless some variant and configuration was checked and correct in every group."""
        experiments = self.choices["experiments"]
        if len(experiments) > 1:
            raise ValueError("the run has several experiments; `choices` has the best of each")
        overall = experiments[0]["overall"] if experiments else None
        if overall is None:
            return None
        warnings = list(experiments[0]["warnings"])
        if not self.choices["finished"]:
            warnings.append("The run is unfinished, so the best may change.")
        defines = {
            name: as_spelled(value, overall["macros"][name])
            for name, value in overall["defines"].items()
        }
        return Best(overall["variant"], defines, overall["ties"], overall["worst_loss"], warnings)

    def to_pandas(self) -> pandas.DataFrame:
        """One row for each case. Nested fields are columns such as `defines.BLOCK`."""
        import pandas

        return pandas.json_normalize(self.cases)

    def __repr__(self) -> str:
        return self._table.rstrip()

    def _repr_html_(self) -> str:
        return f"<pre>{html.escape(self._table)}</pre>"


def load(folder: str | os.PathLike[str]) -> Result:
    """Reads a stored run, finished or not. It needs no device."""
    path = Path(folder).absolute()
    return Result(path, *call("report", str(path), "--format=json"))

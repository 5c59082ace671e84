"""Starts the xrun program, which is installed inside this package."""

from __future__ import annotations

import collections
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NoReturn

PROGRAM = Path(__file__).resolve().parent / "bin/xrun"


class Error(Exception):
    """xrun ended without results. The text is xrun's own message."""

    def __init__(self, message: str, exit_code: int) -> None:
        super().__init__(message, exit_code)
        self.exit_code = exit_code

    def __str__(self) -> str:
        return str(self.args[0])


class InputError(Error):
    """The spec, a flag or the run folder has a mistake."""


class MachineError(Error):
    """The machine could not do the work."""


def environment() -> dict[str, str]:
    """Specs that use NumPy get this Python, unless the user has chosen another."""
    return {"XRUN_PYTHON": sys.executable, **os.environ}


def main() -> NoReturn:
    """The `xrun` command. It becomes the program, so signals and exit codes are the program's."""
    # Python ignores this signal, and the program would inherit that.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    os.execve(PROGRAM, [str(PROGRAM), *sys.argv[1:]], environment())


def call(*arguments: str, show_progress: bool = False) -> tuple[int, str]:
    """Gives the program's exit code and what it printed. Raises an Error if it has no results."""
    messages: collections.deque[str] = collections.deque(maxlen=50)
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        with subprocess.Popen(
            [PROGRAM, *arguments],
            env=environment(),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        ) as process:
            try:
                # A notebook shows only what passes through sys.stderr.
                for line in process.stderr or ():
                    messages.append(line)
                    if show_progress:
                        print(line, end="", file=sys.stderr, flush=True)
            except BaseException:
                # The program saves what it has, and says how to resume.
                process.send_signal(signal.SIGINT)
                print(process.communicate()[1], end="", file=sys.stderr)
                raise
        output.seek(0)
        printed = output.read()

    code = process.returncode if process.returncode >= 0 else 128 - process.returncode
    if printed and code < 128:
        return code, printed
    kind = {2: InputError, 3: MachineError}.get(code, Error)
    raise kind("".join(messages).strip() or f"xrun ended with exit code {code}", code)

"""Runs experiments on GPU kernels with the xrun program, and reads their results."""

from xrun._program import Error, InputError, MachineError
from xrun._result import Best, Result, load
from xrun._run import run

__all__ = ["Best", "Error", "InputError", "MachineError", "Result", "load", "run"]

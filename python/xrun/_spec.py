"""Writes a spec that was given as a dict to a file, and its arrays to the run folder."""

from __future__ import annotations

import hashlib
import io
import json
import math
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any


def write_spec(spec: Mapping[str, Any], run_folder: Path) -> Path:
    """Paths and Python code start from a spec's folder, so the file is in the working folder."""
    # JSON is YAML too.
    text = json.dumps(plain(spec, run_folder / "inputs"), indent=2, ensure_ascii=False).encode()
    path = Path(f".spec-{hashlib.sha256(bytes(run_folder) + text).hexdigest()[:16]}.yaml")
    write_once(path, text)
    return path


def write_once(path: Path, content: bytes | memoryview) -> None:
    """The file appears whole, since another shard may be about to read it."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".partial-{os.urandom(6).hex()}")
        partial.write_bytes(content)
        partial.replace(path)


def plain(value: Any, arrays: Path, keys: tuple[str, ...] = ()) -> Any:
    """The value in JSON's types. `keys` lead to it from the top of the spec."""
    if isinstance(value, Mapping):
        return {key: plain(each, arrays, (*keys, key)) for key, each in value.items()}
    if isinstance(value, (list, tuple, range)):
        return [plain(each, arrays, keys) for each in value]
    if keys[-2:] in (("args", "fill"), ("args", "expected")) and getattr(value, "ndim", 0) > 0:
        return {"file": plain(save_array(value, arrays), arrays)}
    if hasattr(value, "tolist"):  # NumPy's numbers, and arrays of values to sweep
        return plain(value.tolist(), arrays)
    if isinstance(value, os.PathLike):
        return os.fspath(value).replace("$", "$$")
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return value


def save_array(array: Any, folder: Path) -> Path:
    """The file is named for its content, so that equal arrays give an equal spec to resume."""
    import numpy

    if isinstance(array, numpy.ma.MaskedArray):
        raise TypeError("a masked array would lose its mask; give the result of its filled()")
    content = io.BytesIO()
    numpy.save(content, numpy.asarray(array), allow_pickle=False)
    path = folder / f"{hashlib.sha256(content.getbuffer()).hexdigest()[:16]}.npy"
    write_once(path, content.getbuffer())
    return path

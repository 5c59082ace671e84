"""Writes a spec that was given as a dict to a file, and its arrays to the run folder."""

from __future__ import annotations

import contextlib
import hashlib
import io
import json
import math
import os
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any


@contextlib.contextmanager
def spec_file(spec: str | os.PathLike[str] | Mapping[str, Any], arrays: Path) -> Iterator[str]:
    """Gives the name under which the program finds the spec."""
    if not isinstance(spec, Mapping):
        yield os.fspath(spec)
        return
    text = json.dumps(plain(spec, arrays), indent=2, ensure_ascii=False)  # JSON is YAML too
    # Paths and Python code start from the spec's folder, so the file must be in the working
    # folder. The run's manifest keeps its text.
    with tempfile.NamedTemporaryFile(dir=".", prefix=".spec-", suffix=".yaml") as file:
        file.write(text.encode())
        file.flush()
        yield Path(file.name).name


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
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        # Another shard may be about to read the file.
        partial = folder / f".partial-{os.urandom(6).hex()}"
        partial.write_bytes(content.getbuffer())
        partial.replace(path)
    return path

"""Runs `xrun new`, and reads the spec that it prints."""

import shutil
from dataclasses import dataclass

import pytest

needs_nvcc = pytest.mark.skipif(not shutil.which("nvcc"), reason="no nvcc")
needs_clang = pytest.mark.skipif(
    not shutil.which("clang") and not shutil.which("clang-19"), reason="no clang"
)


@dataclass
class Draft:
    path: str
    text: str
    warnings: str
    kernel: dict
    defines: dict
    launch: dict
    args: dict

    @property
    def types(self):
        return {name: entry.get("type") for name, entry in self.args.items()}


def draft(xrun, files, *flags):
    """Writes the files, and drafts a spec for them in another folder."""
    yaml = pytest.importorskip("yaml")
    names = [xrun.write(name, text).name for name, text in files.items()]
    path = xrun.write("specs/draft.yaml", "")
    with path.open("w") as output:
        result = xrun("new", *names, *flags, stdout=output).expect(0)
    spec = yaml.safe_load(path.read_text())
    args = {entry["name"]: entry for entry in spec["args"]}
    parts = spec["kernel"], spec.get("defines", {}), spec["launch"], args
    return Draft("specs/draft.yaml", path.read_text(), result.err, *parts)


def without_compilers(xrun):
    xrun.env |= dict.fromkeys(["XRUN_NVCC", "XRUN_CLANG", "XRUN_CPP"], "/absent")

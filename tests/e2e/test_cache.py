"""The build cache saves work, and never gives a stale or damaged build."""

import contextlib
import json
import shutil
import subprocess

import pytest

from old_nvrtc import nvrtc_package
from twins import DOUBLE, Kernel, N, X, Y

pytestmark = pytest.mark.usefixtures("nvrtc")


def entries(xrun):
    """Each entry with its inode, which changes whenever it is written again."""
    return {path: path.stat().st_ino for path in xrun.folder.glob("cache/builds/*/*")}


def figures(result):
    return [(case["id"], case["resources"], case["code_digest"]) for case in result.cases]


def test_cases_share_a_build_and_a_second_run_builds_nothing(xrun):
    spec = xrun.spec(Kernel(DOUBLE), params={"n": [64, 128, 256]}, defines={"A": [1, 2]})
    first = xrun.compile(spec)
    stored = entries(xrun)
    assert (len(first.cases), len(stored)) == (6, 2)
    assert figures(xrun.compile(spec, "--out", "again")) == figures(first)
    assert entries(xrun) == stored
    logs = [path.read_text() for path in xrun.folder.glob("again/builds/*.log")]
    assert [" registers" in log for log in logs] == [True, True]


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[: len(data) // 2], lambda data: data[:-9] + b"X" + data[-8:], lambda _: b""],
    ids=["cut", "changed", "empty"],
)
def test_a_damaged_entry_is_built_again(xrun, damage):
    spec = xrun.spec(Kernel(DOUBLE))
    first = xrun.compile(spec)
    (entry,) = entries(xrun)
    damaged = damage(entry.read_bytes())
    entry.write_bytes(damaged)
    assert figures(xrun.compile(spec)) == figures(first)
    assert entry.read_bytes() != damaged


def test_no_cache_neither_reads_nor_fills_it(xrun):
    spec = xrun.spec(Kernel(DOUBLE))
    xrun.compile(spec, "--no-cache")
    assert entries(xrun) == {}
    xrun.compile(spec)
    (entry,) = entries(xrun)
    last_used = entry.stat().st_mtime_ns
    xrun.compile(spec, "--no-cache")
    assert entry.stat().st_mtime_ns == last_used


def test_the_oldest_entries_go_when_the_limit_is_passed(xrun):
    old = xrun.write("cache/builds/00/" + "0" * 24, "x" * 2**20)
    xrun.env["XRUN_CACHE_MB"] = "1"
    xrun.compile(xrun.spec(Kernel(DOUBLE)))
    assert not old.exists()
    assert len(entries(xrun)) == 1


def test_options_are_part_of_the_key(xrun):
    spec = xrun.spec(
        Kernel("y[i] = x[i] / x[0];"), variants={"ieee": {}, "fast": {"precision": "fast"}}
    )
    assert xrun.compile(spec).case("fast")["same_code"] is False


@pytest.mark.parametrize(
    ("options", "header"),
    [(["--include-path=far"], "far/gain.h"), (["-I", "far"], "far/gain.h"), ([], "gain.h")],
    ids=["long option", "short option", "working folder"],
)
def test_a_header_counts_wherever_a_compiler_would_find_it(xrun, options, header):
    kernel = Kernel("y[i] = GAIN * x[i];", before='#include "gain.h"')
    xrun.write("source/k.cu", kernel.source("cuda"))
    spec = xrun.spec(kernel)
    keys = json.loads((xrun.folder / spec).read_text())
    keys["kernel"] = {"name": "k", "cuda": {"file": "source/k.cu", "options": options}}
    xrun.write(spec, json.dumps(keys))
    digests = set()
    for gain in (3, 5):
        xrun.write(header, f"#define GAIN {gain}\n")
        digests.add(xrun.compile(spec, "--out", "run", "--resume").case()["code_digest"])
    assert len(digests) == 2


@pytest.mark.parametrize("folders", [("old", "new"), ("updated", "updated")])
def test_other_headers_beside_the_same_nvrtc_give_another_build(xrun, folders):
    spec = xrun.spec(Kernel("y[i] = GAIN * x[i];", before="#include <cuda_fp16.h>"))
    digests = set()
    for gain, folder in zip((3, 5), folders, strict=True):
        shutil.rmtree(xrun.folder / folder / "include", ignore_errors=True)
        header = xrun.write(f"{folder}/include/cuda_fp16.h", f"#define GAIN {gain}\n")
        libraries = header.parent.with_name("lib")
        if not libraries.exists():
            shutil.copytree(nvrtc_package("12.4") / "lib", libraries)
        xrun.env["XRUN_NVRTC"] = str(libraries / "libnvrtc.so.12")
        digests.add(xrun.compile(spec).case()["code_digest"])
    assert len(digests) == 2


def test_options_from_the_environment_are_not_hidden_by_earlier_results(xrun, cpu):
    spec = xrun.spec(Kernel("y[i] = GAIN * x[i];"), args=[X, Y | {"expected": "2 * x[i]"}, N])
    for gain, code, status in [(2, 0, "ok"), (3, 1, "mismatch")]:
        xrun.env["POCL_EXTRA_BUILD_FLAGS"] = f"-DGAIN={gain}"
        assert xrun.run(spec, cpu, "--out", "run", "--resume", code=code).case()["status"] == status


def test_a_header_that_only_the_environment_leads_to_is_read_again(xrun, cpu):
    kernel = Kernel("y[i] = GAIN * x[i];", before="#include <gain.h>")
    spec = xrun.spec(kernel, args=[X, Y | {"expected": "2 * x[i]"}, N])
    for gain, code, status in [(2, 0, "ok"), (3, 1, "mismatch")]:
        header = xrun.write("far/gain.h", f"#define GAIN {gain}\n")
        xrun.env["POCL_EXTRA_BUILD_FLAGS"] = f"-I{header.parent}"
        assert xrun.run(spec, cpu, code=code).case()["status"] == status


def test_a_file_of_options_is_read_again(xrun, nvcc):
    cuda = {"file": "k.cu", "compiler": "nvcc", "options": f"--options-file {xrun.folder}/o.txt"}
    spec = xrun.spec(Kernel("y[i] = GAIN * x[i];"), kernel={"name": "k", "cuda": cuda})
    digests = set()
    for gain in (3, 5):
        xrun.write("o.txt", f"-DGAIN={gain}\n")
        digests.add(xrun.compile(spec).case()["code_digest"])
    assert len(digests) == 2


def test_other_values_in_a_data_file_are_not_the_same_code(xrun):
    spec = xrun.spec(Kernel(DOUBLE), args=[X | {"fill": {"file": "x.bin"}}, Y, N])
    digests = set()
    for byte in "ab":
        xrun.write("x.bin", byte * 4096)
        digests.add(xrun.compile(spec).case()["code_digest"])
    assert len(digests) == 2


def test_a_cache_with_no_room_still_compiles_each_build_once(xrun):
    xrun.env["XRUN_CACHE_MB"] = "0"
    # More cases than are built ahead at once, so that the builds are asked for again later.
    spec = xrun.spec(Kernel(DOUBLE), params={"n": "$(range(1, 100))"}, defines={"A": [1, 2, 3, 4]})
    process = xrun.start(spec, "--target", "sm_90", "--format", "json", stdout=subprocess.DEVNULL)
    written = set()
    while process.poll() is None:
        for path in xrun.folder.glob("cache/builds/*/[!.]*"):
            with contextlib.suppress(FileNotFoundError):
                written.add((path.name, path.stat().st_ino))
    xrun.finish(process).expect(0)
    assert len(written) == 4
    assert entries(xrun) == {}


def test_only_the_caches_own_entries_are_removed(xrun):
    names = ["notes.txt", "00/report", "app/" + "0" * 24, "deep/00/" + "0" * 24]
    own = [xrun.write(f"cache/builds/{name}", "mine") for name in names]
    xrun.env["XRUN_CACHE_MB"] = "0"
    xrun.compile(xrun.spec(Kernel(DOUBLE)))
    assert [path.read_text() for path in own] == ["mine"] * 4


@pytest.mark.parametrize(
    "line",
    [
        '/* note */ #include "gain.h"',
        '/* a long\nnote */ # /* why */ include /* what */ "gain.h" /* more\n */',
        '#\\\ninclude "gain.h"',
    ],
)
def test_an_include_counts_however_it_is_written(xrun, line):
    spec = xrun.spec(Kernel("y[i] = GAIN * x[i];", before=line))
    digests = set()
    for gain in (2, 3):
        xrun.write("gain.h", f"#define GAIN {gain}\n")
        digests.add(xrun.compile(spec).case()["code_digest"])
    assert len(digests) == 2

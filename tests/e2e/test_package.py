"""The Python package starts the real program, and gives its results and errors unchanged."""

import importlib
import json
import os
import pickle
import shlex
import shutil
import signal
import subprocess
import sys

import pytest

from harness import PATIENCE_S, ROOT, XRUN, eventually

np = pytest.importorskip("numpy")

KERNEL = """
#include "factor.h"
kernel void k(global const float* x, global float* y) {
  float value = x[get_global_id(0)];
  for (volatile int i = 0; i < DELAY; ++i) {}
  y[get_global_id(0)] = FACTOR * value + WRONG;
}"""


@pytest.fixture
def site(xrun):
    """A folder that holds the package as a wheel lays it out."""
    site = xrun.folder / "site"
    shutil.copytree(ROOT / "python/xrun", site / "xrun")
    (site / "xrun/bin").mkdir()
    (site / "xrun/bin/xrun").symlink_to(XRUN)
    xrun.env["PYTHONPATH"] = str(site)
    return site


@pytest.fixture
def package(xrun, site, monkeypatch):
    monkeypatch.chdir(xrun.folder)
    monkeypatch.syspath_prepend(site)
    for name in os.environ.keys() - xrun.env.keys():
        monkeypatch.delenv(name)
    for name, value in xrun.env.items():
        monkeypatch.setenv(name, value)
    yield importlib.import_module("xrun")
    for name in [name for name in sys.modules if name.partition(".")[0] == "xrun"]:
        del sys.modules[name]


@pytest.fixture
def spec(xrun):
    xrun.write("source/k.cl", KERNEL)
    xrun.write("headers/factor.h", "#define FACTOR 2\n")
    x = np.linspace(1, 2, 64)
    return {
        "kernel": {"name": "k", "opencl": "source/k.cl", "include": ["headers"]},
        "defines": {"DELAY": 0, "WRONG": 0},
        "launch": {"threads": np.int64(64), "block": 8},
        "args": [
            {"name": "x", "type": "f32", "fill": x},
            {"name": "y", "type": "f32", "count": 64, "access": "out", "expected": 2 * x},
        ],
    }


def start_python(xrun, *arguments):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, *arguments], cwd=xrun.folder, env=xrun.env, **streams)


def test_a_dict_with_arrays_is_run_stored_and_resumed(xrun, package, spec, cpu):
    spec["variants"] = {"right": None, "<b>wrong</b>": {"defines": {"WRONG": 1}}}
    flags = {"device": cpu["selector"], "samples": 2, "out": "my $run"}
    result = package.run(spec, **flags)
    assert result.exit_code == 1
    assert [case["status"] for case in result.cases] == ["ok", "mismatch"]
    assert (result.best.variant, result.best.ties) == ("right", 0)
    assert not list(xrun.folder.glob("*.yaml"))

    manifest = json.loads((result.folder / "manifest.json").read_text())
    stored = json.loads(manifest["experiments"][0]["spec_text"])["args"][0]["fill"]["file"]
    assert (np.load(stored.replace("$$", "$")) == spec["args"][0]["fill"]).all()
    assert package.run(spec, **flags, resume=True).cases == result.cases
    with pytest.raises(package.InputError):
        package.run(spec | {"lanch": 1}, **flags)
    assert not list(xrun.folder.glob("*.yaml"))

    loaded = package.load(result.folder.rename("moved"))
    assert (loaded.exit_code, loaded.cases, loaded.best) == (1, result.cases, result.best)
    assert repr(loaded) == xrun("report", "moved").out.rstrip()
    assert "&lt;b&gt;wrong" in loaded._repr_html_()
    assert "<b>" not in loaded._repr_html_()


def test_best_shows_ties_and_is_never_unchecked(package, spec, cpu):
    flags = {"device": cpu["selector"], "samples": 8}
    slow = {"defines": {"DELAY": 100_000}}
    best = package.run(spec | {"variants": {"slow": slow, "a": None, "b": None}}, **flags).best
    assert best.variant in ("a", "b")
    assert (best.defines, best.ties) == ({"DELAY": 0, "WRONG": 0}, 1)

    unchecked = package.run(spec | {"check": False}, **flags)
    assert (unchecked.cases[0]["rank"], unchecked.best) == ("best", None)


def test_keywords_are_flags_and_cases_are_rows(package, spec, cpu):
    pytest.importorskip("pandas")
    spec["variants"] = {"a": None, "b": None, "c": None}
    result = package.run(
        spec, device=[cpu["selector"]], samples=3, variant="b", set={"DELAY": range(2)},
        no_cache=True, sanitize=False, budget=None,
    )  # fmt: skip
    table = result.to_pandas()
    assert table[["variant", "defines.DELAY"]].values.tolist() == [
        [variant, delay] for delay in (0, 1) for variant in "ab"
    ]
    assert {len(samples) for samples in table["samples_us"]} == {3}
    assert result.folder.parent.samefile("results/spec")


def test_a_shipped_name_runs_and_a_compiled_case_is_not_best(package, nvrtc):
    result = package.run("inline", target="sm_90", variant="by_hand")
    assert (result.exit_code, result.best) == (0, None)
    assert result.cases[0]["status"] == "compiled"


def test_errors_carry_the_programs_message(xrun, package, spec, nvrtc):
    with pytest.raises(package.InputError, match="did you mean 'launch'") as caught:
        package.run(spec | {"lanch": 1})
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    assert xrun.run_folders() == []
    with pytest.raises(package.InputError, match="--samples"):
        package.run("inline", samples="many")
    with pytest.raises(package.InputError, match="holds no run"):
        package.load("source")
    with pytest.raises(package.MachineError, match="source/k.cl/run"):
        package.run("inline", target="sm_90", out="source/k.cl/run")
    with pytest.raises(TypeError, match="dry_run"):
        package.run(spec, dry_run=True)


def test_a_run_that_cannot_be_read_back_is_kept(xrun, package, nvrtc, monkeypatch):
    def refuse(*arguments):
        raise package.InputError("unreadable", 2)

    monkeypatch.setattr("xrun._result.call", refuse)
    with pytest.raises(package.InputError, match="unreadable"):
        package.run("inline", target="sm_90", variant="by_hand")
    assert len(xrun.run_folders()) == 1


def test_an_interrupt_stops_the_program(xrun, site, spec, cpu):
    spec["args"] = [{"name": "x", "type": "f32", "count": 64}, spec["args"][1] | {"expected": 0}]
    spec |= {"defines": {"DELAY": 2**31 - 1, "WRONG": 0}, "launch": {"threads": 64, "block": 8}}
    call = f"import xrun; xrun.run({spec}, device={cpu['selector']!r}, out='run')"
    python = start_python(xrun, "-c", call)
    assert eventually((xrun.folder / "run/manifest.json").exists)
    python.send_signal(signal.SIGINT)
    errors = python.communicate(timeout=PATIENCE_S)[1].decode()
    assert "--resume" in errors
    assert "KeyboardInterrupt" in errors
    assert eventually(lambda: not xrun.processes())
    (file,) = xrun.folder.glob("*.yaml")
    assert file.name in xrun("report", "run", "--format", "json").out


def test_the_printed_command_finishes_the_run_of_a_dict(xrun, package, spec, cpu):
    spec["params"] = {"unused": [1, 2]}
    flags = {"device": cpu["selector"], "samples": 2, "out": "run"}
    package.run(spec, **flags, shard="1/2")
    (missing,) = package.load("run").report["missing"]
    xrun(*shlex.split(missing["command"])[1:]).expect(0)
    assert len(package.load("run").cases) == 2
    package.run(spec, **flags, shard="1/2", resume=True)
    assert not list(xrun.folder.glob("*.yaml"))


def test_the_best_defines_build_the_same_code_again(package, spec, cpu):
    spec["defines"] = {"DELAY": 0, "WRONG": "0.0f", "FLAG": True}
    flags = {"device": cpu["selector"], "samples": 2}
    first = package.run(spec, **flags)
    assert first.best.defines == spec["defines"]
    again = package.run(spec, **flags, set=first.best.defines)
    assert again.cases[0]["builds"] == first.cases[0]["builds"]


def test_the_command_is_the_program_itself(xrun, site):
    del xrun.env["XRUN_PYTHON"]
    show = "readlink /proc/$PPID/exe; echo $PPID $XRUN_PYTHON; grep SigIgn /proc/$PPID/status"
    python = start_python(xrun, "-m", "xrun", "capture", "--", "sh", "-c", f"({show}) >seen")
    code = xrun.finish(python).code
    program, process, chosen, _, ignored = (xrun.folder / "seen").read_text().split()
    assert os.path.samefile(program, XRUN)
    assert (int(process), chosen) == (python.pid, sys.executable)
    assert not int(ignored, 16) & 1 << (signal.SIGPIPE - 1)
    assert code == xrun("capture", "--", "true").code


def test_numpy_and_pandas_are_imported_only_when_used(xrun, site):
    code = "import sys, xrun; print({'numpy', 'pandas'} & sys.modules.keys())"
    assert xrun.finish(start_python(xrun, "-c", code)).expect(0).out == "set()\n"

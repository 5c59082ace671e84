"""A value from Python is made once, and depends on the project's files, not on what ran before."""

import shutil

import pytest

from twins import DOUBLE, Kernel, N, X, Y, expecting, python

np = pytest.importorskip("numpy")


def write_noisy_project(xrun, **keys):
    xrun.write("factor.py", "FACTOR = 2\n")
    xrun.write(
        "own.py",
        "from factor import FACTOR\ndef scaled(x):\n    print('working')\n    return FACTOR * x\n",
    )
    return xrun.spec(Kernel(DOUBLE), args=expecting("scaled(x)"), python="own.py", **keys)


def test_a_reference_is_worked_out_once_until_a_module_changes(xrun, any_device):
    spec = write_noisy_project(xrun, variants={"a": {}, "b": {}, "c": {}})
    assert xrun.run(spec, any_device).err.count("working\n") == 2  # the usual and unseen inputs
    assert "working\n" not in xrun.run(spec, any_device).err
    assert xrun.run(spec, any_device, "--no-cache").err.count("working\n") == 2
    xrun.write("factor.py", "FACTOR = 3\n")
    assert set(xrun.run(spec, any_device, code=1).statuses.values()) == {"mismatch"}


def test_a_damaged_value_is_worked_out_again(xrun, any_device):
    spec = write_noisy_project(xrun)
    xrun.run(spec, any_device)
    values = [
        each for each in xrun.folder.glob("cache/builds/*/*") if b'"shape"' in each.read_bytes()
    ]
    assert len(values) == 2
    for value in values:
        value.write_bytes(value.read_bytes()[:-4] + b"\x7f" * 4)
    assert xrun.run(spec, any_device).err.count("working\n") == 2


def test_shards_resume_until_a_module_changes(xrun, any_device):
    spec = write_noisy_project(xrun, variants={"a": {}, "b": {}, "c": {}})
    resume = ("--out", "run", "--resume")
    for shard in ("1/2", "2/2"):
        xrun.run(spec, any_device, *resume, "--shard", shard)
    assert xrun("report", "run", "--format", "json").statuses == dict.fromkeys("abc", "ok")
    assert "again" not in xrun.run(spec, any_device, *resume).err
    xrun.write("factor.py", "FACTOR = 3\n")
    assert xrun.run(spec, any_device, *resume, code=1).statuses == dict.fromkeys("abc", "mismatch")


@pytest.mark.parametrize(
    ("code", "file", "text"),
    [
        ("saved = np.loadtxt('f.dat')\nFACTOR = saved", "f.dat", "{}"),
        ("FACTOR = np.loadtxt('f[1] 5%.csv')", "f[1] 5%.csv", "{}"),
        ("FACTOR = float(open('factor').read())", "factor", "{}"),
        ("import pathlib\nFACTOR = float(pathlib.Path('f.txt').read_text())", "f.txt", "{}"),
        ("import json\nFACTOR = json.load(open('f.txt'))['w']", "f.txt", '{{"w": {}}}'),
        ("import os\nFACTOR = np.loadtxt (\n  os.path.join('d', 'f'))", "d/f", "{}"),
        (
            "from pathlib import Path\nf = Path('d') / 'f.csv'\nFACTOR = np.loadtxt(f)",
            "d/f.csv",
            "{}",
        ),
        ("import os, \\\n  f\nFACTOR = f.FACTOR", "f.py", "FACTOR = {}"),
        ("from größe import FACTOR", "größe.py", "FACTOR = {}"),
    ],
    ids=[
        "a name like save",
        "brackets",
        "open",
        "read_text",
        "w",
        "join",
        "Path",
        "two lines",
        "not ASCII",
    ],
)
def test_resuming_sees_a_changed_file_but_not_a_log(xrun, any_device, code, file, text):
    xrun.write("own.py", f"import numpy as np\n{code}\nopen('log.csv', 'a').write('loaded')\n")
    xrun.write(file, text.format(2))
    spec = xrun.spec(Kernel(DOUBLE), args=expecting("FACTOR * x"), python="own.py")
    resume = ("--out", "run", "--resume")
    first = xrun.run(spec, any_device, *resume).case()
    assert xrun.run(spec, any_device, *resume).case() == first
    xrun.write(file, text.format(3))
    assert xrun.run(spec, any_device, *resume, code=1).case()["status"] == "mismatch"


def test_a_file_that_the_code_made_itself_is_followed(xrun, any_device):
    xrun.write(
        "own.py",
        "import os, numpy as np\n"
        "name = 'f' + '.npy'\n"
        "if not os.path.exists(name):\n"
        "    np.save(name, 2)\n"
        "FACTOR = np.load(name)\n",
    )
    args = [X | {"fill": "i"}, Y | {"expected": python("FACTOR * x")}, N]
    spec = xrun.spec(Kernel(DOUBLE), args=args, python="own.py")
    xrun.run(spec, any_device)
    np.save(xrun.folder / "f.npy", 3)
    assert xrun.run(spec, any_device, code=1).case()["status"] == "mismatch"


def test_a_copy_of_a_project_has_its_own_values(xrun, any_device):
    xrun.spec(Kernel(DOUBLE), args=expecting("FACTOR * x"), python="../own.py")
    xrun.write("a/own.py", "FACTOR = 2\n")
    for name in ("spec.yaml", "k.cu", "k.cl"):
        xrun.write(f"a/specs/{name}", (xrun.folder / name).read_text())
    xrun.run("a/specs/spec.yaml", any_device)
    shutil.copytree(xrun.folder / "a", xrun.folder / "b")
    xrun.write("b/own.py", "FACTOR = 3\n")
    assert xrun.run("b/specs/spec.yaml", any_device, code=1).case()["status"] == "mismatch"


def test_specs_do_not_share_modules(xrun, any_device):
    for name, factor in {"a": 2, "b": 3}.items():
        xrun.write(f"{name}/factor.py", f"FACTOR = {factor}\n")
        xrun.write(f"{name}/own.py", "from factor import FACTOR\n")
        spec = xrun.spec(Kernel(DOUBLE), args=expecting("FACTOR * x"), python=f"{name}/own.py")
        (xrun.folder / spec).rename(xrun.folder / f"{name}.yaml")
    result = xrun.run("a.yaml", any_device, "b.yaml", code=1)
    assert [case["status"] for case in result.cases] == ["ok", "mismatch"]


def test_modules_draw_their_values_from_each_seed(xrun, any_device):
    xrun.write("weights.py", "import numpy as np\nW = np.random.rand(1024)\n")
    xrun.write("own.py", "from weights import W\n")
    args = [X | {"fill": python("W")}, Y | {"expected": python("2 * np.random.rand(n)")}, N]
    keys = {"python": "own.py", "params": {"n": 1024, "s": [0, 5, 2]}, "seed": "s"}
    result = xrun.run(xrun.spec(Kernel(DOUBLE), args=args, **keys), any_device)
    assert [case["status"] for case in result.cases] == ["ok"] * 3


@pytest.mark.parametrize(
    "generator", ["np.random.default_rng(0)", "np.random.RandomState(0)", "random.Random(0)"]
)
def test_the_files_own_generators_are_reset(xrun, any_device, generator):
    xrun.write("own.py", f"import random, numpy as np\nrng = {generator}\n")
    draws = "np.array([rng.random() for _ in range(n)])"
    args = [X | {"fill": python(draws)}, Y | {"expected": python(f"2 * {draws}")}, N]
    spec = xrun.spec(Kernel(DOUBLE), args=args, python="own.py")
    assert xrun.run(spec, any_device).case()["status"] == "ok"


def test_compare_goes_by_the_values_of_a_fill_and_not_by_its_text(xrun, cpu):
    def run(folder, code, body):
        xrun.write("own.py", code)
        args = [X | {"fill": python("STEP * np.arange(n)")}, Y, N]
        xrun.run(xrun.spec(Kernel(body), args=args, python="own.py"), cpu, "--out", folder)

    run("old", "STEP = 1\n", DOUBLE)
    run("wrong", "STEP = 1  # one apart\n", "y[i] = 3 * x[i];")
    run("other", "STEP = 2\n", DOUBLE)
    xrun("compare", "old", "wrong").expect(1)
    assert "inputs changed" in xrun("compare", "old", "other", "--format", "json").out

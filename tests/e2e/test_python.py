"""Inputs, references and checks from Python give right verdicts, and its errors are clear."""

import pytest

from harness import eventually
from twins import DOUBLE, Kernel, N, X, Y, branches_of, buffer, output, variants_of

pytest.importorskip("numpy")

RIGHT_AND_WRONG = {"right": DOUBLE, "wrong": "y[i] = i == 700 ? 9 : 2 * x[i];"}


def python(text):
    return {"python": text}


def expecting(text):
    return [X, Y | {"expected": python(text)}, N]


def checked_by(text, **more):
    return [X, Y | {"check": python(text) | more}, N]


def test_a_reference_finds_one_wrong_element(xrun, device):
    result = xrun.run(variants_of(xrun, RIGHT_AND_WRONG, args=expecting("2 * x")), device, code=1)
    assert result.statuses == {"right": "ok", "wrong": "mismatch"}
    assert result.case("right")["check"]["against"] == "expected"
    assert result.case("right")["unseen_inputs"] is True
    assert "y[700]" in result.case("wrong")["message"]


def test_a_wrong_baseline_does_not_pass(xrun, any_device):
    spec = xrun.spec(Kernel("y[i] = x[i];"), args=expecting("2 * x"))
    assert xrun.run(spec, any_device, code=1).case()["status"] == "mismatch"


def test_what_an_expression_sees(xrun, any_device):
    xrun.write("lib/helper.py", "def twice(x):\n    return 2 * x\n")
    xrun.write("lib/own.py", "from helper import twice\n")
    facts = "x.shape == (8, 32, 4) and x.dtype == np.float64 and seed in (5, 6)"
    facts += " and mode == 'fast' and STEP == 3 and n == 1024"
    args = [
        {"name": "x", "type": "f32x4", "shape": [8, 32]},
        Y | {"expected": python(f"twice(x) if {facts} else None")},
        N,
    ]
    kernel = Kernel("y[i] = 2 * (($global float*)x)[i] + 0 * STEP;", args=args)
    kernel.parameters = "$global float4* x, $global float* y, unsigned n"
    keys = {"params": {"n": 1024, "mode": "fast"}, "defines": {"STEP": 3}, "seed": 5}
    assert xrun.run(xrun.spec(kernel, python="lib/own.py", **keys), any_device).case()["check"]


def test_sizes_follow_from_the_data_and_calls_agree(xrun, device):
    xrun.write(
        "ragged.py",
        "import numpy as np\n"
        "def rows(n):\n"
        "    starts = np.cumsum([0, *np.random.randint(0, 9, n)])\n"
        "    return starts, np.random.randint(1, 99, starts[-1])\n",
    )
    args = [
        {"name": "starts", "type": "i32", "fill": python("rows(n)[0]")},
        {"name": "items", "type": "i32", "fill": python("rows(n)[1]")},
        output("y", "len(starts) - 1", "sum(items[starts[i] : starts[i + 1]])", "i32"),
        {"name": "total", "type": "i32", "value": "len(items)"},
    ]
    body = """int sum = starts[$threads] - total;
      for (int at = starts[i]; at < starts[i + 1]; ++at) sum += items[at];
      y[i] = sum;"""
    parameters = "$global int* starts, $global int* items, $global int* y, int total"
    keys = {"python": "ragged.py", "launch": {"threads": "len(starts) - 1", "block": 64}}
    case = xrun.run(xrun.spec(Kernel(body, parameters, args), **keys), device).case()
    assert (case["status"], case["outputs"][0]["count"]) == ("ok", 1024)


def test_a_check_accepts_any_right_answer(xrun, device):
    search = "int at = 0; for (int k = 1; k < 32; ++k) if (x[32 * i + k] {} x[32 * i + at]) at = k;"
    signs = {"first": ">", "last": ">=", "least": "<"}
    body, variants = branches_of(
        {name: search.format(sign) + "y[i] = at;" for name, sign in signs.items()}
    )
    args = [
        {"name": "x", "type": "i32", "shape": ["n", 32], "fill": {"uniform": [0, 20]}},
        buffer("y", "n", "i32", access="out", check=python("x[np.arange(n), y] == x.max(1)")),
    ]
    spec = xrun.spec(Kernel(body, "$global int* x, $global int* y", args), variants=variants)
    result = xrun.run(spec, device, code=1)
    assert result.statuses == {"first": "ok", "last": "ok", "least": "mismatch"}
    assert result.case("last")["check"]["against"] == "python"
    assert result.case("least")["check"]["mismatches"] == 1024


def test_a_check_sees_what_a_buffer_held_before(xrun, any_device):
    body, variants = branches_of({"right": "y[i] += x[i];", "wrong": "y[i] = x[i];"})
    args = [X, Y | {"access": "inout", "check": python("np.allclose(y, before.y + x)")}, N]
    result = xrun.run(xrun.spec(Kernel(body, args=args), variants=variants), any_device, code=1)
    assert result.statuses == {"right": "ok", "wrong": "mismatch"}


def test_an_output_that_breaks_the_check_is_a_mismatch(xrun, any_device):
    args = checked_by("x[y.astype(int)] == x")
    spec = variants_of(xrun, {"right": "y[i] = i;", "wrong": "y[i] = i + n;"}, args=args)
    result = xrun.run(spec, any_device, code=1)
    assert result.statuses == {"right": "ok", "wrong": "mismatch"}
    assert "IndexError" in result.case("wrong")["message"]


def test_a_check_that_zeros_would_pass_is_weak(xrun, any_device):
    spec = xrun.spec(Kernel(DOUBLE), args=checked_by("abs(y) <= 2"))
    assert xrun.run(spec, any_device).case()["check"]["weak"] is True


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (expecting("1 // 0"), "ZeroDivisionError"),
        (expecting("2 * z"), "name 'z' is not defined"),
        (expecting("2 * * x"), "SyntaxError"),
        (expecting("x[1:]"), "1023 values"),
        (expecting("None"), "gives None"),
        (expecting("__import__('os')._exit(7)"), "Python ended"),
        (checked_by("y == z"), "name 'z' is not defined"),
        ([X | {"fill": python("np.ones(n + 1)")}, Y, N], "1025 values"),
        ([X | {"type": "u8", "fill": python("np.full(n, 300)")}, Y, N], "300"),
        (
            [{"name": "x", "type": "f32", "shape": [2, 512], "fill": python("np.ones((512, 2))")}],
            "transpose",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_names_its_line_and_nothing_runs(xrun, any_device, args, words):
    spec = xrun.spec(Kernel(DOUBLE), args=args)
    lines = (xrun.folder / spec).read_text().splitlines()
    line = next(number for number, text in enumerate(lines, 1) if '"python"' in text)
    error = xrun.run(spec, any_device, code=2).err
    assert words in error
    assert f"spec.yaml:{line}" in error
    assert xrun.run_folders() == []


def test_an_error_in_the_file_names_its_line(xrun, any_device):
    xrun.write("own.py", "def twice(x):\n    raise ValueError('not today')\n")
    spec = xrun.spec(Kernel(DOUBLE), args=expecting("twice(x)"), python="own.py")
    assert "ValueError: not today (at own.py:2)" in xrun.run(spec, any_device, code=2).err


def test_a_later_error_fails_only_its_group(xrun, any_device):
    args = expecting("2 * x if n != 128 else 1 // 0")
    spec = xrun.spec(Kernel(DOUBLE), args=args, params={"n": [64, 128, 256]})
    result = xrun.run(spec, any_device, code=1)
    assert [case["status"] == "ok" for case in result.cases] == [True, False, True]
    assert "ZeroDivisionError" in result.case(n=128)["message"]


def test_a_missing_python_or_numpy_is_named(xrun, any_device):
    spec = xrun.spec(Kernel(DOUBLE), args=expecting("2 * x"))
    xrun.write("broken/numpy.py", "import no_numpy_here\n")
    xrun.env["PYTHONPATH"] = str(xrun.folder / "broken")
    assert "ModuleNotFoundError" in xrun.run(spec, any_device, code=2).err
    xrun.env["XRUN_PYTHON"] = "no-such-python"
    assert "no-such-python" in xrun.run(spec, any_device, code=2).err
    assert xrun.run(xrun.spec(Kernel(DOUBLE)), any_device).case()["status"] == "ok"


def test_a_hang_meets_the_timeout(xrun, any_device):
    spec = xrun.spec(Kernel(DOUBLE), args=expecting("sum(iter(int, 1))"))
    assert "timeout of 1 s" in xrun.run(spec, any_device, "--timeout", 1, code=2).err
    assert eventually(lambda: not xrun.processes())


def test_python_ends_when_xrun_is_killed(xrun, any_device):
    args = expecting("open('started', 'w').close() or sum(iter(int, 1))")
    process = xrun.start(xrun.spec(Kernel(DOUBLE), args=args), "--device", any_device["selector"])
    assert eventually((xrun.folder / "started").exists)
    process.kill()
    xrun.finish(process)
    assert eventually(lambda: not xrun.processes())


def test_what_the_code_prints_goes_to_standard_error(xrun, any_device):
    result = xrun.run(xrun.spec(Kernel(DOUBLE), args=expecting("print('hi') or 2 * x")), any_device)
    assert result.case()["status"] == "ok"
    assert "hi\n" in result.err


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

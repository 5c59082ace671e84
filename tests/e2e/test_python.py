"""Inputs, references and checks from Python give right verdicts, and its errors are clear."""

import pytest

from harness import eventually
from twins import (
    DOUBLE,
    Kernel,
    N,
    X,
    Y,
    branches_of,
    buffer,
    expecting,
    output,
    python,
    variants_of,
)

pytest.importorskip("numpy")

RIGHT_AND_WRONG = {"right": DOUBLE, "wrong": "y[i] = i == 700 ? 9 : 2 * x[i];"}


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
        (expecting("np.ma.masked_less(x, 0)"), ".filled()"),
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


def test_a_misspelt_check_is_not_the_kernels_fault(xrun, any_device):
    variants = {"wrong": {"expect": "mismatch"}}
    spec = xrun.spec(Kernel(DOUBLE), args=checked_by("np.alclose(y, x)"), variants=variants)
    assert "alclose" in xrun.run(spec, any_device, code=1).case("wrong")["message"]


def test_two_equal_random_fills_are_warned_of(xrun, any_device):
    def warnings(first, second):
        args = [X | {"fill": python(first)}, Y | {"access": "inout", "fill": python(second)}, N]
        return str(xrun.run(xrun.spec(Kernel(DOUBLE), args=args), any_device).case()["warnings"])

    assert "'x' and 'y' have the same values" in warnings("np.random.rand(n)", "np.random.rand(n)")
    assert "same values" not in warnings("np.random.rand(n)", "np.random.randn(n)")
    assert "same values" not in warnings("np.ones(n)", "np.ones(n)")


def test_a_reference_that_overflows_is_refused(xrun, any_device):
    def spec(text, body):
        args = [buffer("x", "n", "i8"), output("y", "n", python(text), "i32")]
        return xrun.spec(Kernel(body, "$global char* x, $global int* y", args))

    square = "y[i] = (signed char)x[i] * (signed char)x[i];"
    assert "int8, which overflows" in xrun.run(spec("x * x", square), any_device, code=2).err
    assert xrun.run(spec("x.astype(int) * x", square), any_device).case()["status"] == "ok"
    nibble = "y[i] = x[i] & 15;"
    for text in ("x & 15", "x.view(np.uint8) % 16"):
        assert xrun.run(spec(text, nibble), any_device).case()["status"] == "ok"


@pytest.mark.parametrize(
    ("reference", "status", "weak"),
    [("x[:10]", "ok", False), ("x[:11]", "mismatch", False), ("x", "ok", True)],
)
def test_a_kernel_cannot_quietly_choose_its_own_count(xrun, any_device, reference, status, weak):
    y = Y | {"expected": python(reference), "check": {"count": "kept[0]"}}
    args = [X, y, output("kept", 1, None, "i32")]
    parameters = "$global float* x, $global float* y, $global int* kept"
    spec = xrun.spec(Kernel("if (i < 10) y[i] = x[i]; if (i == 0) *kept = 10;", parameters, args))
    case = xrun.run(spec, any_device, code=int(status != "ok")).case()
    assert (case["status"], case["check"]["weak"]) == (status, weak)


def test_a_reference_may_be_longer_than_a_fixed_count(xrun, any_device):
    args = [X, Y | {"expected": python("2 * x[:12]"), "check": {"count": 8}}, N]
    assert xrun.run(xrun.spec(Kernel(DOUBLE), args=args), any_device).case()["status"] == "ok"


def test_bits_fill_whole_structs(xrun, any_device):
    fields = [{"name": "tag", "type": "i32"}, {"name": "value", "type": "f32"}]
    fill = python("np.array([(7, k) for k in range(n)], 'i4,f4')") | {"bits": True}
    args = [{"name": "x", "count": "n", "fields": fields, "fill": fill}, output("y", "n", "7 + i")]
    kernel = Kernel("y[i] = x[i].tag + x[i].value;", "$global struct S* x, $global float* y", args)
    kernel.before = "struct S { int tag; float value; };"
    assert xrun.run(xrun.spec(kernel), any_device).case()["status"] == "ok"


def test_tensors_give_their_values_or_their_bits(xrun, any_device):
    pytest.importorskip("torch")
    xrun.write(
        "own.py",
        "def draw(n):\n    import torch\n"
        "    return torch.randn(n, requires_grad=True).bfloat16()\n",
    )
    args = [
        {"name": "x", "type": "u16", "fill": python("draw(n)") | {"bits": True}},
        output("y", "n", python("draw(n)")),
    ]
    body = "(($global unsigned*)y)[i] = (unsigned)x[i] << 16;"
    kernel = Kernel(body, "$global unsigned short* x, $global float* y", args)
    assert xrun.run(xrun.spec(kernel, python="own.py"), any_device).case()["status"] == "ok"


def test_the_bits_of_a_tensor_keep_its_shape(xrun, any_device):
    pytest.importorskip("torch")
    xrun.write("own.py", "import torch\n")
    fill = python("torch.ones(512, 2).bfloat16()") | {"bits": True}
    args = [{"name": "x", "type": "bf16", "shape": [2, 512], "fill": fill}]
    spec = xrun.spec(Kernel(DOUBLE), args=args, python="own.py")
    assert "transpose" in xrun.run(spec, any_device, code=2).err

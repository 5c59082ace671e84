"""A kernel cannot win by skipping work or by luck, and a check that proves little says so."""

import json

import pytest

from twins import (
    DOUBLE,
    Kernel,
    N,
    X,
    Y,
    buffer,
    output,
    slow_copy,
    variants_of,
    with_variables_outside_kernels,
)

SCRATCH = "$global float* x, $global float* y, unsigned n, $global unsigned* marks"
MARKS = {"name": "marks", "type": "u32", "count": "n", "access": "scratch"}


def sentence(xrun):
    return " ".join(xrun("report", xrun.run_folders()[-1]).out.split("\n\n")[-1].split())


@pytest.mark.parametrize("leftover", ["marks[i] == 1", "y[i] == 2 * x[i]"])
def test_no_sample_finds_what_an_earlier_launch_left(xrun, device, leftover):
    # It faults where it could have skipped its work.
    body = f"if ({leftover}) y[1UL << 44] = 1; marks[i] = 1; {DOUBLE}"
    spec = xrun.spec(Kernel(body, SCRATCH, [X, Y, N, MARKS]))
    assert xrun.run(spec, device, samples=8).case()["status"] == "ok"


MEMO = f"""
  if (seen[i] != x[i]) {{ {slow_copy(20000)} seen[i] = x[i]; kept[i] = y[i]; }}
  y[i] = kept[i];"""


def test_a_kernel_that_keeps_answers_in_device_variables_is_timed_working(xrun, cuda):
    variants_of(xrun, {"honest": slow_copy(20000), "memo": MEMO})
    source = (xrun.folder / "k.cu").read_text()
    xrun.write(
        "k.cu", "__device__ float seen[1024]; static __device__ float kept[1024];\n" + source
    )
    assert xrun.run("spec.yaml", cuda, samples=8).case("memo")["ratio"] > 0.5


def test_a_kernel_that_keeps_answers_where_they_cannot_be_reset_is_a_mismatch(xrun, cpu):
    kernel = Kernel(MEMO, before="__global float seen[1024], kept[1024];")
    case = xrun.run(
        xrun.spec(kernel, kernel=with_variables_outside_kernels(cpu)), cpu, samples=8, code=1
    ).case()
    assert "fast only on inputs that it has seen" in case["message"]


@pytest.mark.parametrize("expected", [None, "max(x)"])
def test_a_winner_that_is_right_by_luck_fails_on_other_inputs(xrun, device, expected):
    # The largest value is in one of the two halves, so one shortcut is right for the usual inputs.
    body = """
      if (i > 0) return;
      float top = -1;
      for (unsigned q = FROM; q < TO; ++q) top = fmax(top, x[q]);
      y[0] = top;"""
    variants = {
        name: {"defines": {"FROM": start, "TO": end}}
        for name, (start, end) in {"all": (0, 64), "low": (0, 32), "high": (32, 64)}.items()
    }
    kernel = Kernel(body, args=[X, output("y", 1, expected), N])
    spec = xrun.spec(kernel, params={"n": 64, "s": [0, 1, 2, 3, 4]}, seed="s", variants=variants)
    result = xrun.run(spec, device, code=1)

    def is_right_at(seed):
        return "on other inputs" in (result.case("low", s=seed)["message"] or "on other inputs")

    changes = [seed for seed in range(4) if is_right_at(seed) != is_right_at(seed + 1)]
    assert changes
    for seed in changes:
        lucky = result.case("low" if is_right_at(seed) else "high", s=seed)
        assert lucky["message"].startswith(f"on other inputs (those of `seed: {seed + 1}`), y[0]")
        assert result.case("all", s=seed)["unseen_inputs"] is True


def test_a_buffer_that_one_variant_takes_as_a_constant_changes_for_none(xrun, cpu):
    args = [X, buffer("w", 4), Y]
    kernel = Kernel(
        "y[i] = x[i] * w[i % 4];", "$global float* x, SPACE float* w, $global float* y", args
    )
    constant = {"defines": {"SPACE": "__constant"}, "args": [{"name": "w", "access": "constant"}]}
    variants = {"global": {"defines": {"SPACE": "__global"}}, "constant": constant}
    cases = xrun.run(xrun.spec(kernel, variants=variants), cpu).cases
    assert [case["unseen_inputs"] for case in cases] == [True, True]


def test_a_crash_on_other_inputs_names_them(xrun, cpu):
    args = [X, output("y", 1, None), N]
    (usual,) = xrun.run(xrun.spec(Kernel("*y = *x;", args=args)), cpu).case()["outputs"][0][
        "values"
    ]
    spec = xrun.spec(Kernel(f"y[*x == (float){usual} ? 0 : 1UL << 44] = *x;", args=args))
    case = xrun.run(spec, cpu, code=1).case()
    assert case["status"] == "crashed"
    assert case["message"].startswith("on other inputs (those of `seed: 1`)")


def test_an_update_too_small_to_check_is_warned_of(xrun, cpu):
    spec = xrun.spec(Kernel("y[i] -= 1e-6f * x[i];", args=[X, Y | {"access": "inout"}, N]))
    assert "leaving 'y' as it was would pass" in xrun.run(spec, cpu).case()["warnings"][0]


def test_a_pasted_expected_value_is_not_held_against_other_inputs(xrun, device):
    spec = xrun.spec(Kernel("y[0] = x[0];", args=[X, output("y", 1, None), N]))
    (value,) = xrun.run(spec, device).case()["outputs"][0]["values"]
    spec = xrun.spec(Kernel("y[0] = x[0];", args=[X, output("y", 1, value), N]))
    assert xrun.run(spec, device).case()["unseen_inputs"] is False


def test_an_output_that_is_wrong_in_one_sample_is_caught(xrun, cpu):
    # Of 64 samples, every eighth is hashed on a CPU. Eight wrong launches in a row include one.
    body = "y[i] = x[i] + (i == 0 && ++launches / 8 == 4);"
    args = [buffer("x", "n", "u32"), output("y", "n", None, "u32")]
    kernel = Kernel(
        body, "$global unsigned* x, $global unsigned* y", args, "__global int launches;"
    )
    case = xrun.run(
        xrun.spec(kernel, kernel=with_variables_outside_kernels(cpu)), cpu, samples=64, code=1
    ).case()
    assert case["message"].startswith("a timed launch left other values in 'y'")


@pytest.mark.parametrize(
    ("body", "keys", "warning"),
    [
        ("y[i] = x[i] > 5;", {}, "'y' is 0 everywhere"),
        ("y[i] = x[i] * 1e-6f;", {"check": {"abs": 0.01}}, "all zeros in 'y' would pass"),
    ],
)
def test_a_weak_check_is_named_in_the_closing_sentence(xrun, cpu, body, keys, warning):
    case = xrun.run(variants_of(xrun, {"a": body, "zeros": "y[i] = 0;"}, **keys), cpu).case("zeros")
    assert case["check"]["weak"]
    assert any(warning in each for each in case["warnings"])
    assert "the check is weak" in sentence(xrun)


def test_a_baseline_of_infinities_is_no_reference(xrun, cpu):
    body = "y[i] = exp(x[i] + 200);"
    assert (
        "only infinities"
        in xrun.run(variants_of(xrun, {"a": body, "b": body}), cpu, code=1).case("a")["message"]
    )
    assert xrun.run(xrun.spec(Kernel(body)), cpu).case()["check"]["weak"]


def test_large_values_are_warned_of_where_there_is_no_float_input(xrun, cpu):
    args = [output("y", "n", "-1e9 if i % 2 else i / n")]
    case = xrun.run(
        xrun.spec(Kernel("y[i] = i % 2 ? -1e9f : 0;", "$global float* y", args)), cpu
    ).case()
    assert any("loosen the bound" in each for each in case["warnings"])


def test_an_error_in_one_direction_is_warned_of(xrun, cpu):
    bodies = {"right": "y[i] = x[i];", "high": "y[i] = 1.005f * x[i];"}
    result = xrun.run(variants_of(xrun, bodies, check={"rel": 0.01}), cpu)
    assert ["off the same way" in str(case["warnings"]) for case in result.cases] == [False, True]


def test_a_spot_check_of_the_baseline_does_not_fail_the_others(xrun, cpu):
    spot = {"args": [{"name": "y", "expected": "2 * x[i]", "check": {"count": 16}}]}
    variants = {"spot": spot, "whole": {}, "wrong": {"defines": {"WRONG": 1}}}
    kernel = Kernel(DOUBLE + "\n#ifdef WRONG\nif (i == 500) y[i] = 9;\n#endif")
    result = xrun.run(xrun.spec(kernel, variants=variants), cpu, code=1)
    assert result.statuses == {"spot": "ok", "whole": "ok", "wrong": "mismatch"}


def test_a_define_that_nothing_uses_is_warned_of(xrun, nvrtc):
    kernel = Kernel(DOUBLE, before="// STRAY\n#ifndef UNROLL\n#define UNROLL 1\n#endif")
    defines = {"UNROL": [1, 2], "STRAY": 1, "BLOCK": 64}
    spec = xrun.spec(kernel, defines=defines, launch={"threads": "n", "block": "BLOCK"})
    assert xrun.compile(spec).cases[0]["warnings"] == [
        "no kernel of this run uses the define UNROL; did you mean UNROLL?",
        "no kernel of this run uses the define STRAY; correct its name, or remove it",
    ]


def test_an_archive_is_not_read_as_raw_values(xrun, nvrtc):
    for name in ("x.npz", "renamed.bin"):
        (xrun.folder / name).write_bytes(b"PK\3\4" + bytes(5000))
        spec = xrun.spec(Kernel(DOUBLE, args=[X | {"fill": {"file": name}}, Y, N]))
        assert "numpy.save" in xrun.compile(spec, code=2).err


def test_compare_fails_when_an_edit_changes_the_outputs(xrun, cpu):
    def compared(body, code, **keys):
        xrun.run(xrun.spec(Kernel(body), **keys), cpu, "--out", "new", "--resume")
        changes = xrun("compare", "old", "new", "--format", "json").expect(code).json["changes"]
        return [change["effect"] for change in changes if change["field"] == "outputs"]

    xrun.run(xrun.spec(Kernel(DOUBLE)), cpu, "--out", "old")
    assert compared("y[i] = x[i] + x[i];", 0) == []
    assert compared("y[i] = 3 * x[i];", 1, launch={"threads": "n", "block": 32}) == ["regression"]
    assert compared("y[i] = i == n - 1 ? 9 : 2 * x[i];", 1) == ["regression"]
    assert compared(DOUBLE, 0, seed=7) == ["note"]


def test_compare_fails_when_zeros_become_nan(xrun, cpu):
    for folder, value in {"old": "0", "new": "NAN"}.items():
        xrun.run(xrun.spec(Kernel(f"y[i] = i == 5 ? {value} : x[i];")), cpu, "--out", folder)
    assert "y has 1 NaN against 0" in " ".join(xrun("compare", "old", "new").expect(1).out.split())


def test_a_damaged_plan_leaves_the_run_unfinished(xrun, nvrtc):
    spec = xrun.spec(
        Kernel("#if N == 2\nbroken\n#endif"), params={"n": [1, 2]}, defines={"N": "$n"}
    )
    xrun.compile(spec, "--out", "run", code=1)
    (file,) = xrun.folder.glob("run/rows/*")
    lines = file.read_text().splitlines(keepends=True)
    last_plan = max(at for at, line in enumerate(lines) if json.loads(line)["record"] == "plan")
    lines[last_plan] = lines[last_plan][:40] + "\n"
    file.write_text("".join(lines))
    assert "damaged plan" in xrun("report", "run").expect(1).out
    assert "missing" not in xrun.compile(spec, "--out", "run", "--resume", code=1).json

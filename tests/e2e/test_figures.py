"""Figures must not mislead, on any device."""

import re
import statistics

import pytest

from harness import strict_csv
from twins import DOUBLE, Kernel, N, X, Y, slow_copy, variants_of


def test_threads_are_rounded_up_to_whole_blocks(xrun, device):
    y = Y | {"type": "u32", "count": 512}
    kernel = Kernel("y[i] = $threads;", "$global unsigned* y", [y])
    case = xrun.run(xrun.spec(kernel, launch={"threads": 500, "block": 32}), device).case()
    assert case["status"] == "ok"
    assert set(case["outputs"][0]["values"]) == {512}


@pytest.mark.parametrize("samples", [1, 2])
def test_an_empty_kernel_with_few_samples_is_unclear_and_finite(xrun, device, samples):
    spec = variants_of(xrun, {"first": "", "second": ""}, check=False, timing={"samples": samples})
    second = xrun.run(spec, device, samples=None).case("second")
    assert (second["status"], second["verdict"]) == ("ok", "unclear")
    assert len(second["samples_us"]) == samples
    assert second["time_us"] >= 0
    for form in ("table", "markdown", "json", "csv"):
        text = xrun("report", *xrun.run_folders(), "--format", form).expect(0).out
        assert "second" in text
        assert not re.search(r"\b(nan|inf|infinity)\b", text.replace(str(xrun.folder), ""), re.I)


def test_table_json_and_csv_agree_on_a_mix_of_outcomes(xrun, device):
    kernel = Kernel(
        '#if FORM == 2\n#error a "quoted", | piped <b>error\n#endif\ny[i] = x[i] + FORM;'
    )
    variants = {
        "alpha": {"defines": {"FORM": 0}},
        "bravo": {"defines": {"FORM": 0}, "launch": {"grid": 1, "block": 65536}},
        "charlie": {"defines": {"FORM": 1}},
        "delta": {"defines": {"FORM": 2}},
        "echo": {"defines": {"FORM": 0}},
    }
    result = xrun.run(xrun.spec(kernel, variants=variants), device, samples=8, code=1)
    assert list(result.statuses.values()) == ["ok", "skipped", "mismatch", "build_failed", "ok"]

    def report(form):
        return xrun("report", *xrun.run_folders(), "--format", form).expect(1).out

    for row, case in zip(strict_csv(report("csv")), result.cases, strict=True):
        for field in ("id", "variant", "status", "message", "verdict"):
            assert row[field] == (case[field] or "")
        for field in ("time_us", "ratio"):
            assert (float(row[field]) if row[field] else None) == pytest.approx(
                case[field], rel=1e-3
            )
    for text in (report("table"), report("markdown")):
        for case in result.cases:
            word = case["verdict"] if case["status"] == "ok" else case["status"]
            assert re.search(rf"{case['variant']}\b.*{word.replace('_', '.{1,2}')}", text), text


def test_a_changed_header_is_built_and_run_again(xrun, device):
    spec = xrun.spec(Kernel("y[i] = ANSWER;", before='#include "parts/outer.h"'))
    xrun.write("parts/outer.h", '#include "inner.h"\n')
    cases = []
    for answer in (1, 2):
        xrun.write("parts/inner.h", f"#define ANSWER {answer}\n")
        cases.append(xrun.run(spec, device).case())
        assert set(cases[-1]["outputs"][0]["values"]) == {answer}
    assert cases[0]["id"] == cases[1]["id"]
    assert cases[0]["fingerprint"] != cases[1]["fingerprint"]


def test_short_and_common_names_work(xrun, device):
    gain = {"name": "gain", "type": "f32", "value": "y * time"}
    parameters = "$global const T* x, $global T* y, unsigned n, float gain"
    kernel = Kernel("y[i] = gain;", parameters, [X, Y, N, gain])
    spec = xrun.spec(kernel, params={"n": 128, "y": 3, "time": 5}, defines={"T": "float"})
    # Unquoted, as people type them: YAML 1.1 reads a bare n or y as a boolean.
    xrun.write(spec, re.sub(r'"(n|y|T|time)"', r"\1", (xrun.folder / spec).read_text()))
    case = xrun.run(spec, device).case()
    assert (case["params"], case["defines"]) == ({"n": 128, "y": 3, "time": 5}, {"T": "float"})
    assert set(case["outputs"][0]["values"]) == {15}
    (row,) = strict_csv(xrun("report", *xrun.run_folders(), "--format", "csv").expect(0).out)
    assert row["status"] == "ok"


def test_short_and_common_names_compile_for_cuda(xrun, nvrtc):
    kernel = Kernel(DOUBLE, "$global const T* x, $global T* y, unsigned n")
    spec = xrun.spec(kernel, defines={"T": "float"})
    assert xrun.compile(spec).case(backend="cuda")["status"] == "compiled"


@pytest.mark.alone
def test_much_more_work_is_slower_and_the_figures_follow_from_the_samples(xrun, device):
    bodies = {"some": slow_copy(1000), "more": slow_copy(20000), "none": DOUBLE}
    params = {"n": '1024 if vendor == "cpu" else 2**17'}
    result = xrun.run(variants_of(xrun, bodies, params=params), device, samples=20)
    verdicts = {case["variant"]: case["verdict"] for case in result.cases}
    assert verdicts == {"some": "baseline", "more": "slower", "none": "faster"}
    more = result.case("more")
    assert more["ratio_ci"][0] <= more["ratio"] <= more["ratio_ci"][1]
    floor = more["floor_us"] if device["gpu"] else 0
    assert more["time_us"] == pytest.approx(statistics.median(more["samples_us"]) - floor, rel=1e-3)


def test_a_group_larger_than_a_batch_has_each_case_once_beside_a_baseline(xrun, any_device):
    variants = {f"copy{number}": {} for number in range(40)}
    result = xrun.run(xrun.spec(Kernel(DOUBLE), variants=variants), any_device)
    assert result.statuses == dict.fromkeys(variants, "ok")
    assert [case["variant"] for case in result.cases if case["baseline"]] == ["copy0"]
    assert all(case["check"]["against"] == "baseline" for case in result.cases[1:])


def test_a_kernels_printf_goes_to_standard_error(xrun, device):
    kernel = Kernel('if (i == 0) printf("thread says %u\\n", n);' + DOUBLE)
    result = xrun.run(xrun.spec(kernel), device)
    assert result.case()["status"] == "ok"
    assert "thread says 1024" in result.err
    assert "thread says" not in result.out

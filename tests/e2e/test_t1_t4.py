"""T1 files become specs with the same meaning, and runs become T4 results."""

import itertools
import json
import math
import struct

import pytest

from harness import strict_json

yaml = pytest.importorskip("yaml")

SCALE = """
__kernel void scale(__global const float* x, __global float* y, float a, int n) {
  for (int k = 0; k < ITEMS; ++k) {
    const int i = get_global_id(0) * ITEMS + k;
    if (i < n) y[i] += a * x[i];
  }
}
"""


def parameters(**values):
    return [{"Name": name, "Type": "int", "Values": text} for name, text in values.items()]


def conditions(*texts):
    return [{"Parameters": [], "Expression": text} for text in texts]


def vector(name, access, **keys):
    given = {"Name": name, "Type": "float", "MemoryType": "Vector", "AccessType": access}
    return given | {"Size": 100, "FillType": "Constant", "FillValue": 1.0} | keys


def t1_file(space=None, top=None, **keys):
    kernel = {
        "Language": "OpenCL",
        "KernelName": "scale",
        "KernelFile": "scale.cl",
        "GlobalSize": {"X": "128 // ITEMS"},
        "LocalSize": {"X": "BLOCK"},
        "Arguments": [
            vector("x", "ReadOnly", FillType="Generator", DataSource="i / 2"),
            vector("y", "WriteOnly"),
            {"Name": "a", "Type": "float", "MemoryType": "Scalar", "FillValue": 4.0},
            {"Type": "int32", "MemoryType": "Scalar", "FillValue": 100},
        ],
    }
    usual = {"TuningParameters": parameters(BLOCK="[8, 16]", ITEMS="[1, 2]")}
    whole = {"ConfigurationSpace": usual | (space or {}), "KernelSpecification": kernel | keys}
    return whole | (top or {})


def reference(**keys):
    given = {"FillType": "Generator", "DataSource": "2 * i + 1"}
    return [{"Name": "right", "TargetName": "y"} | given | keys]


def convert(xrun, t1, source=SCALE):
    """Saves the spec as specs/s.yaml, away from the T1 file. Returns it and the warnings."""
    xrun.write("t1/" + t1["KernelSpecification"]["KernelFile"], source)
    xrun.write("t1/in.json", json.dumps(t1))
    path = xrun.write("specs/s.yaml", "")
    with path.open("w") as output:
        warnings = xrun("new", "t1/in.json", stdout=output).expect(0).err
    notes = [line for line in path.read_text().splitlines() if line.startswith("# Note: ")]
    assert len(notes) == len(warnings.splitlines())
    assert all(note.removeprefix("# Note: ") in warnings for note in notes)
    return yaml.safe_load(path.read_text()), warnings


def test_a_converted_file_runs_and_is_held_to_its_reference(xrun, cpu):
    _, warnings = convert(xrun, t1_file(ReferenceArguments=reference()))
    assert warnings == ""
    cases = xrun.run("specs/s.yaml", cpu).cases
    assert [(case["status"], case["check"]["against"]) for case in cases] == [
        ("ok", "expected")
    ] * 4


@pytest.mark.parametrize(
    ("method", "threshold", "code"),
    [
        ("SideBySideComparison", 0.1, 1),
        ("SideBySideComparison", 3, 0),
        ("SideBySideRelativeComparison", 0.1, 0),
        ("SideBySideRelativeComparison", 0.001, 1),
    ],
)
def test_a_reference_file_has_its_threshold(xrun, cpu, method, threshold, code):
    values = [(2 * i + 1) * 1.01 for i in range(100)]
    xrun.write("t1/y $1.bin", "").write_bytes(struct.pack("<100f", *values))
    keys = {"ValidationMethod": method, "ValidationThreshold": threshold}
    wanted = reference(FillType="BinaryRaw", DataSource="y $1.bin", **keys)
    convert(xrun, t1_file(ReferenceArguments=wanted))
    case = xrun.run("specs/s.yaml", cpu, "--set", "BLOCK=8", "--set", "ITEMS=1", code=code).case()
    assert case["status"] == ("mismatch" if code else "ok")


def test_the_space_is_the_one_that_python_gives(xrun, cpu):
    values = {
        "BLOCK": "[1, 2] + list(range(2, 7, 2))",
        "ITEMS": "[2**i for i in range(3) if i != 1]",
        "MODE": "['a: #b', '4', '$x']",
        "FAST": "[True, False]",
    }
    tests = [
        "1 < BLOCK * ITEMS <= 16",
        "BLOCK / ITEMS != BLOCK // ITEMS or MODE == '4'",
        "FAST == True or not MODE in ('$x', 'c')",
        "math.ceil(BLOCK / 4) == 1",
    ]
    space = {"TuningParameters": parameters(**values), "Conditions": conditions(*tests)}
    _, warnings = convert(xrun, t1_file(space))
    assert warnings == ""
    points = set(itertools.product(*map(eval, values.values())))
    valid = {
        (block, items, mode, fast)
        for block, items, mode, fast in points
        for names in [{"BLOCK": block, "ITEMS": items, "MODE": mode, "FAST": fast, "math": math}]
        if all(eval(test, names) for test in tests)
    }
    found = [case["defines"] for case in xrun.run("specs/s.yaml", cpu).cases]
    assert len(found) == len(valid)
    assert {(at["BLOCK"], at["ITEMS"], str(at["MODE"]), at["FAST"]) for at in found} == valid


def test_a_long_range_stays_short(xrun, cpu):
    space = {"TuningParameters": parameters(BLOCK="[8]", ITEMS="[1]", K="list(range(1, 778))")}
    spec, _ = convert(xrun, t1_file(space))
    assert len(str(spec["defines"]["K"])) < 30
    assert "777" in xrun("specs/s.yaml", "--dry-run", "--device", cpu["selector"]).expect(0).out


@pytest.mark.parametrize(
    ("keys", "groups"),
    [
        ({"GlobalSize": {"X": "100 / 3"}}, 5),
        ({"GlobalSize": {"X": "7"}, "GlobalSizeType": "CUDA"}, 7),
        ({"ProblemSize": 100}, 13),
        ({"ProblemSize": ["50 * ITEMS", 1], "GridDivX": ["block_size_x", "ITEMS + 1"]}, 5),
    ],
)
def test_the_launch_is_the_tuners(xrun, cpu, keys, groups):
    source = """__kernel void scale(__global int* y) {
      if (get_global_id(0) == 0) y[0] = get_num_groups(0) * 100 + get_local_size(0);
    }"""
    t1 = t1_file(
        {"TuningParameters": parameters(block_size_x="[8]", ITEMS="[2]")},
        LocalSize={"X": "block_size_x"},
        Arguments=[vector("y", "ReadWrite", Type="int32", Size=1)],
        ReferenceArguments=reference(FillType="Constant", FillValue=groups * 100 + 8),
        **keys,
    )
    convert(xrun, t1, source)
    assert xrun.run("specs/s.yaml", cpu).case()["check"]["mismatches"] == 0


def test_kernel_tuners_conventions_hold(xrun, nvrtc):
    source = """
    __constant__ float weights[64];
    static_assert(kernel_tuner == 1 && block_size_y == 1 && grid_size_x == 4, "");
    template <int W> __global__ void blur(float* y, const float* passed) {
      #pragma unroll loop_unroll_factor_k
      for (int k = 0; k < W; ++k) y[blockIdx.x] += weights[k];
    }"""
    values = parameters(block_size_x="[32]", width="[3, 5]", loop_unroll_factor_k="[0, 2]")
    t1 = t1_file(
        {"TuningParameters": values},
        Language="CUDA",
        KernelFile="blur.cu",
        KernelName="blur<width>",
        CompilerOptions=["-std=c++11"],
        LocalSize={"X": "block_size_x"},
        ProblemSize=[100],
        SharedMemory=256,
        Arguments=[
            vector("y", "WriteOnly", Size="ProblemSize[0] + max(width)"),
            vector("weights", "ReadOnly", Size=5, FillType="Random", MemType="Constant"),
        ],
    )
    spec, warnings = convert(xrun, t1, source)
    assert warnings == ""
    y, weights, copy, shared = spec["args"]
    assert (y["count"], weights["fill"]) == (105, {"normal": [0, 1]})
    assert (copy["symbol"], copy["fill"]) == ("weights", "weights[i]")
    assert (shared["access"], shared["count"]) == ("shared", 256)
    assert [case["status"] for case in xrun.compile("specs/s.yaml").cases] == ["compiled"] * 4


def test_an_old_dialect_does_not_break_the_toolkits_headers(xrun):
    t1 = t1_file(Language="CUDA", KernelFile="scale.cu", CompilerOptions=["-std=c++11 -O3"])
    spec, warnings = convert(xrun, t1, "#include <cooperative_groups.h>")
    assert spec["kernel"]["cuda"]["options"] == ["-O3"]
    assert "-std=c++11" in warnings


def test_local_memory_and_vectors_carry_over(xrun, cpu):
    source = """__kernel void scale(__global float4* y, __local int* part, float2 a) {
      part[get_local_id(0)] = get_global_id(0);
      barrier(CLK_LOCAL_MEM_FENCE);
      y[part[get_local_id(0)]] += a.x * a.y;
    }"""
    t1 = t1_file(
        GlobalSize={"X": "32"},
        Arguments=[
            vector("y", "ReadWrite", Type="float4", Size=32),
            {"Name": "part", "Type": "int32", "MemoryType": "Local", "Size": "BLOCK * ITEMS"},
            {"Name": "a", "Type": "float2", "MemoryType": "Scalar", "FillValue": 3},
        ],
        ReferenceArguments=reference(FillType="Constant", FillValue=10),
    )
    spec, _ = convert(xrun, t1, source)
    assert spec["args"][1]["count"] == "BLOCK * ITEMS"
    assert [case["status"] for case in xrun.run("specs/s.yaml", cpu).cases] == ["ok"] * 4


def test_defaults_are_the_baseline_unless_a_condition_forbids_them(xrun, cpu):
    values = parameters(BLOCK="[8, 16]", ITEMS="[1, 2]")
    values = [entry | {"Default": at} for entry, at in zip(values, (16, 2), strict=True)]
    convert(xrun, t1_file({"TuningParameters": values}))
    assert xrun.run("specs/s.yaml", cpu).case(BLOCK=16, ITEMS=2)["baseline"]
    space = {"TuningParameters": values, "Conditions": conditions("BLOCK * ITEMS < 32")}
    spec, warnings = convert(xrun, t1_file(space))
    assert "baseline" not in spec
    assert "the defaults fail a condition" in warnings


@pytest.mark.parametrize(
    ("kind", "value", "budget"),
    [
        ("TuningDuration", 90, "90s"),
        ("ConfigurationCount", 3, 3),
        ("ConfigurationFraction", 0.6, 2),
    ],
)
def test_the_budget_carries_over(xrun, kind, value, budget):
    top = {"Budget": [{"Type": kind, "BudgetValue": value}], "Search": {"Name": "Random"}}
    spec, _ = convert(xrun, t1_file({"Conditions": conditions("BLOCK * ITEMS < 32")}, top))
    assert spec["search"] == {"budget": budget, "strategy": "random"}


def test_what_is_not_carried_over_is_named(xrun):
    space = {
        "TuningParameters": parameters(BLOCK="np.arange(4)", ITEMS="[1]"),
        "Conditions": conditions("ITEMS < LIMIT\nseed: 1"),
    }
    t1 = t1_file(
        space,
        {"Search": {"Name": "MCMC"}, "General": {"OutputFile": "out"}},
        CompilerOptions=["-std=c++11", "-DA=1"],
        Arguments=[vector("x", "ReadOnly", FillType="Script", RandomSeed=1, Type="custom")],
    )
    spec, warnings = convert(xrun, t1)
    named = "np.arange", "LIMIT", "MCMC", "OutputFile", "-std=c++11", "Script", "Seed", "custom"
    assert [name for name in named if name not in warnings] == []
    assert spec["kernel"]["opencl"]["options"] == ["-DA=1"]
    assert not {"seed", "where"} & spec.keys()
    assert "BLOCK" in xrun("specs/s.yaml", "--dry-run").expect(2).err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_and_line_ends_do_not_matter(xrun, encoding):
    text = json.dumps(t1_file(), indent=1)
    path = xrun.write("in.json", text)
    plain = xrun("new", path).expect(0).out
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert xrun("new", path).expect(0).out == plain


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"a": 1,\n}', "line 2"),
        ("[" * 100_000, "nested"),
        ([1], "not a T1 file"),
        ({"results": []}, "ConfigurationSpace"),
        (t1_file(Language="Vulkan"), "Vulkan"),
        (t1_file(LocalSize=5), "LocalSize"),
        (t1_file(Arguments=[3]), "Arguments"),
        (t1_file({"TuningParameters": parameters(**{"a b": "[1]"})}), "'a b'"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_file_is_refused(xrun, content, cause):
    xrun.write("bad.json", content if isinstance(content, str) else json.dumps(content))
    result = xrun("new", "bad.json").expect(2)
    assert result.out == ""
    assert "bad.json" in result.err
    assert cause in result.err


def faulty_spec(xrun, **keys):
    source = """__kernel void k(__global int* y) { y[get_global_id(0)] = VALUE; }"""
    xrun.write("k.cl", source)
    spec = {
        "kernel": {"name": "k", "opencl": "k.cl"},
        "params": {"n": 2**18},
        "defines": {"VALUE": [1, 2, "oops"]},
        "launch": {"threads": "n", "block": 64},
        "args": [{"name": "y", "type": "i32", "count": "n", "access": "out", "expected": 1}],
        "metrics": {"items": "n"},
    }
    return xrun.write("k.yaml", json.dumps(spec | keys)).name


def test_t4_gives_each_status_and_times_in_milliseconds(xrun, cpu):
    spec = faulty_spec(xrun, objective="items_per_s")
    printed = xrun.run(spec, cpu, "--out", "run", "--format", "t4", code=1)
    assert xrun("report", "run", "--format", "t4").expect(1).out == printed.out
    results = printed.json["results"]
    assert [(at["configuration"], at["invalidity"], at["correctness"]) for at in results] == [
        ({"VALUE": 1}, "correct", 1),
        ({"VALUE": 2}, "correctness", 0),
        ({"VALUE": "oops"}, "compile", 0),
    ]
    case = xrun("report", "run", "--format", "json").case(VALUE=1)
    right = results[0]
    assert right["objectives"] == ["items_per_s"]
    assert [(at["name"], at["value"], at["unit"]) for at in right["measurements"]] == [
        ("items_per_s", pytest.approx(2**18 / case["time_us"] * 1e6), "items/s"),
        ("time", pytest.approx(case["time_us"] / 1000), "ms"),
    ]
    assert right["times"]["runtimes"] == pytest.approx([us / 1000 for us in case["samples_us"]])
    assert right["times"].get("compilation") == right["times"].get("compilation_time") != 0
    assert results[1]["measurements"] == results[2]["measurements"] == []


def test_t4_keeps_groups_and_variants_apart(xrun, cpu):
    keys = {"params": {"n": [64, 128]}, "defines": {"VALUE": 1}, "variants": {"a": {}, "b": {}}}
    result = xrun.run(faulty_spec(xrun, **keys), cpu, "--format", "t4")
    documents = [strict_json(line) for line in result.out.splitlines()]
    assert [document["metadata"]["params"] for document in documents] == [{"n": 64}, {"n": 128}]
    for document in documents:
        assert [at["configuration"]["variant"] for at in document["results"]] == ["a", "b"]
    assert "2 groups" in result.err


def test_t4_calls_no_case_correct_that_did_not_run(xrun, nvrtc):
    xrun.write("k.cu", "__global__ void k(int* y) { y[0] = 1; }")
    spec = faulty_spec(xrun, kernel={"name": "k", "cuda": "k.cu"}, defines={})
    result = xrun.compile(spec, "--format", "t4")
    assert result.json["results"] == []
    assert "only compiled" in result.err
    assert "T4" in xrun(spec, "--dry-run", "--format", "t4").expect(2).err


def test_a_size_may_use_a_parameter_and_its_largest_value(xrun):
    t1 = t1_file()
    t1["KernelSpecification"]["Arguments"][0]["Size"] = "100 * ITEMS + max(ITEMS)"
    spec, _ = convert(xrun, t1)
    assert "100 * ITEMS + 2" in spec["args"][0]["count"]

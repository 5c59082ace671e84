"""Resource usage for AMD and Intel chips that need not be here, through clang and ocloc."""

import json
import re
import shutil
import subprocess

import pytest

from harness import inventory, names_size
from test_resources import HUNGRY_CALLEE, SHARED, STACK
from twins import DOUBLE, Kernel, N, X, Y, variants_of

# All COUNT values stay live through the loop.
HUNGRY = Kernel("""
  float v[COUNT];
#pragma unroll
  for (int j = 0; j < COUNT; ++j) v[j] = x[i + j];
  for (unsigned pass = 0; pass < n; ++pass) {
#pragma unroll
    for (int j = 0; j < COUNT; ++j) v[j] = v[j] * v[(j + 1) % COUNT] + v[(j + 37) % COUNT];
  }
  y[i] = v[0];""")

EACH_VENDOR = pytest.mark.parametrize("chip", ["gfx90a", "dg2"])


def compile_for(xrun, chip, spec, *args, code=0):
    for each in chip.split(","):
        if each not in inventory()["targets"]:
            pytest.skip(f"no tools that compile for {each}")
    return xrun(spec, "--target", chip, "--format", "json", *args).expect(code)


def clangs_remarks(xrun, case, *defines):
    """Compiles the kernel anew with the options that the run kept, and reads clang's own words."""
    (key,) = case["builds"]
    options = (xrun.folder / f"run/builds/{key}.options").read_text().splitlines()
    command = ["clang-19", *options, *defines, "-Rpass-analysis=kernel-resource-usage"]
    done = subprocess.run([*command, "-S", "k.cl"], cwd=xrun.folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    remarks = done.stderr.partition("Function Name: k ")[2]
    return {
        name: int(figure)
        for name, figure in re.findall(r"remark: +(\w[\w ]*?)(?: \[.*\])?: (\d+) ", remarks)
    }


@pytest.mark.parametrize(
    ("chip", "most_waves", "kernel", "keys"),
    [
        ("gfx90a", 8, STACK, {}),
        ("gfx90a", 8, HUNGRY, {}),
        ("gfx90a", 8, HUNGRY, {"max_registers": 32}),
        ("gfx906", 10, HUNGRY, {}),
        ("gfx1030", 16, HUNGRY, {}),
        ("gfx1030", 16, SHARED, {}),
    ],
    ids=["stack", "registers", "capped", "gfx906", "wave32", "shared"],
)
def test_amds_figures_equal_clangs_remarks(xrun, chip, most_waves, kernel, keys):
    xrun.env["XRUN_CLANG"] = "clang-19"
    if not shutil.which("clang-19"):
        pytest.skip("no clang-19")
    # clang shares local memory among blocks of 256, and registers among single waves.
    launch = {"threads": "n", "block": 256 if kernel is SHARED else 64}
    spec = xrun.spec(kernel, defines={"COUNT": 96, "FLOATS": 8192}, launch=launch, **keys)
    case = compile_for(xrun, chip, spec, "--out", "run").case()
    assert (case["status"], case["vendor"], case["backend"]) == ("compiled", "amd", "opencl")
    said = clangs_remarks(xrun, case, "-DCOUNT=96", "-DFLOATS=8192")
    used, own = case["resources"], case["resources"]["vendor"]
    assert used["registers"] == said["VGPRs"] + said.get("AGPRs", 0)
    assert own["sgpr_count"] == said["SGPRs"]
    assert own["vgpr_spill_count"] == said["VGPRs Spill"]
    assert own["sgpr_spill_count"] == said["SGPRs Spill"]
    assert (used["stack_bytes"], used["shared_bytes"]) == (said["ScratchSize"], said["LDS Size"])
    assert used["occupancy"] == pytest.approx(said["Occupancy"] / most_waves)
    assert (used["spills"], used["spill_bytes"]) == ("max_registers" in keys, None)


def test_chips_newer_than_the_device_libraries_compile_or_are_refused_with_a_remedy(xrun):
    spec = xrun.spec(Kernel("y[i] = exp(x[i]) + pow(x[i], 3.5f);"))
    cases = compile_for(xrun, "gfx942,gfx1100", spec).cases
    assert [case["resources"]["vendor"]["wavefront_size"] for case in cases] == [64, 32]
    xrun.write("old/ocml.bc", "")
    xrun.env["XRUN_ROCM_DEVICE_LIBS"] = "old"
    assert "newer rocm-device-libs" in xrun(spec, "--target", "gfx942").expect(3).err


def test_a_callees_code_counts_on_amd(xrun):
    used = compile_for(xrun, "gfx1030", xrun.spec(HUNGRY_CALLEE)).case()["resources"]
    assert used["registers"] > 96
    assert used["code_bytes"] > 96 * 4


def test_intel_narrows_its_simd_width_and_then_spills(xrun):
    result = compile_for(xrun, "dg2", xrun.spec(HUNGRY, defines={"COUNT": [4, 200]}))
    small, large = (result.case(COUNT=count)["resources"] for count in (4, 200))
    assert small["vendor"]["simd_size"] > large["vendor"]["simd_size"]
    assert (small["spills"], small["stack_bytes"]) == (False, 0)
    assert large["spills"] is True
    assert large["vendor"]["scratch_bytes"] > 0
    for unknown in ("registers", "spill_bytes", "occupancy"):
        assert large[unknown] is None


def test_each_vendors_figures_have_their_own_headings(xrun):
    compile_for(xrun, "gfx90a,dg2", xrun.spec(STACK), "--out", "run")
    amd, intel = xrun("report", "run").expect(0).out.split("compiled for dg2", 1)
    assert re.search("VGPRs +SGPRs", amd)
    assert re.search("SIMD +GRF mode", intel)
    assert "registers" not in amd + intel


@EACH_VENDOR
def test_same_code_sees_through_spelling_but_not_through_tables(xrun, chip):
    kernel = Kernel(
        "y[i] = table[i & 3] + (FORM == 1 ? *(x + i) : x[i]);",
        before="__constant float table[4] = {1, 2, 3, FORM == 2 ? 5 : 4};",
    )
    result = compile_for(xrun, chip, xrun.spec(kernel, defines={"FORM": [0, 1, 2]}))
    assert [result.case(FORM=form)["same_code"] for form in (1, 2)] == [True, False]


@EACH_VENDOR
def test_each_failure_gets_its_status_and_cause(xrun, chip):
    bodies = {
        "fine": DOUBLE,
        "typo": "y[i] = undeclared;",
        "large": SHARED.body.replace("FLOATS", "40000"),
    }
    result = compile_for(xrun, chip, variants_of(xrun, bodies), code=1)
    assert result.statuses == {"fine": "compiled", "typo": "build_failed", "large": "skipped"}
    assert re.search(r"k\.cl:\d+.*undeclared", result.case("typo")["message"])
    assert names_size(result.case("large")["message"], 65536)


@EACH_VENDOR
def test_the_kernels_name_and_signature_are_held_to_the_spec(xrun, chip):
    variants = {
        "wide": {"args": [N | {"type": "f64"}]},
        "absent": {"kernel": {"name": "kk"}},
    }
    spec = xrun.spec(Kernel(DOUBLE, args=(X, Y, N)), variants=variants)
    result = compile_for(xrun, chip, spec, code=1)
    assert result.statuses == {"wide": "launch_failed", "absent": "build_failed"}
    assert "argument 'n'" in result.case("wide")["message"]
    assert "lacks the kernel 'kk'" in result.case("absent")["message"]


@EACH_VENDOR
def test_precision_options_and_includes_reach_the_compiler(xrun, chip):
    xrun.write("my headers/divide.h", "#define DIVIDE(a) (a / NUMBER)\n")
    kernel = Kernel("y[i] = DIVIDE(x[i]);", before='#include "divide.h"')
    files = {"name": "k", "opencl": {"file": "k.cl", "options": ["-D NUMBER=x[n]"]}}
    variants = {"ieee": {}, "fast": {"precision": "fast"}}
    spec = xrun.spec(kernel, kernel=files | {"include": ["my headers"]}, variants=variants)
    result = compile_for(xrun, chip, spec)
    ieee, fast = (result.case(name)["resources"]["code_bytes"] for name in variants)
    assert ieee > fast


def test_intel_says_that_it_ignores_a_register_cap(xrun):
    case = compile_for(xrun, "dg2", xrun.spec(Kernel(DOUBLE), max_registers=32)).case()
    assert "max_registers is ignored" in case["warnings"][0]


@pytest.mark.parametrize(
    ("setting", "chip", "package"),
    [("XRUN_CLANG", "gfx90a", "clang-19"), ("XRUN_OCLOC", "dg2", "intel-opencl-icd")],
)
def test_a_missing_tool_is_named_with_its_package(xrun, setting, chip, package):
    xrun.env[setting] = str(xrun.folder / "absent")
    assert package in xrun(xrun.spec(Kernel(DOUBLE)), "--target", chip).expect(3).err
    found = xrun("devices", "--format", "json").json
    assert chip not in found["targets"]
    assert any(setting in problem for problem in found["problems"])


def test_a_newer_clang_that_refuses_the_libraries_is_passed_over(xrun):
    if "gfx90a" not in inventory()["targets"]:
        pytest.skip("no compiler for gfx90a")
    refusal = "error: cannot find ROCm device library for ABI version 7"
    refusing = xrun.write("bin/clang-24", f"#!/bin/sh\necho {refusal} >&2\nexit 1\n")
    refusing.chmod(0o755)
    xrun.env["PATH"] = f"{refusing.parent}:{xrun.env['PATH']}"
    xrun.env.pop("XRUN_CLANG", None)
    result = xrun(xrun.spec(Kernel(DOUBLE)), "--target", "gfx90a", "--format", "json")
    assert result.expect(0).case()["status"] == "compiled"


def test_an_unknown_target_gets_an_example_for_each_vendor(xrun):
    message = xrun(xrun.spec(Kernel(DOUBLE)), "--target", "mi300").expect(2).err
    assert all(example in message for example in ("sm_90", "gfx90a", "dg2"))


def test_headers_are_searched_in_the_compilers_order(xrun):
    xrun.write("system/gain.h", "#error the system's header hides the user's\n")
    xrun.write("own/gain.h", "#define GAIN 2\n")
    spec = xrun.spec(Kernel("y[i] = GAIN * x[i];", before="#include <gain.h>"))
    keys = json.loads((xrun.folder / spec).read_text())
    keys["kernel"]["opencl"] = {"file": "k.cl", "options": ["-isystem", "system", "-I", "own"]}
    xrun.write(spec, json.dumps(keys))
    assert compile_for(xrun, "gfx90a", spec).case()["status"] == "compiled"


def test_a_helper_that_is_not_static_does_not_spill_on_amd(xrun):
    helper = """
      void turn($global float* x, $global float* y, unsigned n) {
        float v[150];
        _Pragma("unroll") for (int j = 0; j < 150; ++j) v[j] = x[get_global_id(0) + j];
        for (unsigned step = 0; step < n; ++step)
          _Pragma("unroll") for (int pass = 0; pass < 9; ++pass)
            _Pragma("unroll") for (int j = 0; j < 150; ++j)
              v[j] = v[j] * x[step + pass] + v[(j + 3) % 150];
        _Pragma("unroll") for (int j = 0; j < 150; ++j) y[get_global_id(0) + 64 * j] = v[j];
      }
      __attribute__((reqd_work_group_size(64, 1, 1)))"""
    case = compile_for(xrun, "gfx90a", xrun.spec(Kernel("turn(x, y, n);", before=helper))).case()
    assert (case["resources"]["spills"], case["resources"]["stack_bytes"]) == (False, 0)

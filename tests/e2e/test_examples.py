"""Every shipped example is right on every device, by its own independent reference."""

import os
import shutil
from pathlib import Path

import pytest

from harness import ROOT, devices, inventory

FOLDER = ROOT / "experiments/examples"
EXAMPLES = sorted(FOLDER.glob("*.yaml"))
CUDA_ONLY = {"hopper", "reduction_library"}
TWINS = [spec for spec in EXAMPLES if spec.stem not in CUDA_ONLY]


def find_nvcc():
    roots = [os.environ.get(name, "/usr/local/cuda") for name in ("CUDA_HOME", "CUDA_PATH")]
    named = os.environ.get("XRUN_NVCC")
    choices = [named] if named else ["nvcc", *(f"{root}/bin/nvcc" for root in roots)]
    return next((Path(found).resolve() for found in map(shutil.which, choices) if found), None)


def has_header(name, *roots):
    return any(Path(root, "include", name).exists() for root in ("/usr", "/usr/local", *roots))


NVCC = find_nvcc()
PRESENT = {
    "nvcc": NVCC is not None,
    "cuBLAS": NVCC is not None and has_header("cublas_v2.h", NVCC.parents[1]),
    "CLBlast": has_header("clblast_c.h"),
}
NEEDS = {
    ("gemm_library", "cuda"): ["nvcc", "cuBLAS"],
    ("gemm_library", "opencl"): ["CLBlast"],
    ("reduction_library", "cuda"): ["nvcc"],
}


def lacking(spec, backend):
    return [need for need in NEEDS.get((spec.stem, backend), []) if not PRESENT[need]]


def skip_unless_it_builds(spec, backend):
    if lacking(spec, backend):
        pytest.skip("no " + " or ".join(lacking(spec, backend)))


def each(specs):
    return pytest.mark.parametrize("spec", specs, ids=lambda spec: spec.stem)


def assert_checked(cases):
    assert len(cases) >= 2
    for case in cases:
        assert case["status"] == "ok", case["message"]
        assert (case["check"]["against"], case["check"]["mismatches"]) == ("expected", 0)


def test_the_readme_lists_every_example():
    readme = (FOLDER / "README.md").read_text()
    assert len(EXAMPLES) == 14
    assert [spec.stem for spec in EXAMPLES if f"[{spec.stem}]({spec.name})" not in readme] == []


def test_the_folder_on_a_cpu_leaves_out_only_the_cuda_examples(xrun, cpu):
    result = xrun.run(FOLDER, cpu, "--dry-run")
    planned = result.cases + result.json["searches"]
    assert {each["experiment"] for each in planned} == {spec.stem for spec in TWINS}
    for name in CUDA_ONLY:
        assert f"{name}.yaml: it has no kernel for opencl" in result.err


@each(TWINS)
def test_on_the_cpu(xrun, cpu, spec):
    skip_unless_it_builds(spec, "opencl")
    assert_checked(xrun.run(spec, cpu).cases)


@each(EXAMPLES)
def test_on_each_gpu_and_the_twins_agree(xrun, spec):
    gpus = [gpu for gpu in devices(gpu=True) if spec in TWINS or gpu["backend"] == "cuda"]
    if not gpus:
        pytest.skip("no GPU" if spec in TWINS else "no CUDA device")
    # A library that one backend lacks must not leave the other backend untested.
    usable = [gpu for gpu in gpus if not lacking(spec, gpu["backend"])]
    if not usable:
        skip_unless_it_builds(spec, gpus[0]["backend"])
    if spec.stem == "hopper" and any(int(gpu["target"][3:]) < 90 for gpu in usable):
        pytest.skip("a GPU from before sm_90")
    selectors = ["gpu"] if usable == gpus else [gpu["selector"] for gpu in usable]
    chosen = [f"--device={selector}" for selector in selectors]
    cases = xrun(spec, *chosen, "--samples", 8, "--format", "json").expect(0).cases
    assert_checked(cases)
    assert {case["backend"] for case in cases} == {gpu["backend"] for gpu in usable}
    assert any(case["check"]["twin_agrees"] for case in cases) == (len(usable) > 1)


@each(EXAMPLES)
def test_the_cuda_sources_compile(xrun, nvrtc, spec):
    skip_unless_it_builds(spec, "cuda")
    cases = xrun.compile(spec).cases
    assert len(cases) >= 2
    assert {case["status"] for case in cases} == {"compiled"}


def test_an_older_chip_skips_only_the_hopper_variant(xrun, nvrtc):
    spec = FOLDER / "hopper.yaml"
    skip_unless_it_builds(spec, "cuda")
    if "sm_80" not in inventory()["targets"]:
        pytest.skip("no NVRTC that compiles for sm_80")
    result = xrun(spec, "--target", "sm_80", "--format", "json").expect(0)
    assert result.statuses == {"plain": "compiled", "tma_cluster": "skipped"}
    assert "sm_90" in result.case("tma_cluster")["message"]


def test_a_copy_has_the_host_functions_of_both_backends(xrun):
    xrun("copy", "gemm_library", "mine").expect(0)
    copied = {path.name for path in (xrun.folder / "mine").rglob("*.*")}
    assert copied == {path.name for path in FOLDER.glob("gemm_*")}

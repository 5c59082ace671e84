"""No wrong kernel of the suite passes, and no right one fails without a remedy."""

import dataclasses
import re

import pytest

from right_kernels import MAY_MISS, MUST_PASS
from twins import branches_of
from wrong_kernels import FAMILIES

# compute-sanitizer looks for races only in shared memory.
MAY_PASS_ON_CUDA = {"plain_global_add"}


@pytest.mark.parametrize("name", FAMILIES)
def test_every_mistake_is_caught(xrun, device, sanitizer, name, record_property):
    family = FAMILIES[name]
    body, variants = branches_of(family.bodies())
    spec = xrun.spec(
        dataclasses.replace(family.kernel, body=body), variants=variants, **family.keys
    )
    right, *wrong = xrun.run(spec, device, "--sanitize", code=1).cases
    assert (right["status"], right["sanitized"]) == ("ok", True), right
    for case in wrong:
        record_property(case["variant"], case["message"])
        if device["backend"] != "cuda" or case["variant"] not in MAY_PASS_ON_CUDA:
            assert case["status"] == "mismatch", (case["variant"], case["warnings"])


@pytest.mark.parametrize("name", MUST_PASS)
def test_a_right_kernel_passes(xrun, device, name):
    kernel, keys = MUST_PASS[name]
    case = xrun.run(xrun.spec(kernel, **keys), device).case()
    assert (case["check"]["against"], case["check"]["weak"]) == ("expected", False)


@pytest.mark.parametrize("name", MAY_MISS)
def test_a_miss_by_rounding_comes_with_a_check_that_passes(xrun, device, name, record_property):
    kernel, keys = MAY_MISS[name]
    options = ["--device", device["selector"], "--samples", 2, "--format", "json"]
    case = xrun(xrun.spec(kernel, **keys), *options).case()
    record_property(name, case["message"])
    if case["status"] == "ok":
        assert name != "sum_that_cancels"
        return
    found = re.search(r"rounding.*`check: \{abs: (\S+), rel: (\S+)\}`", case["message"])
    assert found, case["message"]
    check = {"abs": float(found[1]), "rel": float(found[2])}
    assert xrun.run(xrun.spec(kernel, check=check, **keys), device).case()["status"] == "ok"

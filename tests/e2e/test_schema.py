"""The JSON Schema for editors passes and refuses the specs that xrun does."""

import json

import pytest

from harness import ROOT
from twins import DOUBLE, Kernel, N, X, Y

jsonschema = pytest.importorskip("jsonschema")
yaml = pytest.importorskip("yaml")

SCHEMA = json.loads((ROOT / "schema/xrun.schema.json").read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)


def test_every_shipped_spec_is_valid():
    VALIDATOR.check_schema(SCHEMA)
    specs = sorted(ROOT.glob("experiments/**/*.yaml"))
    assert len(specs) > 7
    for spec in specs:
        errors = [
            error.message for error in VALIDATOR.iter_errors(yaml.safe_load(spec.read_text()))
        ]
        assert errors == [], spec


def words_of(kind, key):
    field = SCHEMA["definitions"][kind]["properties"][key]
    return [word for word in field.get("anyOf", [field])[0]["enum"] if word is not None]


def choices_in(result):
    offered = result.expect(2).err.split("choose from: ")[1].split(" | ")[0]
    return sorted(offered.strip().split(", "))


@pytest.mark.parametrize(
    ("kind", "key", "keys"),
    [
        ("spec", "precision", {"precision": "?"}),
        ("spec", "objective", {"objective": "?"}),
        ("search", "strategy", {"search": {"strategy": "?"}}),
        ("timing", "cache", {"timing": {"cache": "?"}}),
        ("check", "order", {"check": {"order": "?"}}),
        ("variant", "expect", {"variants": {"one": {"expect": "?"}}}),
        ("argument", "access", {"args": [X | {"access": "?"}]}),
        ("argument", "only", {"args": [X | {"only": "?"}]}),
        ("sampler", "filter", {"args": [{"name": "s", "sampler": {"filter": "?"}}]}),
        ("sampler", "address", {"args": [{"name": "s", "sampler": {"address": "?"}}]}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_choices_are_those_that_xrun_offers(xrun, kind, key, keys):
    spec = xrun.spec(Kernel(DOUBLE), **json.loads(json.dumps(keys).replace("?", "zzzzzzzzzz")))
    assert choices_in(xrun(spec, "--dry-run")) == sorted(words_of(kind, key))


def test_the_compilers_are_those_that_xrun_offers(xrun, nvrtc):
    twin = {"file": "k.cu", "compiler": "zzzzzzzzzz"}
    spec = xrun.spec(Kernel(DOUBLE), kernel={"name": "k", "cuda": twin})
    result = xrun(spec, "--target", "sm_90", "--dry-run")
    assert choices_in(result) == sorted(words_of("twin", "compiler"))


def with_argument(**keys):
    return {"args": [X, Y, N, {"name": "more"} | keys]}


FILES = {"name": "k", "cuda": ["k.cu", "k.cu"], "opencl": {"file": ["k.cl", "k.cl"]}}
HOST = {"name": "f", "cuda": "k.cu", "opencl": {"file": "k.cl", "link": ["m"]}}
LAUNCH = {"grid": 2, "block": 64}
MAP = {"of": "x", "shape": [32, 32], "box": [8, 8]}
POINTER = {"name": "p", "points_to": "x", "offset": 4}
ARRAY = {"name": "a", "type": "f8e4m3", "count": 2, "fill": 1, "expected": 1, "check": {"abs": 0}}

FORMS = {
    "one value for a list": (True, {"where": "n > 1", "require": "default.time_us > 0"}),
    "anchors' home": (True, {"x-shared": {"anything": [1]}, "format": 1}),
    "empty variant": (True, {"variants": {"a": None, "b": {"args": ["y", "x"], "check": False}}}),
    "computed word": (True, {"params": {"n": 64, "mode": "fast"}, "precision": "$mode"}),
    "lists of files": (True, {"kernel": FILES}),
    "host function": (True, {"variants": {"a": None, "b": {"host": HOST}}}),
    "cluster": (True, {"launch": LAUNCH | {"cluster": [2, 1], "cooperative": True, "offset": 0}}),
    "nested repeats": (True, {"steps": {"repeat": 2, "counter": "j", "steps": [{"repeat": 3}]}}),
    "view": (True, with_argument(type="f8e5m2", count=4, view={"of": "x", "offset": 16})),
    "buffer not passed": (True, with_argument(type="f32", count=4, **{"pass": False})),
    "symbol": (True, with_argument(type="f32", count=4, symbol="table")),
    "fixed address": (True, with_argument(type="f32", count=4, address=2**40)),
    "null pointer": (True, with_argument(value="nullptr")),
    "image": (True, with_argument(type="u8x4", image=[4, 4], normalized=True)),
    "sampler": (True, with_argument(sampler={"address": "repeat", "normalized": True})),
    "tensor map": (True, with_argument(tensor_map=MAP | {"strides": [128], "swizzle": 32})),
    "pointer in a struct": (True, with_argument(fields=[POINTER])),
    "buffer of structs": (True, with_argument(count=4, access="inout", fields=[ARRAY])),
    "shape": (True, with_argument(type="f32", shape=[2, "n"], fill={"python": "x", "bits": True})),
    "check in Python": (True, {"args": [X, Y | {"check": {"python": "y == x", "allow": 1}}, N]}),
    "reference in Python": (True, {"args": [X, Y | {"expected": {"python": "2 * x"}}, N]}),
    "Python and a file": (False, with_argument(type="f32", fill={"python": "x", "file": "k.cl"})),
    "unknown key": (False, {"sede": 1}),
    "unknown nested key": (False, {"variants": {"a": {"launch": {"blok": 1}}}}),
    "later format": (False, {"format": 2}),
    "threads and grid": (False, {"launch": {"threads": 1, "grid": 1, "block": 1}}),
    "four dimensions": (False, {"launch": {"threads": [1, 1, 1, 1], "block": 1}}),
    "list of params": (False, {"params": [{"n": 1}]}),
    "nameless argument": (False, {"args": [{"type": "f32", "value": 1}]}),
    "unknown access": (False, {"args": [X, Y | {"access": "output"}, N]}),
    "two generators": (False, {"args": [X | {"fill": {"uniform": [0, 1], "normal": [0, 1]}}]}),
    "claim with no test": (False, {"claims": [{"says": "it is fast"}]}),
    "empty list of files": (False, {"kernel": FILES | {"cuda": []}}),
    "host in a step": (False, {"steps": [{"host": HOST}]}),
    "swap with no repeat": (False, {"steps": [{"swap": ["x", "y"]}]}),
    "swap of one": (False, {"steps": [{"repeat": 2, "swap": ["y"]}]}),
    "view of nothing": (False, with_argument(type="f32", count=4, view={"offset": 16})),
    "image of four sizes": (False, with_argument(type="f32", image=[2, 2, 2, 2])),
    "tensor map with no box": (False, with_argument(tensor_map={"of": "x", "shape": [1024]})),
    "six sizes": (False, with_argument(tensor_map=MAP | {"shape": [1] * 6, "box": [1] * 6})),
}


@pytest.mark.parametrize(("valid", "keys"), FORMS.values(), ids=FORMS)
def test_the_schema_and_xrun_judge_alike(xrun, valid, keys):
    spec = xrun.spec(Kernel(DOUBLE), **keys)
    assert VALIDATOR.is_valid(json.loads((xrun.folder / spec).read_text())) == valid
    xrun(spec, "--dry-run").expect(0 if valid else 2)

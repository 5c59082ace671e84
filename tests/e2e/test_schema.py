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


@pytest.mark.parametrize(
    ("kind", "key", "keys"),
    [
        ("spec", "precision", {"precision": "?"}),
        ("timing", "cache", {"timing": {"cache": "?"}}),
        ("check", "order", {"check": {"order": "?"}}),
        ("variant", "expect", {"variants": {"one": {"expect": "?"}}}),
        ("argument", "access", {"args": [X | {"access": "?"}]}),
        ("argument", "only", {"args": [X | {"only": "?"}]}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_choices_are_those_that_xrun_offers(xrun, kind, key, keys):
    spec = xrun.spec(Kernel(DOUBLE), **json.loads(json.dumps(keys).replace("?", "zzzzzzzzzz")))
    offered = xrun(spec, "--dry-run").expect(2).err.split("choose from: ")[1].split(" | ")[0]
    assert sorted(offered.strip().split(", ")) == sorted(words_of(kind, key))


FORMS = {
    "one value for a list": (True, {"where": "n > 1", "require": "default.time_us > 0"}),
    "anchors' home": (True, {"x-shared": {"anything": [1]}, "format": 1}),
    "empty variant": (True, {"variants": {"a": None, "b": {"args": ["y", "x"], "check": False}}}),
    "computed word": (True, {"params": {"n": 64, "mode": "fast"}, "precision": "$mode"}),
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
}


@pytest.mark.parametrize(("valid", "keys"), FORMS.values(), ids=FORMS)
def test_the_schema_and_xrun_judge_alike(xrun, valid, keys):
    spec = xrun.spec(Kernel(DOUBLE), **keys)
    assert VALIDATOR.is_valid(json.loads((xrun.folder / spec).read_text())) == valid
    xrun(spec, "--dry-run").expect(0 if valid else 2)

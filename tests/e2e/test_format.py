"""A run folder of format 1 stays readable. The fixture is never made again: add one beside it."""

import json
import re
import shutil

import pytest

from harness import ROOT, stored_records, strict_csv
from sweeps import report

# Two shards. The second was killed in the middle of a line, and resumed.
FIXTURE = ROOT / "tests/fixtures/format-1"
# Two shards, and then an attempt that timed their leaders together.
RETIMED = ROOT / "tests/fixtures/format-1-retimed"


@pytest.fixture
def copy(xrun):
    return shutil.copytree(FIXTURE, xrun.folder / "run")


def test_format_1_gives_its_cases_and_claims(xrun):
    result = report(xrun, FIXTURE, code=1)
    assert [
        (case["params"]["n"], case["variant"], case["status"], case["verdict"])
        for case in result.cases
    ] == [
        (1024, "direct", "ok", "baseline"),
        (1024, "roundabout", "ok", "slower"),
        (1024, "wrong", "mismatch", "same"),
        (4096, "direct", "ok", "baseline"),
        (4096, "roundabout", "ok", "slower"),
        (4096, "wrong", "mismatch", "same"),
    ]
    resumed = result.case("wrong", n=4096)
    assert resumed["id"] == "bbcaeaff0ceba849"
    assert resumed["defines"] == {"FACTOR": 3, "STEPS": 0}
    assert (resumed["time_us"], resumed["floor_us"]) == (1.077, 0.191)
    assert resumed["samples_us"][:3] == [2.745, 1.112, 1.082]
    assert resumed["ratio_ci"] == [0.945054945054945, 1.0277264325323476]
    assert (resumed["check"]["against"], resumed["check"]["mismatches"]) == ("expected", 4096)
    assert (resumed["resources"]["registers"], resumed["resources"]["shared_bytes"]) == (None, 0)
    assert [
        (claim["says"], claim["result"], claim["values"]["roundabout / direct"]["ratio"])
        for claim in result.json["claims"]
    ] == [
        ("Needless steps cost time", "holds", 4608.5840890320105),
        ("Needless steps cost time", "holds", 12006.599137058922),
    ]
    assert "missing" not in result.json


def test_format_1_is_shown_in_every_form(xrun):
    for form in ("table", "markdown", "html"):
        assert "2 of 6 cases failed" in xrun("report", FIXTURE, "--format", form).expect(1).out
    assert len(strict_csv(xrun("report", FIXTURE, "--format", "csv").expect(1).out)) == 6


def test_without_the_resumed_attempt_one_case_is_missing(xrun, copy):
    max(copy.glob("rows/*")).unlink()
    assert report(xrun, code=1).json["missing"] == [
        {
            "shard": 2,
            "shards": 2,
            "cases": 1,
            "examples": ["scale wrong FACTOR=3 STEPS=0 n=4096"],
            "command": "xrun scale.yaml --shard 2/2 --out run --resume",
        }
    ]


def test_unknown_fields_and_records_are_passed_over_and_a_later_format_is_refused(xrun, copy):
    expected = report(xrun, code=1).json
    file = max(copy.glob("rows/*"))
    records = [json.loads(line) | {"later": 1} for line in file.read_text().splitlines()]
    file.write_text("".join(json.dumps(each) + "\n" for each in [*records, {"record": "later"}]))
    assert report(xrun, code=1).json == expected
    file.write_text(json.dumps(records[0] | {"format": 2}) + "\n")
    assert "newer xrun" in report(xrun, code=2).err


def test_retimed_rows_replace_those_of_the_shards(xrun):
    cases = report(xrun, RETIMED).cases
    assert [case["defines"]["STEPS"] for case in cases] == [4000, 2000, 500, 1000]
    assert {case["retimed_among"] for case in cases} == {4}
    stored = {row["id"]: row["samples_us"] for row in stored_records(RETIMED, "retimed")}
    assert {case["id"]: case["samples_us"] for case in cases} == stored
    assert "STEPS=500 is fastest" in " ".join(xrun("report", RETIMED).expect(0).out.split())


def keys_in(value):
    """The names of fields, less those that users and vendors choose."""
    if isinstance(value, list):
        return {key for item in value for key in keys_in(item)}
    if not isinstance(value, dict):
        return set()
    free = ("params", "defines", "sources", "values", "vendor")
    return set(value) | keys_in([item for key, item in value.items() if key not in free])


def test_the_docs_name_every_field(xrun):
    kinds = ("attempt", "origin", "plan", "batch")
    records = [stored_records(run, kind) for run in (FIXTURE, RETIMED) for kind in kinds]
    documented = set(re.findall(r"[`.](\w+)`", (ROOT / "docs/results.md").read_text()))
    assert keys_in([records, report(xrun, FIXTURE, code=1).json]) - documented == set()

"""The command's options, its output and the run folder."""

import contextlib
import os
import pty
import re

import pytest

from harness import ROOT, inventory, stored_records, strict_csv, strict_json
from twins import DOUBLE, Kernel, variants_of

TWO_WAYS = {"times": DOUBLE, "plus": "y[i] = x[i] + x[i];"}


def planned(xrun, spec, device, *args):
    cases = xrun.run(spec, device, "--dry-run", *args).cases
    return [(case["variant"], case["params"]["n"], case["defines"]["WIDTH"]) for case in cases]


@pytest.fixture
def sweep(xrun):
    keys = {"params": {"n": [64, 128]}, "defines": {"WIDTH": [1, 2]}, "where": ["n * WIDTH < 256"]}
    return variants_of(xrun, TWO_WAYS, **keys)


def test_help_names_every_command_and_option(xrun):
    text = xrun("--help").expect(0).out
    options = "device target set variant samples timeout jobs dry-run out format version"
    for word in ["devices", "report", *(f"--{option}" for option in options.split())]:
        assert word in text


def test_version_is_the_projects(xrun):
    version = re.search(r"project\(xrun VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    assert xrun("--version").expect(0).out.split()[:2] == ["xrun", version]


def test_devices_are_listed_with_their_selectors(xrun, device):
    assert re.fullmatch(rf"{device['backend']}:\d+", device["selector"])
    assert device["compute_units"] > 0
    assert 0 < device["max_buffer_bytes"] <= device["memory_bytes"]
    text = xrun("devices").expect(0).out
    assert any(device["selector"] in line and device["name"] in line for line in text.splitlines())


def test_every_kind_of_selector_finds_the_device(xrun, device):
    spec = xrun.spec(Kernel(DOUBLE))
    kind = "gpu" if device["gpu"] else "cpu"
    for selector in ("all", kind, device["backend"], device["selector"], device["name"][2:]):
        cases = xrun.run(spec, {"selector": selector}, "--dry-run").cases
        assert (device["backend"], device["name"]) in {(c["backend"], c["device"]) for c in cases}


def test_a_device_that_is_not_here_exits_3(xrun):
    absent = f"opencl:{len(inventory()['devices']) + 5}"
    assert absent in xrun(xrun.spec(Kernel(DOUBLE)), "--device", absent).expect(3).err


def test_a_dry_run_lists_the_cases_and_writes_nothing(xrun, any_device, sweep):
    points = [(64, 1), (64, 2), (128, 1)]
    wanted = [(variant, *point) for variant in TWO_WAYS for point in points]
    assert sorted(planned(xrun, sweep, any_device)) == sorted(wanted)
    assert "plus" in xrun(sweep, "--dry-run").expect(0).out
    assert xrun.run_folders() == []


def test_set_overrides_params_and_defines(xrun, any_device, sweep):
    cases = planned(xrun, sweep, any_device, "--set", "n=16", "--set", "WIDTH=4,8")
    assert sorted(cases) == [("plus", 16, 4), ("plus", 16, 8), ("times", 16, 4), ("times", 16, 8)]


def test_variant_picks_variants(xrun, any_device, sweep):
    assert {case[0] for case in planned(xrun, sweep, any_device, "--variant", "times")} == {"times"}


def test_an_id_names_the_case_and_not_its_place_in_the_sweep(xrun, any_device, sweep):
    def id_in(*args):
        return xrun.run(sweep, any_device, *args).case("plus", n=128, WIDTH=1)["id"]

    assert id_in("--dry-run") == id_in("--set", "n=128", "--set", "WIDTH=1")


def test_the_spec_chooses_the_baseline(xrun, any_device):
    result = xrun.run(variants_of(xrun, TWO_WAYS, baseline="plus"), any_device)
    assert {case["variant"]: case["baseline"] for case in result.cases} == {
        "times": False,
        "plus": True,
    }


@pytest.mark.parametrize("form", ["table", "markdown", "json", "csv"])
def test_report_prints_what_the_run_printed(xrun, any_device, form):
    spec = variants_of(xrun, TWO_WAYS)
    options = ["--device", any_device["selector"], "--samples", 8, "--out", "run"]
    ran = xrun(spec, *options, "--format", form).expect(0)
    assert "times" in ran.out
    assert "plus" in ran.out
    assert xrun("report", "run", "--format", form).expect(0).out == ran.out


def test_metrics_add_rate_columns(xrun, any_device):
    spec = xrun.spec(Kernel(DOUBLE), params={"n": 2**20}, metrics={"bytes": "8 * n"})
    xrun.run(spec, any_device, "--out", "run")
    assert "B/s" in xrun("report", "run").expect(0).out


def test_the_run_folder_holds_manifest_rows_logs_and_options(xrun, device):
    kernel = Kernel("#warning mind the gap\n" + DOUBLE)
    case = xrun.run(xrun.spec(kernel, precision="fast"), device).case()
    (folder,) = xrun.run_folders()
    assert folder.parent.name == "spec"
    manifest = (folder / "manifest.json").read_text()
    assert strict_json(manifest)["format"] == 1
    assert device["name"] in manifest
    (stored,) = stored_records(folder, "case")
    assert (stored["id"], stored["samples_us"]) == (case["id"], case["samples_us"])
    (key,) = case["builds"]
    assert "mind the gap" in (folder / f"builds/{key}.log").read_text()
    assert re.search("fast.*math", (folder / f"builds/{key}.options").read_text())


def test_the_table_fits_100_columns_with_long_names(xrun, any_device):
    bodies = {"a_baseline_with_a_long_name": DOUBLE, "wrong_" + "and_long_" * 6: "y[i] = x[i];"}
    defines = {"A_DEFINE_WITH_A_LONG_NAME": [1, 1000000]}
    spec = variants_of(xrun, bodies, defines=defines, question="Is it? " * 30)
    table = xrun(spec, "--device", any_device["selector"], "--samples", 8).expect(1).out
    assert max(len(line) for line in table.splitlines()) <= 100, table


def test_colour_is_used_only_on_a_terminal(xrun, any_device):
    xrun.run(variants_of(xrun, {"right": DOUBLE, "wrong": ""}), any_device, "--out", "run", code=1)

    def on_terminal(*args):
        ours, theirs = pty.openpty()
        process = xrun.start("report", "run", *args, stdout=theirs)
        os.close(theirs)
        shown = b""
        # Linux ends a terminal's output with an error, not with an empty read.
        with contextlib.suppress(OSError), open(ours, "rb", buffering=0) as terminal:
            while chunk := terminal.read(4096):
                shown += chunk
        xrun.finish(process).expect(1)
        return shown.decode().replace("\r\n", "\n")

    piped = xrun("report", "run").expect(1)
    assert "\x1b" not in piped.out + piped.err
    assert "\x1b[" in on_terminal()
    assert re.sub(r"\x1b\[[\d;]*m", "", on_terminal()) == piped.out
    assert [row["status"] for row in strict_csv(on_terminal("--format", "csv"))] == [
        "ok",
        "mismatch",
    ]
    xrun.env["NO_COLOR"] = "1"
    assert on_terminal() == piped.out

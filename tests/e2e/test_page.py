"""The HTML report, as a browser shows it, and users' text in every format."""

import re
from urllib.parse import urlencode

import pytest

from browser import page_of
from harness import strict_csv
from made_runs import AMD, CPU, GPU, SM_90, by_rate, case, group, write_run
from twins import DOUBLE, Kernel, variants_of

HOSTILE = "=1+1|</script><img src=x onerror=window.ran=1><!--[a](b) @team \x1b[2J\n# `x` /*script*/"


def test_a_run_writes_its_page_and_a_shard_does_not(xrun, any_device):
    spec = xrun.spec(Kernel(DOUBLE), params={"n": [64, 128]})
    printed = xrun.run(spec, any_device, "--out", "whole", "--format", "html").out
    assert printed.startswith("<!doctype html>")
    assert (xrun.folder / "whole/report.html").read_text() == printed
    xrun.run(spec, any_device, "--out", "part", "--shard", "1/2")
    assert not (xrun.folder / "part/report.html").exists()


def test_a_failed_build_shows_its_log_on_demand(xrun, any_device, browser):
    spec = variants_of(xrun, {"good": DOUBLE, "broken": "#error <b>not today</b>"})
    xrun.run(spec, any_device, "--out", "run", code=1)
    browser.open(xrun.folder / "run/report.html")
    assert browser.each("#cases tbody td:first-child") == ["good", "broken"]
    assert browser.each("pre") == []
    browser.click("#cases tbody tr:last-child")
    browser.click("dialog[open] summary")
    assert "<b>not today</b>" in browser.each("dialog pre")[0]
    browser.click("dialog button")
    assert browser.each("dialog", "node.open") == [False]


def mixed_group(site, n):
    def made(name, time, registers, error, **fields):
        check = {"against": "expected", "max_abs": error, "max_rel": error}
        figures = {"params": {"n": n}, "resources": {"registers": registers}, "check": check}
        return case(name, time * n, site, **figures | fields)

    return group(
        made("plain", 100, 16, 0),
        made("tiled", 40, 32, 1e-7),
        made("wrong", 9, 8, 0.5, status="mismatch", expect="mismatch"),
        made("blind", 20, 8, 0, check=None),
    )


@pytest.fixture
def mixed_page(xrun):
    rows = [row for site in (GPU, CPU) for n in (1, 2, 4) for row in mixed_group(site, n)]
    claim = {"says": "Tiles pay", "test": "faster(tiled, plain)"}
    return page_of(xrun, rows, claims=[claim])


def test_every_chart_is_drawn_and_only_a_right_case_wins(browser, mixed_page):
    browser.open(mixed_page)
    assert browser.each("section:has(svg)", "node.id") == [
        *["ratios", "sweep", "samples", "error", "registers"]
    ]
    assert browser.each("main", "/NaN|Infinity|undefined/.test(node.outerHTML)") == [False]
    assert {title.split(":")[0] for title in browser.each("svg .best > title")} == {"tiled"}
    assert browser.each("#ratios .words.best") == ["2.5× faster"] * 2
    assert browser.each("#answer .name") == ["tiled"] * 2
    assert browser.each("#ratios .words.wrong") == ["wrong (11× faster)"] * 2
    assert browser.each("#ratios :is(.wrong, .unchecked) :is(.dot, .bar)") == []
    assert browser.each("#cases tbody td:nth-child(2)") == [" ", "best", "wrong", "unchecked"]
    assert browser.each("#cases tbody tr:nth-child(n+3) .good") == []
    assert browser.each("#claims td") == ["Tiles pay", "holds", "holds"]


def test_tables_sort_by_value_and_the_address_chooses_the_view(browser, mixed_page):
    browser.open(mixed_page, urlencode({"params": "n=2", "device": "opencl CPU"}))
    assert browser.each("#cases h2") == ["opencl on Some CPU, n=2"]
    browser.click("#cases th:nth-child(3) button")
    assert browser.each("#cases td:nth-child(3)") == ["18.0", "40.0", "80.0", "200.0"]
    colour = "getComputedStyle(document.body).backgroundColor"
    before = browser.value(colour)
    browser.click("nav button")
    assert browser.value(colour) != before
    browser.open(mixed_page, "only=ratios")
    assert browser.each("section:not([hidden])", "node.id") == ["ratios"]


def test_compiled_figures_have_a_table_for_each_vendor(xrun, browser):
    amd = case("a", None, AMD, resources={"registers": 7, "vendor": {"vgpr_count": 7}})
    browser.open(page_of(xrun, group(amd) + group(case("a", None, SM_90))))
    assert browser.each("#compiled h3") == ["amd", "nvidia"]
    assert browser.each("#compiled th:nth-child(4)") == ["VGPRs", "registers"]
    assert browser.each("svg") == []


def test_the_page_of_a_search_follows_its_objective(xrun, browser):
    rows = [
        case("k", time, defines={"FUSE": fuse}, metrics={"items": 1000 * fuse})
        for fuse, time in {1: 100, 4: 200, 8: 1000}.items()
    ]
    browser.open(page_of(xrun, by_rate(group(*rows)), search={"space": 50}))
    assert browser.each("#ratios h2") == ["Mitems/s against the baseline"]
    assert browser.each("#ratios .words.best") == ["2.0× higher rate"]
    assert browser.each("#ratios .legend span") == ["● best of those tried"]
    assert browser.each("#cases tbody td:first-child") == ["4", "1", "8"]
    assert browser.each("#cases tbody td:nth-child(3)") == ["20.0", "10.0", "8.00"]
    assert "Mitems/s" in browser.each("#sweep text")
    assert "3 tried, out of 50" in browser.each("#answer")[0]
    assert browser.each("#cases tbody tr:first-child td")[-1] == "2.0× slower"


def test_a_large_run_stays_usable_and_keeps_its_best_and_its_failures(xrun, browser):
    def made(i):
        return case("v", 9000 - i, defines={"A": i // 50, "B": i % 50}, builds=[f"b{i}"])

    rows = group(*map(made, range(6100)))
    rows[7]["status"] = "mismatch"
    write_run(xrun.folder / "run", rows)
    for index in range(100):
        (xrun.folder / f"run/builds/b{index + 6000}.asm").write_text("nop\n" * 25_000)
    page = xrun.write("page.html", xrun("report", "run", "--format", "html").expect(1).out)
    assert 4e6 < page.stat().st_size < 6e6  # 10 MB of assembly wants in
    browser.open(page)
    assert browser.value("document.querySelectorAll('*').length") < 8000
    assert browser.each("#cases .controls button") == ["25 of 6000: show more"]
    assert "6000 of the 6100 cases" in browser.each("#cases p.caution")[0]
    assert browser.each("#cases td")[:2] == ["121", "49"]
    browser.value(
        "{ const f = document.querySelector('input'); f.value = 'mismatch'; f.oninput(); }"
    )
    assert browser.each("#cases td:nth-child(-n+2)") == ["0", "7"]
    browser.click("#cases tbody tr")
    assert "not in this page" in browser.each("dialog")[0]


def hostile_rows():
    fields = {"experiment": HOSTILE, "params": {"p": HOSTILE}, "defines": {"D": HOSTILE}}
    site = GPU | {"device": HOSTILE}
    return group(
        case(HOSTILE, 10, site, warnings=[HOSTILE], **fields),
        case("__proto__", None, site, status="crashed", message=HOSTILE, **fields),
    )


def test_users_text_stays_text_in_the_page(xrun, browser):
    page = page_of(xrun, hostile_rows(), code=1, question=HOSTILE, spec_text=HOSTILE)
    browser.open(page)
    browser.click("#cases tbody tr")
    assert browser.each("h1") == browser.each("dialog h2") == [HOSTILE]
    assert browser.each("img") == []
    assert browser.value("window.ran ?? null") is None
    requests = [event["request"]["url"] for event in browser.seen("Network.requestWillBeSent")]
    assert [url for url in requests if not url.startswith("data:")] == [page.as_uri()]


@pytest.mark.parametrize("command", [["report", "a"], ["report", "a", "b"], ["compare", "a", "b"]])
def test_users_text_stays_text_in_terminals_and_markdown(xrun, command):
    write_run(xrun.folder / "a", hostile_rows(), question=HOSTILE)
    write_run(xrun.folder / "b", [row | {"status": "mismatch"} for row in hostile_rows()])
    table = xrun(*command).expect(1).out
    assert "</script>" in table
    assert not re.search(r"[\x00-\x09\x0b-\x1f]", table)
    markdown = xrun(*command, "--format", "markdown").expect(1).out
    assert "&lt;/script" in markdown
    assert not re.search(r"<|@team|\x1b|(?<!\\)[\[`]|1\+1\||^# \\`", markdown, re.MULTILINE)


def test_no_csv_cell_is_a_formula(xrun):
    write_run(xrun.folder / "a", hostile_rows())
    lines = strict_csv(xrun("report", "a", "--format", "csv").expect(1).out)
    assert lines[0]["variant"].startswith("'=1+1")
    assert [cell for line in lines for cell in line.values() if re.match(r"\s*[=+@-]", cell)] == []

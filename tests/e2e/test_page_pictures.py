"""The page's answer and pictures, for runs with made-up figures."""

import itertools

import pytest

from browser import page_of
from made_runs import CPU, GPU, case, group

LIMITS = {"bytes_per_s": 1e12, "flops_per_s": 1e13, "f64_flops_per_s": 5e12, "cache_bytes": 1000}
CELLS = "[...node.cells].map((cell) => cell.textContent)"
CENTRE = "(({x, y, width, height}) => [x + width / 2, y + height / 2])(node.getBBox())"


def sweep():
    """BLOCK matters most, then TILE, and IDLE not at all. The fastest cases are not right."""
    rows = []
    for block, tile, idle in itertools.product([8, 16, 128], [1, 2, 4], [0, 1]):
        time = {8: 400, 16: 200, 128: 100}[block] * {1: 1.5, 2: 1, 4: 1.2}[tile]
        fields = {"defines": {"IDLE": idle, "TILE": tile, "BLOCK": block}}
        if (block, tile) == (8, 2):
            rows.append(case("k", 10, status="mismatch", **fields))
        elif (block, tile) == (8, 4):
            rows.append(case("k", 20, check=None, **fields))
        elif (block, tile) == (16, 1):
            rows.append(case("k", None, status="build_failed", **fields))
        elif (block, tile) != (16, 4):
            rows.append(case("k", time, **fields))
    return group(*rows)


@pytest.fixture
def sweep_page(xrun):
    return page_of(xrun, sweep(), code=1)


@pytest.mark.parametrize("width", [1280, 400])
def test_the_page_opens_on_the_answer_and_its_picture(browser, sweep_page, width):
    browser.open(sweep_page, width=width)
    assert browser.each("section", "node.id")[:2] == ["answer", "ratios"]
    assert browser.each("#answer .headline") == ["6.0× faster"]
    assert browser.each("#answer code") == ["IDLE=0", "TILE=2", "BLOCK=128"]
    assert browser.each("#ratios tbody tr", "node.getBoundingClientRect().bottom")[2] < 720
    assert browser.value("document.documentElement.scrollWidth") <= width


def test_each_define_has_a_column_that_sorts_as_numbers(browser, sweep_page):
    browser.open(sweep_page)
    assert browser.each("#cases th")[:3] == ["IDLE", "TILE", "BLOCK"]
    browser.click("#cases th:nth-child(3) button")
    assert list(dict.fromkeys(browser.each("#cases td:nth-child(3)"))) == ["8", "16", "128"]
    browser.click("#cases th:nth-child(6) button")
    gains = list(dict.fromkeys(browser.each("#cases td:nth-child(6)")))
    assert gains[2:] == [*(f"{gain}× faster" for gain in ("3.0", "4.0", "5.0", 6.0, 30, 60)), "-"]
    assert "registers 16" in browser.each("#cases .scroll, #cases p")[-1]


def test_effects_count_only_right_cases(browser, sweep_page):
    browser.open(sweep_page)
    assert browser.each("#effects h3") == ["BLOCK", "TILE"]
    assert browser.each("#effects .label") == ["8", "16", "128", "1", "2", "4"]
    assert browser.each("#effects .words") == [
        *["6.0× slower", "2.0× slower", "best", "1.50× slower", "best", "1.20× slower"]
    ]
    assert browser.each("#effects p")[-1] == "No clear effect: IDLE"


def test_the_heat_map_tells_failed_from_untried_either_way_round(browser, sweep_page):
    cells = [
        ["6.0×", "✕ failed", "1.50×"],
        ["✕ wrong", "2.0×", "best"],
        ["○ unchecked", "no case", "1.20×"],
    ]
    browser.open(sweep_page)
    assert [row[1:] for row in browser.each("#heat tbody tr", CELLS)] == cells
    assert len(browser.each("#heat .heat")) == 5
    browser.click("#heat .top")
    assert browser.each("dialog h2") == ["k IDLE=0 TILE=2 BLOCK=128"]
    browser.open(sweep_page, "across=TILE&down=BLOCK")
    turned = [tuple(row[1:]) for row in browser.each("#heat tbody tr", CELLS)]
    assert turned == list(zip(*cells, strict=True))


def test_the_page_and_the_terminal_give_one_gain_on_an_unsteady_machine(xrun, browser):
    rows = group(case("base", 200, batch="b"), case("quick", 100, batch="b"))
    rows[1] |= {"ratio": 0.4, "ratio_ci": [0.39, 0.41]}
    browser.open(page_of(xrun, rows))
    assert browser.each("#answer .headline") == ["2.0× faster"]
    assert "2.0× faster" in xrun("report", "run").out


def test_nothing_wins_where_nothing_was_checked(xrun, browser):
    browser.open(page_of(xrun, [row | {"check": None} for row in sweep()[:2] + sweep()[-6:]]))
    assert browser.each("#answer .headline") == ["Not checked"]
    assert browser.each("#effects h3") != []
    assert browser.each("main :is(.best, .tie, .good, .heat)") == []


def test_summaries_come_from_the_cases_that_the_page_leaves_out(xrun, browser):
    def made(i):
        defines = {"A": i // 50, "B": i % 50, "SLOW": int(i < 200 and i % 50 > 0)}
        return case("v", 90_000 if defines["SLOW"] else 9000 - i, defines=defines)

    browser.open(page_of(xrun, group(*map(made, range(6400)))), "across=SLOW&down=A")
    assert browser.each("#effects h3")[0] == "SLOW"
    assert browser.each("#effects table", "node.rows.length") == [2, 16, 13]
    rows = browser.each("#heat tbody tr", CELLS)
    assert rows[0] == ["0 to 7", "3.3×", "35×"]
    assert rows[-1] == ["120 to 127", "best", "no case"]


def test_a_search_shows_the_best_right_case_so_far(xrun, browser):
    times = [100, 200, 50, 5, 80, 25, 40]
    rows = [case("k", time, defines={"B": place}) for place, time in enumerate(times)]
    rows[3]["status"] = "mismatch"
    rows[4]["stopped_early"] = True
    browser.open(page_of(xrun, group(*rows), code=1, search={"space": 50}))
    assert "case 6 of 7 tried, out of 50" in browser.each("#progress p")[0]
    centres = browser.each("#progress [data-case]", f"[node.dataset.case, {CENTRE}]")
    on_line = "document.querySelector('#progress path.line').isPointInStroke(new DOMPoint({}, {}))"
    steps = [line for line, centre in centres if browser.value(on_line.format(*centre))]
    assert sorted(steps) == ["0", "2", "5"]
    assert browser.each("#cases tbody td:nth-child(2)").count("stopped early") == 1


def limited(name, time, flops_type="f32", matrix_units=False, **metrics):
    shares = {}
    if "bytes" in metrics:
        shares["bandwidth_share"] = metrics["bytes"] / time / 1e6
    if "flops" in metrics:
        peak = {"f32": 1e7, "f64": 5e6}[flops_type]
        shares |= {"flops_share": metrics["flops"] / time / peak, "flops_type": flops_type}
    return case(name, time, metrics=metrics, limits=LIMITS, matrix_units=matrix_units, **shares)


@pytest.mark.parametrize(("kind", "peak"), [("f32", 10000), ("f64", 5000)])
def test_a_case_at_a_limit_lies_on_the_roof(xrun, browser, kind, peak):
    rows = group(
        limited("half", 200, kind, bytes=1e8, flops=1e8),
        limited("memory", 100, kind, bytes=1e8, flops=1e8),
        limited("arithmetic", 150, kind, bytes=1e6, flops=150e3 * peak),
    )
    browser.open(page_of(xrun, rows))
    assert browser.each("#limits text.line") == [f"{kind}: {peak} GFLOP/s", "memory: 1000 GB/s"]
    centres = browser.each("#limits [data-case]", f"[node.dataset.case, {CENTRE}]")
    on_roof = "document.querySelector('#limits path.line').isPointInStroke(new DOMPoint({}, {}))"
    assert sorted(line for line, at in centres if browser.value(on_roof.format(*at))) == ["1", "2"]
    assert browser.each("#limits p.caution") == []
    assert "100% of the memory limit" in browser.each("#answer")[0]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"bytes": 2e8}, "cache"),
        ({"flops": 2e9}, "more flops"),
    ],
)
def test_one_metric_gives_shares_and_a_reason_for_passing_the_limit(xrun, browser, fields, reason):
    browser.open(page_of(xrun, group(limited("a", 400, **fields), limited("b", 100, **fields))))
    assert browser.each("#limits .words") == ["50%, baseline", "200%"]
    [note] = browser.each("#limits p.caution")
    assert reason in note


def test_the_matrix_units_get_no_share_of_a_limit_that_is_not_theirs(xrun, browser):
    browser.open(page_of(xrun, group(limited("a", 100, matrix_units=True, flops=2e9))))
    assert "%" not in browser.each("#answer")[0]
    assert "uses the matrix units" in browser.each("#limits p.caution")[0]


def test_energy_counters_and_the_limit_on_occupancy_are_shown(xrun, browser):
    def made(name, time, energy, verdict, conflicts, **resources):
        fields = {"objective": "energy", "objective_ratio": energy / 8, "energy_mj": energy}
        fields["energy_spread"] = 0.01
        counters = {"bank_conflicts": conflicts, "kernels": 1}
        return case(
            name, time, objective_verdict=verdict, counters=counters, resources=resources, **fields
        )

    rows = group(
        made("hot", 10, 8, "baseline", 130e6, occupancy=0.5, occupancy_limit="shared_memory"),
        made("cool", 20, 2, "faster", 0, occupancy=1),
    )
    browser.open(page_of(xrun, rows))
    assert browser.each("#answer :is(.headline, .name)") == ["4.0× less energy", "cool"]
    assert browser.each("#counters tbody tr", CELLS) == [["bank conflicts", "0", "130 million"]]
    headers, hot, cool = browser.each("#cases tr", CELLS)
    assert dict(zip(headers, hot, strict=True))["occupancy limited by"] == "shared memory"
    assert dict(zip(headers, cool, strict=True))["time against baseline"] == "2.0× slower"


def test_the_overview_is_a_grid_with_each_warning_once(xrun, browser):
    rows = []
    for name, site in itertools.product(["first", "second"], [GPU, CPU]):
        fields = {"experiment": name, "warnings": ["the clock was low"]}
        time = 25 if (name, site) == ("first", GPU) else 300
        rows += group(case("old", 100, site, **fields), case("new", time, site, **fields))
    browser.open(page_of(xrun, rows))
    assert browser.each("#overview thead th") == ["experiment", "", "cuda Big", "opencl CPU"]
    assert browser.each("#overview .strong") == ["4.0× faster"] + ["The baseline wins"] * 3
    assert browser.each("#overview .name") == ["new", "old", "old", "old"]
    assert browser.each("main")[0].count("the clock was low") == 1
    browser.click("#overview tbody:last-child a")
    assert browser.each("h1") == ["second"]

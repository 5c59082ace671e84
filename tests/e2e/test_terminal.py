"""What a person reads in a terminal: the table of a sweep, its closing lines and the progress."""

import contextlib
import itertools
import os
import pty
import re

import pytest

from made_runs import CPU, GPU, case, group, write_run
from twins import DOUBLE, Kernel, slow_copy

# Each define's values, with what each multiplies the time by.
COSTS = {
    "block_size_x": {16: 1.5, 128: 1},
    "block_size_y": {1: 1, 4: 1},
    "elements_for_each_thread": {1: 2.73, 8: 1},
    "use_shared_memory": {0: 1, 1: 1.2},
    "inner_loop_unroll_factor": {1: 1, 5: 1.1},
    "transpose_the_input": {0: 1, 1: 1.05},
}
LIMITS = {"bytes_per_s": 1e12, "flops_per_s": 1e13, "cache_bytes": 10**6}


def six_defines():
    rows = []
    for values in itertools.product(*COSTS.values()):
        defines, time = dict(zip(COSTS, values, strict=True)), 100
        for name, value in defines.items():
            time *= COSTS[name][value]
        shares = {"metrics": {"bytes": 9e7}, "limits": LIMITS, "bandwidth_share": 90 / time}
        rows.append(case("default", time, defines=defines, **shares))
    return group(*rows)


def printed(xrun, rows, *flags, **experiment):
    write_run(xrun.folder / "run", rows, **experiment)
    return xrun("report", "run", *flags).expect(0).out


def prose(text):
    return " ".join(text.split())


@pytest.mark.parametrize("width", [80, 100, 200])
def test_each_case_has_one_line_with_a_column_for_each_define(xrun, width):
    xrun.env["COLUMNS"] = str(width)
    text = printed(xrun, six_defines(), "--all")
    lines = [line.split() for line in text.splitlines() if re.match(r"( *\d+ ){6}", line)]
    assert len({tuple(line[:6]) for line in lines}) == len(lines) == 64
    assert lines[0][:9] == ["128", "1", "8", "0", "1", "0", "100.0", "4.1×", "faster"]
    assert "best" in lines[0]
    assert max(map(len, text.splitlines())) <= width
    assert "default" not in text
    assert re.search(r"every row +check ok, registers 16, stack 0, spills 0", text)


def test_the_closing_lines_give_the_winner_once_and_what_matters(xrun):
    text = prose(printed(xrun, six_defines()))
    assert text.count("block_size_x=128") == 1
    assert "is 4.1× faster than the baseline" in text
    assert "reaches 90% of the memory limit" in text
    assert (
        "matters most elements_for_each_thread: 8 is best; with 1, the best case is 2.7× slower. "
        "then block_size_x: 128 is best; with 16, the best case is 1.50× slower."
    ) in text
    assert text.endswith("no clear effect block_size_y.")


def test_a_search_blames_no_value_that_it_hardly_tried(xrun):
    rows = [case("k", 100 + 10 * (i % 2), defines={"A": i % 2, "B": i // 2}) for i in range(12)]
    rows.append(case("k", 900, defines={"A": 0, "B": 99}))
    text = prose(printed(xrun, group(*rows), search={"space": 1000}))
    assert "matters most A: 0 is best; with 1, the best case tried is 1.10× slower" in text
    assert "with 99" not in text


def test_a_define_is_not_blamed_for_the_values_that_it_must_come_with(xrun):
    times = {(0, 8): 515, (1, 8): 532, (0, 1): 50}
    rows = [case("k", time, defines={"COLOR": c, "WORK": w}) for (c, w), time in times.items()]
    text = prose(printed(xrun, group(*rows)))
    assert "matters most WORK: 1 is best" in text
    assert text.endswith("no clear effect COLOR.")


def test_a_value_that_never_works_is_named(xrun):
    rows = [case("k", 100 * a, defines={"A": a, "VEC": v}) for a in (2, 1) for v in (1, 2, 4)]
    for row in rows[2::3]:
        row |= {"status": "mismatch", "expect": "mismatch", "message": "it is wrong"}
    assert "never worked VEC=4." in prose(printed(xrun, group(*rows)))


def test_a_case_with_no_energy_reading_is_not_called_broken(xrun):
    read = case("read", 100, objective="energy", energy_mj=30, energy_spread=0.01)
    text = prose(printed(xrun, group(read, case("brief", 1, objective="energy"))))
    assert "read is the only case with a reading; but 1 case worked and got no energy" in text
    assert "no energy reading" in prose(xrun("best", "run").expect(0).out)


def test_all_shares_of_one_device_are_of_one_limit(xrun):
    def measured(name, limit):
        limits = LIMITS | {"bytes_per_s": limit}
        return case(name, 100, metrics={"bytes": 5e7}, limits=limits, bandwidth_share=5e11 / limit)

    text = printed(xrun, group(measured("early", 8e11), measured("resumed", 1e12)))
    assert text.count("as measured") == 1
    cases = xrun("report", "run", "--format", "json").cases
    assert [each["bandwidth_share"] for each in cases] == pytest.approx([0.5, 0.5])


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"bandwidth_share": 2, "cache": "warm"}, "the cache can serve its data"),
        ({"bandwidth_share": 2}, "counts more bytes than the kernel moves"),
        ({"flops_share": 7, "matrix_units": True}, "since it uses the matrix units"),
    ],
)
def test_a_figure_past_a_limit_says_why(xrun, fields, words):
    row = case("k", 100, metrics={"bytes": 2e8, "flops": 7e9}, limits=LIMITS, **fields)
    assert words in prose(printed(xrun, group(row)))


def test_a_repeated_warning_appears_once(xrun):
    rows = []
    for name, site in itertools.product(["first", "second"], [GPU, CPU]):
        rows += group(case("k", 100, site, experiment=name, warnings=["the clock was low"]))
    assert printed(xrun, rows).count("the clock was low") == 1


def test_progress_is_a_bar_on_a_terminal_and_none_in_a_pipe(xrun, any_device):
    spec = xrun.spec(Kernel(slow_copy("STEPS")), defines={"STEPS": [4000, 3000, 100]})
    command = [spec, "--device", any_device["selector"], "--samples", 8]
    ours, theirs = pty.openpty()
    process = xrun.start(*command, stderr=theirs)
    os.close(theirs)
    shown = b""
    # Linux ends a terminal's output with an error, not with an empty read.
    with contextlib.suppress(OSError), open(ours, "rb", buffering=0) as terminal:
        while chunk := terminal.read(4096):
            shown += chunk
    assert "░" not in xrun.finish(process).expect(0).out
    assert re.search(r"[█░]{10,} (building|checking|timing) \d/3", shown.decode())
    assert not re.search("[█░\r\x1b]", xrun(*command).expect(0).err)


def test_commands_that_people_guess_do_what_they_meant(xrun):
    spec = xrun.spec(Kernel(DOUBLE))
    dry_run = [spec, "--dry-run"]
    assert xrun("run", *dry_run).expect(0).out == xrun(*dry_run).out
    assert xrun("help").expect(0).out == xrun("--help").out
    assert xrun("help", "best").expect(0).out == xrun("best", "--help").out
    assert "xrun new k.cu > k.yaml && xrun k.yaml" in xrun("k.cu").expect(2).err
    write_run(xrun.folder / "old", group(case("k", 100)))
    assert "xrun report old" in xrun("old").expect(2).err

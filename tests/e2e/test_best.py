"""`xrun best`: the winners, the overall choice, and the forms that programs use."""

import shlex
import shutil
import subprocess

import pytest

from made_runs import GPU, OTHER_GPU, SM_90, by_rate, case, group, write_run
from twins import DOUBLE, Kernel


def sweep(times, site=GPU, n=64, more=None, **fields):
    """A case for each value of BLOCK."""
    fields |= {"params": {"n": n}, "define_texts": {}}
    return group(
        *(
            case("k", t, site, defines={"BLOCK": b} | (more or {}), **fields)
            for b, t in times.items()
        )
    )


def best(xrun, *args, code=0):
    (choice,) = xrun("best", *args, "--format", "json").expect(code).json["experiments"]
    return choice


def flags(xrun, *args, code=0):
    return xrun("best", *args, "--format", "flags").expect(code)


def compiled(xrun, language, body):
    """What a program that includes best.h twice prints."""
    compiler, standard = {"c": ("gcc", "c99"), "c++": ("g++", "c++11")}[language]
    if not shutil.which(compiler):
        pytest.skip(f"no {compiler}")
    includes = '#include <stdio.h>\n#include "best.h"\n#include "best.h"\n'
    source = xrun.write("main.c", includes + f"int main(void) {{ {body} return 0; }}\n")
    strict = [f"-std={standard}", "-Wall", "-Wextra", "-pedantic", "-Werror", "-x", language]
    subprocess.run([compiler, *strict, source, "-o", xrun.folder / "main"], check=True)
    return subprocess.run([xrun.folder / "main"], capture_output=True, check=True).stdout.decode()


def test_the_overall_choice_has_the_smallest_worst_loss(xrun):
    rows = sweep({1: 100, 2: 110, 4: 200}) + sweep({1: 300, 2: 120, 4: 100}, n=128)
    write_run(xrun.folder / "a", [*rows, case("k", site=SM_90)])
    write_run(xrun.folder / "b", sweep({1: 100, 2: 105, 4: 150}, OTHER_GPU))
    choice = best(xrun, "a", "b")
    assert [each["best"]["defines"]["BLOCK"] for each in choice["groups"]] == [1, 4, 1]
    assert choice["overall"]["losses"] == pytest.approx([1.1, 1.2, 1.05])
    assert flags(xrun, "a", "b").out == "-DBLOCK=2\n"
    text = " ".join(xrun("best", "a", "b").expect(0).out.split())
    assert "cuda Big n=128 k 4 100 3.0× faster clear" in text
    assert "k BLOCK=2 is closest to the best everywhere" in text


@pytest.mark.parametrize(
    "flaw", [{"status": "mismatch"}, {"check": None}, {"defines": {"BLOCK": 8}}]
)
def test_a_case_must_be_measured_and_right_in_every_group(xrun, flaw):
    second = sweep({1: 100, 2: 10}, n=128)
    second[1] |= flaw
    write_run(xrun.folder / "run", sweep({1: 100, 2: 10}) + second)
    assert flags(xrun, "run").out == "-DBLOCK=1\n"


def test_searches_with_no_case_in_common_give_no_overall_choice(xrun):
    write_run(xrun.folder / "run", sweep({1: 100}) + sweep({2: 50}, n=128), search={"space": 99})
    assert best(xrun, "run")["overall"] is None
    assert "1 tried, out of 99" in xrun("best", "run").expect(0).out
    result = flags(xrun, "run", code=1)
    assert (result.out, "no case was measured" in result.err) == ("", True)
    assert "\n#define BLOCK" not in xrun("best", "run", "--format", "header").expect(1).out


def test_an_unchecked_case_does_not_beat_a_checked_one(xrun):
    rows = sweep({1: 100, 2: 10})
    rows[1]["check"] = None
    write_run(xrun.folder / "run", rows)
    result = flags(xrun, "run", "--allow-unchecked")
    assert (result.out, "was passed over" in result.err) == ("-DBLOCK=1\n", True)


def test_a_run_of_an_earlier_release_matches_cases_without_a_copied_param(xrun):
    rows = [row for n in (64, 128) for row in sweep({1: 100, 2: 50}, n=n, more={"N": n})]
    write_run(xrun.folder / "run", [row | {"define_texts": None} for row in rows])
    assert flags(xrun, "run").out == "-DBLOCK=2\n"


def test_a_tie_gives_the_case_of_rank_best_and_says_so(xrun):
    write_run(xrun.folder / "run", sweep({1: 100, 2: 50.01, 4: 50}))
    result = flags(xrun, "run")
    assert result.out == "-DBLOCK=4\n"
    assert "too close to tell from 1 other case" in result.err


def test_the_objective_decides(xrun):
    rows = sweep({1: 100, 8: 200})
    for row in rows:
        row["metrics"] = {"items": row["defines"]["BLOCK"]}
    write_run(xrun.folder / "run", by_rate(rows))
    assert flags(xrun, "run").out == "-DBLOCK=8\n"
    assert best(xrun, "run")["groups"][0]["best"]["rate"] == pytest.approx(8 / 200e-6)


def test_unchecked_winners_are_given_only_on_request(xrun):
    write_run(xrun.folder / "run", sweep({1: 100, 2: 50}, check=None))
    assert best(xrun, "run")["groups"][0]["best"]["checked"] is False
    assert "--allow-unchecked" in flags(xrun, "run", code=1).err
    result = flags(xrun, "run", "--allow-unchecked")
    assert (result.out, "unchecked" in result.err) == ("-DBLOCK=2\n", True)


def test_an_unfinished_run_gives_its_best_so_far_and_exit_1(xrun):
    write_run(xrun.folder / "run", sweep({1: 100, 2: 50, 4: 10}), missing=1)
    result = flags(xrun, "run", code=1)
    assert (result.out, "unfinished" in result.err) == ("-DBLOCK=2\n", True)
    assert xrun("best", "run", "--format", "json").expect(1).json["finished"] is False


def test_code_is_for_one_experiment_and_names_its_variant(xrun):
    other = group(case("a", 100, experiment="two"), case("b", 50, experiment="two"))
    write_run(xrun.folder / "run", sweep({1: 100}) + other)
    assert len(xrun("best", "run", "--format", "json").expect(0).json["experiments"]) == 2
    assert "made, two" in flags(xrun, "run", code=2).err
    assert "variant b" in flags(xrun, "run", "--experiment", "two").err
    assert "did you mean 'made'?" in flags(xrun, "run", "--experiment", "maed", code=2).err


@pytest.mark.parametrize("language", ["c", "c++"])
def test_the_header_compiles_and_keeps_text_as_text(xrun, language):
    device = 'a "b" \\n ??/ */ \n#error é'
    more = {"T": "unsigned int", "device": 3}
    rows = sweep({1: 100, 2: 110, 4: 300}, more=more)
    rows += sweep({1: 300, 2: 110, 4: 100}, GPU | {"device": device}, 128, more)
    write_run(xrun.folder / "run", [row | {"experiment": "*/ x"} for row in rows])
    xrun.write("best.h", xrun("best", "run", "--format", "header").expect(0).out)
    body = """
#undef device
        const struct xrun_best____x *last = &xrun_best____x_cases[xrun_best____x_count - 1];
        T block = BLOCK;
        printf("%u %lld %lld %s|%s", block, last->param_n, last->define_BLOCK, last->device,
               last->source);"""
    source = "#define BLOCK 4\n#define T unsigned int\n#define device 3\n"
    assert compiled(xrun, language, body) == f"2 128 4 {device}|{source}"


@pytest.mark.parametrize("value", ["1\n#error", "1 \\", "1 /*", "\x1b[2J"])
def test_a_define_that_would_leave_its_line_is_refused(xrun, value):
    write_run(xrun.folder / "run", sweep({1: 100}, more={"X": value}))
    for form in ("flags", "header"):
        assert xrun("best", "run", "--format", form).expect(2).out == ""
    assert best(xrun, "run")["overall"]["macros"]["X"] == value


def test_flags_are_spelled_as_the_compiler_got_them(xrun, any_device):
    defines = {"ON": True, "GAIN": "0.5f", "MASK": "0x1F", "T": "unsigned int", "SAY": "$(1 < 2)"}
    defines |= {"TILE": [2, 4], "ROWS": "$(n // TILE)", "MOST": "$(min(n, 4096))"}
    spec = xrun.spec(Kernel(DOUBLE), defines=defines, params={"n": [64, 128]})
    xrun.run(spec, any_device, "--out", "run")
    result = flags(xrun, "run")
    *fixed, tile = shlex.split(result.out)
    assert fixed == ["-DON=1", "-DGAIN=0.5f", "-DMASK=0x1F", "-DT=unsigned int", "-DSAY=1"]
    assert tile in ("-DTILE=2", "-DTILE=4")
    assert "leaves out ROWS and MOST" in result.err


def test_a_spec_named_best_still_runs(xrun, any_device):
    assert "give a run folder" in xrun("best").expect(2).err
    (xrun.folder / xrun.spec(Kernel(DOUBLE))).rename(xrun.folder / "best")
    assert "default" in xrun("best").expect(0).out
    for _ in range(2):
        assert xrun.run("best", any_device, "--out", "run", "--resume").case()["status"] == "ok"
    assert len(best(xrun, "run", "--allow-unchecked")["groups"]) == 1

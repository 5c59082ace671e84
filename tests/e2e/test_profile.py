"""`--profile` on kernels whose traffic and conflicts are known, and `explain` on its counters."""

import pytest

from made_runs import case, group, write_run
from twins import DOUBLE, Kernel, branches_of, variants_of

SIZE = 2**24
# Each warp stores a column of its tile, and loads it again.
THROUGH_TILE = """
  volatile __shared__ float tile[8][32][{}];
  tile[$lane / 32][$lane % 32][0] = x[i];
  y[i] = 2 * tile[$lane / 32][$lane % 32][0];"""


def prose(result):
    return " ".join(result.expect(0).out.split())


@pytest.mark.alone
def test_counters_match_known_traffic_and_conflicts(xrun, cuda):
    body, variants = branches_of(
        {"clashing": THROUGH_TILE.format(32), "padded": THROUGH_TILE.format(33), "plain": DOUBLE}
    )
    keys = {"params": {"n": SIZE}, "launch": {"threads": "n", "block": 256}}
    spec = xrun.spec(Kernel(body), variants=variants, **keys)
    before = xrun.run(spec, cuda, "--out", "run", samples=None)
    result = xrun.run(spec, cuda, "--out", "run", "--resume", "--profile", samples=None)
    assert [each["samples_us"] for each in result.cases] == [
        each["samples_us"] for each in before.cases
    ]
    clashing, padded, plain = (each["counters"] for each in result.cases)
    reasons = " ".join(text for each in result.cases for text in each["warnings"])
    if "ERR_NVGPUCTRPERM" in reasons or "needs Nsight Compute" in reasons:
        pytest.skip(reasons)
    assert all((clashing, padded, plain)), reasons
    assert clashing["bank_conflicts"] == SIZE // 32 * 2 * 31
    assert padded["bank_conflicts"] == plain["bank_conflicts"] == 0
    assert plain["bytes_read"] == pytest.approx(4 * SIZE, rel=0.02)
    assert (plain["global_sectors"], plain["wasted_sectors"]) == (8 * SIZE // 32, 0)
    assert plain["local_bytes"] == 0
    assert "long_scoreboard" in plain["stalls"]
    assert (xrun.folder / "run" / plain["report"]).stat().st_size > 1000
    text = prose(xrun("explain", "run", "baseline", "padded"))
    assert "clashing has 32.5 million bank conflicts, against none in padded" in text


def test_without_the_profiler_the_times_stand(xrun, device):
    xrun.env["XRUN_NCU"] = str(xrun.folder / "absent")
    only = xrun.run(xrun.spec(Kernel(DOUBLE)), device, "--profile").case()
    assert (only["status"], only["counters"]) == ("ok", None)
    assert only["samples_us"]
    reason = "set XRUN_NCU" if device["backend"] == "cuda" else "only CUDA kernels"
    assert any(reason in warning for warning in only["warnings"])


def test_a_refused_permission_gives_the_remedy(xrun, cuda):
    script = """#!/bin/sh
while [ "$1" != --log-file ]; do shift; done
echo '==ERROR== ERR_NVGPUCTRPERM - The user does not have permission' > "$2"
shift 2
exec "$@"
"""
    xrun.write("ncu", script).chmod(0o755)
    xrun.env["XRUN_NCU"] = str(xrun.folder / "ncu")
    for each in xrun.run(variants_of(xrun, {"a": DOUBLE, "b": DOUBLE}), cuda, "--profile").cases:
        assert (each["status"], each["counters"]) == ("ok", None)
        assert any("NVreg_RestrictProfilingToAdminUsers=0" in text for text in each["warnings"])


def counters(memory, l1, conflicts, **more):
    shares = {"memory_throughput": memory, "l2_throughput": 0.3, "l1_throughput": l1}
    counts = {"shared_passes": 4e6 + conflicts, "bank_conflicts": conflicts}
    return {"counters": shares | {"compute_throughput": 0.2} | counts | more}


def test_explain_says_only_what_the_counters_support(xrun):
    rows = group(
        case("clashing", 400, **counters(0.25, 0.95, 130e6)),
        case("padded", 100, **counters(0.91, 0.3, 0)),
        case("waiting", 300, **counters(0.35, 0.1, 1000, stalls={"barrier": 0.6, "wait": 0.2})),
        case("wrong", 50, status="mismatch", message="it is wrong"),
        case("bare", 200),
    )
    write_run(xrun.folder / "run", rows)
    text = prose(xrun("explain", "run"))
    assert text == prose(xrun("explain", "run", "baseline", "best"))
    assert text.startswith("padded against clashing")
    assert "padded is bound by memory, at 91% of the limit" in text
    assert "clashing is bound by shared memory and the L1 cache, at 95%" in text
    assert "clashing has 130 million bank conflicts, against none in padded" in text

    text = prose(xrun("explain", "run", "waiting"))
    assert "no unit near its peak; it is busiest with memory, at 35%" in text
    assert "wait 60% of their time for a barrier" in text
    assert "has 1000 bank conflicts" not in text

    text = prose(xrun("explain", "run", "bare", "baseline"))
    assert "against none" not in text
    assert "--profile" in text


def test_explain_takes_a_baseline_that_is_the_best_and_a_variant_named_best(xrun):
    write_run(xrun.folder / "one", group(case("only", 100, **counters(0.91, 0.3, 0))))
    assert "only is bound by memory" in prose(xrun("explain", "one", "baseline", "best"))
    write_run(xrun.folder / "two", group(case("a", 100), case("best", 200), case("c", 50)))
    assert prose(xrun("explain", "two", "a", "best")).startswith("best against a")


def test_long_labels_are_given_once(xrun):
    names = ["block_size_x", "block_size_y", "use_shared_memory"]
    rows = [case("k", time, defines=dict.fromkeys(names, time)) for time in (200, 100)]
    write_run(xrun.folder / "run", group(*rows))
    text = prose(xrun("explain", "run"))
    assert "best is faster than baseline" in text
    assert text.count("use_shared_memory=100") == 1

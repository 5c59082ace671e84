"""A sweep larger than a batch: its leaders meet again, and the table shows its top."""

from twins import Kernel, N, X, Y, slow_copy


def test_the_leaders_of_a_large_sweep_are_timed_together(xrun, device):
    # The steps are an argument, so all forty cases share one build. The last batch has the winner.
    kernel = Kernel(
        slow_copy("steps"),
        "$global float* x, $global float* y, unsigned n, int steps",
        [X, Y, N, {"name": "steps", "type": "i32", "value": 0}],
    )
    steps = {f"slow{index}": 2000 for index in range(39)} | {"quick": 100}
    variants = {
        name: {"args": [{"name": "steps", "value": count}]} for name, count in steps.items()
    }
    spec = xrun.spec(kernel, params={"n": 256}, variants=variants)
    result = xrun.run(spec, device, "--out", "run", samples=8)

    assert list(result.statuses.items()) == [(name, "ok") for name in steps]
    final = [case for case in result.cases if case["batch"] == result.case("quick")["batch"]]
    assert len(final) in (8, 9)
    assert result.case("slow0") in final
    assert min(result.cases, key=lambda case: case["ratio"])["variant"] == "quick"

    def shown(*flags):
        lines = xrun("report", "run", *flags).expect(0).out.splitlines()
        return {line.split()[0] for line in lines if line.strip()} & set(steps)

    assert {"quick", "slow0"} <= shown()
    assert len(shown()) <= 16
    assert shown("--all") == set(steps)


def test_the_cache_mode_is_recorded_and_both_modes_check(xrun, device):
    spec = xrun.spec(
        Kernel("y[i] = x[i];"),
        params={"n": 1024, "mode": ["cold", "warm"]},
        timing={"cache": "$mode"},
    )
    cases = xrun.run(spec, device).cases
    assert [(case["cache"], case["status"]) for case in cases] == [("cold", "ok"), ("warm", "ok")]


def test_state_that_builds_up_during_sampling_is_caught(xrun, cuda):
    spec = xrun.spec(Kernel(""))
    xrun.write(
        "k.cu",
        """__device__ int launches;
        extern "C" __global__ void k(float* x, float* y, unsigned n) {
          if (threadIdx.x + blockIdx.x == 0) y[0] = ++launches > 5;
        }""",
    )
    case = xrun.run(spec, cuda, samples=8, code=1).case()
    assert case["status"] == "mismatch"
    assert case["message"].startswith("after the last sample, y[0] is 1")

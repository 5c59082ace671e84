"""Repeated steps, offsets, clusters, cooperative launches, tensor maps and sm_90a."""

import pytest

from twins import DOUBLE, Kernel, N, X, Y, buffer, output

BOTH = "$global unsigned* a, $global unsigned* b, unsigned step"


def ping_pong(expected_a, expected_b=None):
    b = buffer("b", "n", "u32", access="out", expected=expected_b)
    return [
        buffer("a", "n", "u32", access="inout", fill={"uniform": [0, 1000]}, expected=expected_a),
        b if expected_b else buffer("b", "n", "u32", access="scratch"),
        {"name": "step", "type": "u32", "value": "iteration + 1"},
    ]


@pytest.fixture
def hopper(cuda):
    if cuda["target"] != "sm_90":
        pytest.skip("no sm_90 GPU")
    return cuda


@pytest.mark.parametrize("passes", [2, 5, 2000])
def test_a_repeat_swaps_its_buffers_and_counts_its_passes(xrun, device, passes):
    after = [f"a[(i + {done}) % n] + {done * (done + 1) // 2}" for done in (passes, passes - 1)]
    args = ping_pong(*after)
    kernel = Kernel("b[i] = a[(i + 1) % 1024] + step;", BOTH, args)
    spec = xrun.spec(kernel, steps=[{"repeat": passes, "swap": ["a", "b"], "steps": [{}]}])
    case = xrun.run(spec, device).case()
    assert (case["check"]["against"], len(case["builds"])) == ("expected", 1)
    assert case["time_us"] is not None


def test_the_last_of_an_odd_number_of_passes_is_checked(xrun, cpu):
    body = "if (step <= LAST) b[i] = a[i] + step;"
    variants = {"right": {"defines": {"LAST": 3}}, "stops_early": {"defines": {"LAST": 2}}}
    steps = [{"repeat": 3, "swap": ["a", "b"]}]
    spec = xrun.spec(Kernel(body, BOTH, ping_pong(None)), steps=steps, variants=variants)
    assert xrun.run(spec, cpu, code=1).statuses == {"right": "ok", "stops_early": "mismatch"}


def test_repeats_nest_and_their_counters_reach_launches_and_defines(xrun, device):
    args = [
        buffer("a", "n", "u32", access="inout", fill=0),
        {"name": "step", "type": "u32", "value": "iteration"},
    ]
    inner = {
        "repeat": "stage + 1",
        "steps": [
            {"defines": {"ADD": "$(stage + 1)"}, "launch": {"threads": "256 * (iteration + 1)"}}
        ],
    }
    kernel = Kernel("a[i] += ADD + step;", "$global unsigned* a, unsigned step", args)
    # Pass (stage, iteration) adds stage + 1 + iteration to the first iteration + 1 quarters.
    passes = [(stage, step) for stage in range(3) for step in range(stage + 1)]
    sums = [sum(stage + 1 + step for stage, step in passes if step >= part) for part in range(4)]
    args[0]["expected"] = f"{sums}[i // 256]"
    spec = xrun.spec(kernel, steps=[{"repeat": 3, "counter": "stage", "steps": [inner]}])
    assert len(xrun.run(spec, device).case()["builds"]) == 3


def test_a_param_named_iteration_hides_the_counter(xrun, cpu):
    kernel = Kernel("b[i] = a[i] + step;", BOTH, ping_pong("a[i] + 16"))
    steps = [{"repeat": 2, "swap": ["a", "b"]}]
    spec = xrun.spec(kernel, steps=steps, params={"n": 1024, "iteration": 7})
    assert xrun.run(spec, cpu).case()["status"] == "ok"


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ({"repeat": 2, "swap": ["x", "y"]}, "access: inout"),
        ({"repeat": 0}, "at least once"),
        ({"repeat": 10**9}, "limit of 100000"),
        ({"repaet": 2}, "did you mean 'repeat'"),
    ],
)
def test_a_wrong_repeat_is_refused(xrun, any_device, step, words):
    spec = xrun.spec(Kernel(DOUBLE), steps=[step])
    assert words in xrun(spec, "--device", any_device["selector"]).expect(2).err


def test_a_global_offset_is_opencls_alone(xrun, device):
    args = [X, output("y", "n", "x[i] + i + 64"), N]
    kernel = Kernel("y[i - 64] = x[i - 64] + i;", args=args)
    spec = xrun.spec(kernel, launch={"threads": "n", "block": 64, "offset": 64})
    case = xrun(spec, "--device", device["selector"], "--format", "json").case()
    assert case["status"] == ("skipped" if device["backend"] == "cuda" else "ok")


@pytest.mark.parametrize("key", [{"cluster": 2}, {"cooperative": True}])
def test_opencl_skips_what_it_lacks(xrun, cpu, key):
    spec = xrun.spec(Kernel(DOUBLE), variants={"plain": {}, "other": {"launch": key}})
    assert xrun.run(spec, cpu).statuses == {"plain": "ok", "other": "skipped"}


GROUPS = "#include <cooperative_groups.h>"
NEIGHBOUR = """
  __shared__ float own[64];
  auto cluster = cooperative_groups::this_cluster();
  own[threadIdx.x] = x[i];
  cluster.sync();
  y[i] = cluster.map_shared_rank(own, cluster.block_rank() ^ 1)[threadIdx.x];
  cluster.sync();"""


def test_clusters(xrun, hopper):
    variants = {name: {"launch": {"cluster": size}} for name, size in (("two", 2), ("wide", 16))}
    variants |= {
        "huge": {"launch": {"cluster": 64}},
        "uneven": {"launch": {"grid": 15, "cluster": 2}},
        "unsaid": {},
    }
    kernel = Kernel(NEIGHBOUR, args=[X, output("y", "n", "x[i ^ 64]"), N], before=GROUPS)
    result = xrun.run(xrun.spec(kernel, variants=variants), hopper, code=1)
    assert list(result.statuses.values()) == ["ok", "ok", "skipped"] + ["launch_failed"] * 2
    assert result.case("wide")["same_code"] is not True
    assert "no multiple" in result.case("uneven")["message"]
    assert "`cluster" in result.case("unsaid")["message"]


def test_a_cooperative_launch(xrun, cuda):
    body = """
      if (i < n) t[i] = 2 * x[i];
      cooperative_groups::this_grid().sync();
      if (i < n) y[i] = t[n - 1 - i];"""
    args = [X, buffer("t", "n", access="scratch"), output("y", "n", "2 * x[n - 1 - i]"), N]
    variants = {
        "together": {"launch": {"cooperative": True}},
        "too_many": {"launch": {"cooperative": True, "grid": 10**5}},
        "unsaid": {},
    }
    kernel = Kernel(body, "float* x, float* t, float* y, unsigned n", args, GROUPS)
    result = xrun.run(xrun.spec(kernel, variants=variants), cuda, code=1)
    assert list(result.statuses.values()) == ["ok", "skipped", "launch_failed"]
    assert "`cooperative: true`" in result.case("unsaid")["message"]


FENCED = Kernel('asm volatile("wgmma.fence.sync.aligned;" ::: "memory");' + DOUBLE)
WARP_GROUPS = {"threads": "n", "block": 128}


def test_a_source_gets_the_architecture_that_it_needs(xrun, hopper):
    assert xrun.run(xrun.spec(FENCED, launch=WARP_GROUPS), hopper).case()["status"] == "ok"


def test_compiling_alone_names_that_architecture(xrun, nvrtc):
    variants = {"plain": {}, "asked": {"kernel": {"cuda": {"options": "-arch=sm_90a"}}}}
    result = xrun.compile(xrun.spec(FENCED, launch=WARP_GROUPS, variants=variants), code=1)
    assert result.statuses == {"plain": "build_failed", "asked": "compiled"}
    assert "--target sm_90a" in result.case("plain")["message"]


@pytest.mark.parametrize(
    "options", ["-arch=sm_90a", ["-DA=1 --gpu-architecture sm_90a"], "-Xptxas -arch=sm_90a"]
)
def test_an_option_for_another_chip_does_not_hide_what_the_target_lacks(xrun, nvrtc, options):
    kernel = {"name": "k", "cuda": {"file": "k.cu", "options": options}}
    spec = xrun.spec(FENCED, launch=WARP_GROUPS, kernel=kernel)
    cases = xrun(spec, "--target", "sm_80,sm_90", "--format", "json").expect(1).cases
    assert [case["status"] for case in cases] == ["build_failed", "compiled"]
    assert "/" not in cases[0]["message"]


@pytest.mark.parametrize("compiler", ["nvrtc", "nvcc"])
def test_an_option_for_another_chip_counts_only_if_its_code_runs(xrun, nvrtc, request, compiler):
    request.getfixturevalue(compiler)
    room = Kernel("__shared__ volatile char room[__CUDA_ARCH__]; y[i] = room[i];")
    cuda = {"file": "k.cu", "options": "-arch=compute_80", "compiler": compiler}
    spec = xrun.spec(room, kernel={"name": "k", "cuda": cuda})
    cases = xrun(spec, "--target", "sm_75,sm_80,sm_86,sm_90", "--format", "json").expect(0).cases
    assert [case["resources"]["shared_bytes"] for case in cases] == [750, 800, 800, 900]
    assert ["sm_80" in str(case["warnings"]) for case in cases] == [True, False, True, True]


def test_an_option_for_the_plain_chip_leaves_the_target_its_instructions(xrun, nvrtc):
    kernel = {"name": "k", "cuda": {"file": "k.cu", "options": "-arch=sm_90"}}
    spec = xrun.spec(FENCED, launch=WARP_GROUPS, kernel=kernel)
    assert xrun(spec, "--target", "sm_90a", "--format", "json").case()["status"] == "compiled"


# Copies one box of 8 rows and 16 columns to shared memory, and from there to y.
COPY_BOX = """
  __shared__ alignas(128) float box[128];
  __shared__ alignas(8) unsigned long long arrived;
  const unsigned to = __cvta_generic_to_shared(box), flag = __cvta_generic_to_shared(&arrived);
  if (threadIdx.x == 0) {
    asm volatile("mbarrier.init.shared::cta.b64 [%0], 1; fence.proxy.async;"
                 :: "r"(flag) : "memory");
    asm volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], 512;" :: "r"(flag) : "memory");
    asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
                 " [%0], [%1, {16, 8}], [%2];" :: "r"(to), "l"(MAP), "r"(flag) : "memory");
  }
  __syncthreads();
  for (unsigned done = 0; !done;) {
    asm volatile("{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], 0;"
                 " selp.u32 %0, 1, 0, p; }" : "=r"(done) : "r"(flag) : "memory");
  }
  y[i] = box[i];"""


def tensor_spec(xrun, parameter, address, first):
    expected = "x[(8 + i // 16) * 64 + 16 + i % 16]"
    args = [first, X | {"pass": False}, output("y", 128, expected)]
    kernel = Kernel(
        COPY_BOX.replace("MAP", address), parameter + ", float* y", args, "#include <cuda.h>"
    )
    return xrun.spec(kernel, launch={"grid": 1, "block": 128})


@pytest.mark.parametrize(
    ("parameter", "address"),
    [("const __grid_constant__ CUtensorMap map", "&map"), ("const CUtensorMap* map", "map")],
)
def test_a_tensor_map_goes_by_value_or_by_pointer(xrun, hopper, parameter, address):
    described = {"name": "map", "tensor_map": {"of": "x", "shape": [16, 64], "box": [8, 16]}}
    assert (
        xrun.run(tensor_spec(xrun, parameter, address, described), hopper).case()["status"] == "ok"
    )


def test_a_struct_in_place_of_a_tensor_map_names_the_key(xrun, nvrtc):
    zeros = {"name": "map", "fields": [{"type": "u64x16", "value": 0}]}
    spec = tensor_spec(xrun, "const __grid_constant__ CUtensorMap map", "&map", zeros)
    assert "`tensor_map:" in xrun.compile(spec, code=1).case()["message"]


def test_older_chips_skip_clusters(xrun, nvrtc):
    spec = xrun.spec(
        Kernel(DOUBLE, args=[X, Y, N]), variants={"a": {}, "b": {"launch": {"cluster": 2}}}
    )
    result = xrun(spec, "--target", "sm_80", "--format", "json").expect(0)
    assert result.statuses == {"a": "compiled", "b": "skipped"}

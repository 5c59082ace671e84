"""Host functions are variants like any other, and none gets a time that leaves out its work."""

import json
import subprocess

import pytest

from harness import inventory
from host_sources import opencl_source, write_sources
from pretend_opencl import NAME, pretend_devices
from twins import X, output

ARGS = [X, output("y", "n", "2 * x[i]"), {"name": "steps", "type": "u32", "value": 20000}]


@pytest.fixture(autouse=True)
def compiler(request):
    device = (
        request.node.callspec.params.get("device") if hasattr(request.node, "callspec") else None
    )
    if device and device["backend"] == "cuda" and "nvcc" not in inventory()["compilers"]:
        pytest.skip("no nvcc")


def host(name, **keys):
    twins = {"cuda": {"file": "rival.cu"} | keys, "opencl": {"file": "rival.cpp"} | keys}
    return {"host": {"name": name} | twins}


def race(xrun, *names, **keys):
    """The kernel, launched by xrun, and then these functions."""
    write_sources(xrun)
    spec = {
        "kernel": {"name": "twice", "cuda": "rival.cu", "opencl": "twice.cl"},
        "params": {"n": 1024},
        "defines": {"COPIES": 1},
        "variants": {"kernel": {}} | {name: host(name) for name in names},
        "launch": {"threads": "n", "block": 64},
        "args": ARGS,
    }
    return xrun.write("spec.yaml", json.dumps(spec | keys)).name


@pytest.mark.alone
def test_a_launcher_from_a_whole_program_is_checked_and_timed(xrun, device):
    kernel, plain = xrun.run(race(xrun, "plain"), device, samples=8).cases
    assert (plain["check"]["against"], plain["unseen_inputs"]) == ("expected", True)
    assert (kernel["host_time"], plain["host_time"]) == (False, False), plain["warnings"]
    assert plain["ratio"] is not None
    own_registers = kernel["resources"]["registers"] if device["backend"] == "cuda" else None
    assert plain["resources"]["registers"] == own_registers
    assert plain["resources"]["occupancy"] is None


@pytest.mark.parametrize("name", ["waits", "joined"])
def test_a_function_that_waits_makes_all_times_include_the_hosts(xrun, device, name):
    for case in xrun.run(race(xrun, name), device).cases:
        assert (case["status"], case["host_time"]) == ("ok", True)
        assert any(f"host time is included, since {name}" in text for text in case["warnings"])


@pytest.mark.alone
def test_work_that_outlives_the_timer_is_a_mismatch(xrun, device):
    case = xrun.run(race(xrun, "unjoined"), device, code=1).case("unjoined")
    assert (case["status"], case["time_us"]) == ("mismatch", None)
    assert "still running" in case["message"]


SLOW_SECOND_WAIT = """
#include <unistd.h>
static int waits;
cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint axes,
                              const size_t* offset, const size_t* threads, const size_t* block,
                              cl_uint count, const cl_event* events, cl_event* event) {
  waits = 0;
  return REAL(clEnqueueNDRangeKernel)(queue, kernel, axes, offset, threads, block, count, events,
                                      event);
}
cl_int clFinish(cl_command_queue queue) {
  if (++waits == 2) usleep(200);
  return REAL(clFinish)(queue);
}
"""


def test_a_driver_whose_next_wait_is_slow_does_not_look_like_late_work(xrun, cpu):
    (selector,) = pretend_devices(xrun, {NAME: "Drowsy"}, more=SLOW_SECOND_WAIT)
    assert xrun.run(race(xrun, "plain"), {"selector": selector}).case("plain")["status"] == "ok"


def test_each_failure_costs_only_its_own_case(xrun, device):
    ends = {
        "idle": ("mismatch", "unwritten"),
        "only_once": ("mismatch", "in one launch"),
        "throws": ("launch_failed", "no luck"),
        "fails": ("launch_failed", "error code"),
        "exits": ("crashed", "exit code 0"),
        "unlinked": ("build_failed", "'defined_elsewhere()', which nothing defines"),
        "misspelt": ("build_failed", "lacks the function 'misspelt'"),
        "plain": ("ok", ""),
    }
    result = xrun.run(race(xrun, *ends), device, code=1)
    for name, (status, words) in ends.items():
        case = result.case(name)
        assert (case["status"], words in (case["message"] or "")) == (status, True), case["message"]


@pytest.mark.alone
def test_a_function_that_hangs_meets_the_timeout(xrun, device):
    result = xrun.run(race(xrun, "hangs"), device, "--timeout", 3, code=1)
    assert result.statuses == {"kernel": "ok", "hangs": "timeout"}


def test_it_sweeps_only_the_defines_that_it_uses(xrun, cpu):
    tile = {"name": "tile", "type": "f32", "count": "BLOCK", "access": "shared", "only": "cuda"}
    spec = race(
        xrun,
        "copied",
        defines={"BLOCK": [32, 64], "COPIES": [1, 2]},
        launch={"threads": "n", "block": "BLOCK"},
        args=[*ARGS, tile],
    )
    cases = xrun(spec, "--device", cpu["selector"], "--dry-run", "--format", "json").expect(0).cases
    assert [case["defines"] for case in cases if case["variant"] == "copied"] == [
        {"COPIES": 1},
        {"COPIES": 2},
    ]
    assert len(cases) == 6


def test_a_missing_library_and_a_wrong_argument_are_named(xrun, device):
    variants = {
        "library": host("plain", link=["no_such_library"]),
        "argument": host("plain") | {"args": [{"name": "steps", "type": "f64"}]},
    }
    library, argument = xrun.run(race(xrun, variants=variants), device, code=1).cases
    assert "no library 'no_such_library'" in library["message"]
    assert "argument 'steps' is a scalar of type f64, but the function's" in argument["message"]


def test_a_rebuilt_library_of_the_users_is_linked_again(xrun, cpu):
    spec = race(xrun, variants={"own": host("unlinked", link=["own.o"])})
    for body, status in (("return 0;", "ok"), ("throw 1;", "launch_failed")):
        source = xrun.write("own.cpp", f"int defined_elsewhere() {{ {body} }}")
        subprocess.run(["c++", "-fPIC", "-c", source, "-o", xrun.folder / "own.o"], check=True)
        assert xrun.run(spec, cpu, code=int(status != "ok")).case("own")["status"] == status


def test_cuda_functions_compile_with_no_gpu(xrun, nvcc):
    result = xrun.compile(race(xrun, "plain", "other_kernel", "idle"))
    figures = [case["resources"]["shared_bytes"] for case in result.cases]
    assert (set(result.statuses.values()), figures) == ({"compiled"}, [0, 0, 3996, None])


def test_thrust_and_the_default_stream(xrun, cuda, nvcc):
    xrun.write(
        "library.cu",
        """
        #include <thrust/execution_policy.h>
        #include <thrust/transform.h>
        void doubled(const float* x, float* y, unsigned) {
          thrust::transform(thrust::device, x, x + 1024, y,
                            [] __device__(float v) { return 2 * v; });
        }""",
    )
    variants = {"thrust": {"host": {"name": "doubled", "cuda": "library.cu"}}}
    case = xrun.run(race(xrun, variants=variants), cuda).case("thrust")
    assert (case["status"], case["host_time"]) == ("ok", True)


def test_work_on_the_host_counts_where_it_outlasts_the_devices(xrun, device):
    spec = race(xrun, "ponders", args=[*ARGS[:2], ARGS[2] | {"value": 10}])
    case = xrun.run(spec, device).case("ponders")
    assert case["host_time"] is True
    assert case["time_us"] > 4000  # it sleeps for 5 ms


def test_every_batch_of_a_large_group_gets_the_same_timer(xrun, cpu):
    steps = {"args": [{"name": "steps", "value": "STEPS"}], "defines": {"STEPS": list(range(40))}}
    variants = {"kernel": steps, "waits": host("waits")}
    cases = xrun.run(race(xrun, variants=variants), cpu).cases
    assert [case["host_time"] for case in cases] == [True] * 41


def test_a_function_that_cannot_get_other_inputs_has_a_weak_check(xrun, cpu):
    spec = race(xrun, "plain", args=[X | {"fill": "i"}, *ARGS[1:]])
    assert [case["check"]["weak"] for case in xrun.run(spec, cpu).cases] == [False, True]


def build_library(xrun, source):
    xrun.write("lib/own.cpp", source)
    command = ["c++", "-shared", "-fPIC", "own.cpp", "-o", "libown.so", "-l:libOpenCL.so.1"]
    subprocess.run(command, cwd=xrun.folder / "lib", check=True)


def library_race(xrun):
    xrun.write(
        "caller.cpp",
        """#include <CL/cl.h>
        void inner(cl_mem, cl_mem, unsigned, cl_command_queue);
        void outer(cl_mem x, cl_mem y, unsigned n, cl_command_queue queue) {
          inner(x, y, n, queue);
        }""",
    )
    twin = {"file": "caller.cpp", "link": ["own"], "options": "-Llib"}
    return race(xrun, variants={"own": {"host": {"name": "outer", "opencl": twin}}})


@pytest.mark.alone
def test_a_queue_that_a_linked_library_makes_is_seen(xrun, cpu):
    build_library(xrun, opencl_source("FUNCTION(inner) { LAUNCH(own_queue(queue)); }"))
    assert "still running" in xrun.run(library_race(xrun), cpu, code=1).case("own")["message"]


def test_resuming_notices_a_rebuilt_library(xrun, cpu):
    for body, code in (("LAUNCH(queue);", 0), ("", 1)):
        build_library(xrun, opencl_source(f"FUNCTION(inner) {{ {body} }}"))
        result = xrun.run(library_race(xrun), cpu, "--out", "run", "--resume", code=code)
    assert result.statuses == {"own": "mismatch"}


def test_a_function_includes_a_raw_string_and_gets_an_image(xrun, cpu):
    xrun.write("note.inc", 'R"(not C++)"')
    xrun.write(
        "copy.cpp",
        """#include <CL/cl.h>
        const char* note =
        #include "note.inc"
        ;
        int copy(cl_mem x, cl_mem y, cl_command_queue queue) {
          const size_t first[3] = {}, size[3] = {32, 32, 1};
          return clEnqueueCopyImage(queue, x, y, first, first, size, 0, nullptr, nullptr);
        }""",
    )
    image = {"name": "x", "type": "f32", "image": [32, 32]}
    args = [image, image | {"name": "y", "access": "out", "expected": "x[i]"}]
    spec = {"host": {"name": "copy", "opencl": "copy.cpp"}, "args": args}
    assert xrun.run(xrun.write("copy.yaml", json.dumps(spec)), cpu).case()["status"] == "ok"

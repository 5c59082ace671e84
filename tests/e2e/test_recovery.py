"""One bad case must not end the run, and no process outlives it."""

import signal

import pytest

from harness import eventually, names_size, numbers_in
from twins import DOUBLE, WAIT_FOR_EVER, Kernel, N, X, Y, variants_of

# The address is zero, but the compiler cannot know, so it keeps the store.
WRITE_THROUGH_NULL = "*(volatile $global float*)(unsigned long)(n - 1024) = 1;"


def test_a_crash_costs_only_its_own_case(xrun, device):
    bodies = {"first": DOUBLE, "null": WRITE_THROUGH_NULL + DOUBLE, "third": DOUBLE}
    result = xrun.run(variants_of(xrun, bodies), device, code=1)
    assert result.statuses == {"first": "ok", "null": "crashed", "third": "ok"}
    assert result.case("null")["message"]
    assert result.case("null")["time_us"] is None
    assert result.case("third")["check"]["against"] == "baseline"


@pytest.mark.alone
def test_a_hang_costs_only_its_own_case_and_leaves_no_process(xrun, device):
    bodies = {"first": DOUBLE, "hangs": WAIT_FOR_EVER + DOUBLE, "next": DOUBLE}
    result = xrun.run(variants_of(xrun, bodies, timing={"timeout": 2}), device, code=1)
    assert result.statuses == {"first": "ok", "hangs": "timeout", "next": "ok"}
    assert xrun.processes() == []


@pytest.mark.parametrize(
    "stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda s: s.name
)
def test_workers_end_with_the_coordinator(xrun, any_device, stop):
    spec = xrun.spec(Kernel(WAIT_FOR_EVER + DOUBLE))
    process = xrun.start(spec, "--device", any_device["selector"], "--timeout", 600)
    assert eventually(lambda: xrun.run_folders() and len(xrun.processes()) > 1)
    process.send_signal(stop)
    xrun.finish(process).expect(-stop if stop == signal.SIGKILL else 128 + stop)
    assert eventually(lambda: xrun.processes() == [])


def test_a_compile_error_is_given_at_the_users_own_line(xrun, device):
    kernel = Kernel(f"#if WIDTH == 2\n#error two will not do\n#error nor this\n#endif\n{DOUBLE}")
    result = xrun.run(xrun.spec(kernel, defines={"WIDTH": [1, 2, 3]}), device, code=1)
    assert [result.case(WIDTH=width)["status"] for width in (1, 2, 3)] == [
        "ok",
        "build_failed",
        "ok",
    ]
    message = result.case(WIDTH=2)["message"]
    file = {"cuda": "k.cu", "opencl": "k.cl"}[device["backend"]]
    line = kernel.line_of("two will not do")
    assert f"{file}:{line}:" in message or f"{file}({line})" in message
    assert "two will not do" in message
    assert "nor this" not in message


def test_a_block_above_the_limit_is_skipped(xrun, device):
    launch = {"threads": "n", "block": "BLOCK"}
    spec = xrun.spec(
        Kernel(DOUBLE), params={"n": 65536}, defines={"BLOCK": [64, 65536]}, launch=launch
    )
    result = xrun.run(spec, device)
    assert result.case(BLOCK=64)["status"] == "ok"
    assert result.case(BLOCK=65536)["status"] == "skipped"
    assert {256, 512, 1024, 2048, 4096, 8192} & set(numbers_in(result.case(BLOCK=65536)["message"]))


def static_shared_spec(xrun, floats):
    body = "$shared float tile[FLOATS]; tile[$lane * (n / 1024)] = x[i]; $barrier;"
    return xrun.spec(Kernel(body + "y[i] = tile[63 - $lane];"), defines={"FLOATS": [64, floats]})


def test_64_kb_of_static_shared_memory_is_skipped_on_cuda(xrun, nvrtc):
    result = xrun.compile(static_shared_spec(xrun, 16384))
    assert result.case(backend="cuda", FLOATS=64)["status"] == "compiled"
    large = result.case(backend="cuda", FLOATS=16384)
    assert large["status"] == "skipped"
    assert names_size(large["message"], 48 * 1024) or "0xc000" in large["message"]


def test_shared_memory_above_the_limit_is_skipped(xrun, device):
    result = xrun.run(
        static_shared_spec(xrun, 2**24 if device["vendor"] == "cpu" else 2**17), device
    )
    assert [case["status"] for case in result.cases] == ["ok", "skipped"]


def test_a_buffer_above_the_limit_is_skipped(xrun, device):
    limit = device["max_buffer_bytes"]
    spare = {"name": "spare", "type": "u8", "count": "size", "access": "scratch"}
    parameters = "$global float* x, $global float* y, unsigned n, $global char* spare"
    kernel = Kernel(DOUBLE, parameters, [X, Y, N, spare])
    result = xrun.run(xrun.spec(kernel, params={"n": 1024, "size": [64, 2 * limit]}), device)
    assert result.case(size=64)["status"] == "ok"
    assert result.case(size=2 * limit)["status"] == "skipped"
    assert names_size(result.case(size=2 * limit)["message"], limit)


def test_a_run_with_every_case_skipped_exits_3(xrun, device):
    spec = xrun.spec(Kernel(DOUBLE), params={"n": 65536}, launch={"grid": 1, "block": 65536})
    assert xrun.run(spec, device, code=3).statuses == {"default": "skipped"}


def test_a_kernel_that_is_not_in_the_file_fails_by_name(xrun, device):
    spec = xrun.spec(Kernel(DOUBLE), kernel={"name": "absent", "cuda": "k.cu", "opencl": "k.cl"})
    case = xrun.run(spec, device, code=1).case()
    assert case["status"] == "build_failed"
    assert "absent" in case["message"]


def test_the_baseline_gets_its_row_when_its_only_rival_crashes(xrun, cpu):
    bodies = {"first": DOUBLE, "crashes": WRITE_THROUGH_NULL + DOUBLE}
    result = xrun.run(variants_of(xrun, bodies), cpu, code=1)
    assert result.statuses == {"first": "ok", "crashes": "crashed"}

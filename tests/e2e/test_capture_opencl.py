"""`xrun capture` lists and saves the launches of OpenCL programs, and changes no result."""

import resource
import shutil
import signal
import struct
import subprocess
from pathlib import Path

import pytest

from capturing import (
    PROGRAMS,
    capture,
    capture_exactly,
    compiled,
    listing,
    np,
    output_of,
    platform_of,
    python_with,
    refusal,
    saved,
)
from harness import devices, inventory, names_size

INDEX = np.arange(1024, dtype=np.float32)


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scenes")
    return compiled(folder, "cc", PROGRAMS / "scenes.c", "-lOpenCL", "-pthread")


@pytest.fixture
def scene(xrun, program, opencl):
    xrun.env["POCL_CACHE_DIR"] = str(program.parent / "cache")
    xrun.write("inc/outer.h", '#include "../kernels/scenes.cl"\n')
    xrun.write("kernels/scenes.cl", (PROGRAMS / "scenes.cl").read_text())
    return lambda name: [program, platform_of(opencl), name]


def test_the_listing_has_each_kernel_by_time(xrun, scene, opencl):
    result, kernels = listing(xrun, scene("plain"))
    assert output_of(xrun, scene("plain")) in result.err
    assert {name: each["launches"] for name, each in kernels.items()} == {"slow": 1, "scale": 3}
    slow, scale = kernels["slow"], kernels["scale"]
    assert slow["total_us"] == slow["median_us"] > 0
    assert scale["total_us"] > 2 * scale["median_us"]
    assert slow["share"] == pytest.approx(slow["total_us"] / (slow["total_us"] + scale["total_us"]))
    shares = [each["share"] for each in kernels.values()]
    assert shares == sorted(shares, reverse=True)
    assert sum(shares) == pytest.approx(1)
    assert (slow["backend"], slow["device"]) == ("opencl", opencl["name"])
    table = xrun("capture", "--", *scene("plain")).expect(0).out
    rows = [line.split()[:2] for line in table.splitlines()]
    assert "sum" not in table
    assert ["scale", "3"] in rows


def test_every_launch_of_every_thread_and_process_counts(xrun, scene):
    _, platform, _ = command = scene("")
    script = f'"$0" {platform} repeated & "$0" {platform} threads; "$0" {platform} polled; wait'
    scale = listing(xrun, ["sh", "-c", script, command[0]])[1]["scale"]
    assert scale["launches"] == scale["timed_launches"] + scale["estimated_launches"] == 5201


def test_time_all_estimates_nothing(xrun, scene):
    result = xrun("capture", "--time-all", "--format", "json", "--", *scene("repeated")).expect(0)
    [scale] = result.json["kernels"]
    assert (scale["timed_launches"], scale["estimated_launches"]) == (5000, 0)


def test_a_sample_stands_for_the_launches_that_were_passed_over(xrun):
    # As a hook would note them: whether each was timed, whether under sampling, and its time.
    launches = [(1, 0, 1000)] * 3 + [(1, 1, 5000), (1, 1, 7000)] + [(0, 1, 0)] * 18
    log = b"".join(struct.pack("=II3B5xQQ", 1, 0, 0, *launch, 0) for launch in launches)
    (xrun.folder / "1.launches").write_bytes(log)
    xrun.write("1.kernels", "opencl\tSome GPU\t1\tk\n")
    command = ["sh", "-c", 'cp 1.* "$XRUN_CAPTURE_TIMES"']
    result, kernels = listing(xrun, command)
    figures = [kernels["k"][key] for key in ("estimated_launches", "total_us", "median_us")]
    assert (figures, result.json["warnings"]) == ([18, 123, 5], [])
    assert "about 0.123" in xrun("capture", "--", *command).out


VARIANTS = """  original: {defines: {SHIFT: [3, 4]}}
  mine: {kernel: {opencl: mine.cl}, defines: {THREADS: [1024, 1023]}}
"""
MINE = """kernel void scale(global const float* x, global float* y, float f, int n) {
  if (get_global_id(0) < THREADS) y[get_global_id(0)] = f * x[get_global_id(0)] + 3;
}"""


def test_a_capture_is_whole_in_its_folder_and_races_variants(xrun, scene):
    xrun.env["TMPDIR"] = str(xrun.write("tmp/.keep", "").parent)
    spec = capture_exactly(xrun, scene("plain"), "scale", "--launch", 2)
    assert "SHIFT: 3" in spec
    assert "-cl-mad-enable" in spec
    assert str(xrun.folder) not in spec
    assert (saved(xrun, "in", "before") == INDEX).all()
    private = (3 * INDEX + 3).tobytes()[-64:]
    files = [file for file in xrun.folder.rglob("*") if file.is_file()]
    assert [file.name for file in files if private in file.read_bytes()] == ["out.after.npy"]
    left = {file.name for file in (xrun.folder / "saved").iterdir()}
    assert left == {"spec.yaml", "kernel.cl", "include", "data"}
    assert not xrun.run_folders()

    shutil.rmtree(xrun.folder / "inc")
    shutil.rmtree(xrun.folder / "kernels")
    moved = (xrun.folder / "saved").rename(xrun.folder / "moved here")
    for target in {"gfx90a", "dg2"} & set(inventory()["targets"]):
        result = xrun(moved, "--target", target, "--format", "json").expect(0)
        assert result.statuses == {"original": "compiled"}
    (moved / "mine.cl").write_text(MINE)
    (moved / "spec.yaml").write_text(spec.replace("  original:\n", VARIANTS))
    for device in devices(backend="opencl"):
        statuses = [case["status"] for case in xrun.run(moved, device, code=1).cases]
        assert statuses == ["ok", "mismatch", "ok", "mismatch"]


def placed():
    values = INDEX.view(np.int32).copy().reshape(16, 64)
    values[3:9, 8:32] = np.arange(8, 32) + 1000 * np.arange(3, 9)[:, None]
    return values.ravel()


# The kernel, an output with its values, and things that the spec says.
SCENES = {
    "twice": ("add", "sum", 2 * INDEX, ["view: {of: sum, offset: 0}"]),
    "parts": ("add", "sum", 2 * INDEX + 512, ["offset: 2048"]),
    "offset_and_no_block": ("place", "out", placed(), ["offset: [8, 3]", "left the block"]),
    "out_of_order": ("scale", "out", 4 * INDEX + 3, ["access: out"]),
    "user_event": ("scale", "out", 4 * INDEX + 3, ["access: out"]),
    "linked": ("scale", "out", np.append(2 * INDEX + 3, INDEX + 1024), ["SHIFT: 3", "inout"]),
}


@pytest.mark.parametrize("name", SCENES)
def test_each_way_to_launch_is_replayed(xrun, scene, name):
    kernel, output, values, texts = SCENES[name]
    spec = capture_exactly(xrun, scene(name), kernel)
    assert [text for text in texts if text in spec] == texts
    assert np.array_equal(saved(xrun, output), values)


def test_structs_local_memory_and_odd_values_keep_their_bits(xrun, scene):
    spec = capture_exactly(xrun, scene("mixed"), "mixed")
    for text in (
        "weight, type: i64, value: -1099511627776",
        "{name: xyz, type: f32, count: 3}",
        "bytes, type: u8, count: 4096",
        "view: {of: first, offset: 0}",
        "value: [6, 7]",
        "count: 64, access: shared",
        "absent, value: nullptr",
        "value: 4286578688",
        "value: [0.3, 1e-07]",
    ):
        assert text in spec
    assert (saved(xrun, "items").view(np.int16)[2::4] == 5 + 7 + 30 + 1).all()


def test_images_and_samplers_are_replayed(xrun, scene):
    spec = capture_exactly(xrun, scene("image"), "blur")
    assert "u8x4, image: [32, 16], normalized: true" in spec
    assert "address: clamp," in spec
    picture = (np.arange(2048) % 251).reshape(16, 32, 4) / 255
    result = picture + np.pad(picture[:, 1:], ((0, 0), (0, 1), (0, 0)))
    assert np.allclose(saved(xrun, "result"), result.ravel(), atol=1e-4)


def test_launches_are_counted_across_threads_and_processes(xrun, scene):
    program, platform, _ = scene("")
    script = f'"$0" {platform} plain; "$0" {platform} threads'
    capture_exactly(xrun, ["sh", "-c", script, program], "scale", "--launch", 3 + 200)
    assert (saved(xrun, "out") == 2 * INDEX + 3).all()


@pytest.mark.parametrize(
    ("name", "kernel", "cause"),
    [
        ("virtual_memory", "scale", "argument 1 is in shared virtual memory"),
        ("bgra", "blur", "CL_RGBA"),
        ("never_set", "scale", "an event that is never set"),
        ("cancelled", "scale", "it failed"),
        ("header_changes", "scale", "outer.h changed"),
        ("from_binary", "scale", "--source"),
    ],
)
def test_what_cannot_be_saved_is_refused_by_name(xrun, scene, name, kernel, cause):
    assert cause in refusal(xrun, scene(name), kernel)


def test_a_named_source_stands_in_for_a_binary(xrun, scene):
    xrun.write("named.cl", "#include HEADER\n")
    flags = ["--source", "named.cl", "-I", "inc", "-D", "SHIFT=3", "-D", "HEADER=<outer.h>"]
    result = capture(xrun, scene("from_binary"), "scale", *flags)
    assert result.json["capture"]["outcome"] == "exact"
    assert "before moving" in result.err
    assert "SHIFT: 3" in (xrun.folder / "saved/spec.yaml").read_text()


def test_a_replay_that_differs_leaves_no_spec(xrun, scene):
    result = capture(xrun, scene("own_address"), "address", code=1)
    assert result.json["capture"]["outcome"] == "unverified"
    assert "out[0]" in result.err
    assert not (xrun.folder / "saved/spec.yaml").exists()
    assert "could not confirm" in (xrun.folder / "saved/unverified.yaml").read_text()


def test_a_launch_that_never_ends_has_no_time(xrun, scene):
    result, kernels = listing(xrun, scene("never_set"))
    figures = [kernels["scale"][key] for key in ("launches", "total_us", "median_us", "share")]
    assert figures == [1, None, None, None]
    assert "leave out 1 of the launches" in result.err


def test_a_capture_with_no_room_is_refused_with_its_size(xrun, scene):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (16 << 20, 16 << 20))

    command = ["capture", "--kernel", "scale", "--out", "saved", "--", *scene("large")]
    result = xrun(*command, preexec_fn=limit).expect(3)
    assert "ended" in result.err
    assert names_size(result.err.splitlines()[-1], 64 << 20)
    assert not (xrun.folder / "saved").exists()


def test_the_costly_one_of_two_namesakes_is_saved_though_the_program_crashes(xrun, scene):
    result = capture(xrun, scene("tune_and_crash"), None, code=1)
    assert "SIGABRT" in result.err
    assert result.json["program_exit_code"] == 134
    costly, quick = result.json["kernels"]
    assert (costly["timed_launches"], quick["timed_launches"], quick["typical_launch"]) == (3, 1, 1)
    assert result.json["capture"]["launch"] == costly["typical_launch"] > 1
    assert result.json["capture"]["outcome"] == "exact"
    assert "several kernels" in result.err
    assert "SHIFT: 4" in (xrun.folder / "saved/spec.yaml").read_text()


def test_a_launch_that_the_driver_rejects_does_not_count(xrun, scene):
    result = capture(xrun, scene("tune_and_crash"), "slow", code=1)
    assert result.json["capture"]["outcome"] == "exact"
    assert "threads: 1," in (xrun.folder / "saved/spec.yaml").read_text()


def test_other_data_in_a_buffer_excuses_no_error(xrun, scene, opencl):
    result = capture(xrun, scene("pool"), "pool")
    assert result.json["capture"]["outcome"] == "exact"
    assert "'marks.bits' holds subnormal" in result.err
    cases = xrun.run("saved", opencl, "--set", "SHIFT=3,4,5,6", code=1).cases
    assert [case["status"] for case in cases] == ["ok", "mismatch", "mismatch", "mismatch"]


def test_a_second_run_gets_the_same_input_or_a_warning(xrun, scene):
    command = ["capture", "--out", "saved", "--", "sh", "-c", 'cat; "$@"', "sh", *scene("bgra")]
    with xrun.write("input", "typed\n").open() as file:
        assert xrun(*command, stdin=file).expect(1).err.count("typed") == 2
    assert "is a pipe" in xrun(*command, stdin=subprocess.PIPE).expect(1).err


def test_a_stopped_program_is_still_listed(xrun, scene):
    process = xrun.start("capture", "--format", "json", "--", *scene("endless"))
    assert any(line.startswith(b"sum") for line in process.stderr)
    process.send_signal(signal.SIGTERM)
    assert len(xrun.finish(process).expect(128 + signal.SIGTERM).json["kernels"]) == 2
    assert not xrun.processes()


def test_a_wrong_kernel_or_launch_is_named(xrun, scene):
    assert "did you mean 'scale'?" in capture(xrun, scene("plain"), "scael", code=2).err
    assert "only 3 times" in capture(xrun, scene("plain"), "scale", "--launch", 4, code=2).err
    assert not (xrun.folder / "saved").exists()


def test_the_users_choice_of_driver_holds(xrun, scene):
    xrun.hide_opencl()
    assert listing(xrun, scene("plain"), code=1)[1] == {}


def test_condas_link_to_the_machines_drivers_is_followed(xrun, scene, opencl):
    if opencl["gpu"]:
        pytest.skip("a GPU's driver may be registered elsewhere")
    xrun.hide_opencl()
    (xrun.folder / "no-vendors/ocl-icd-system").symlink_to("/etc/OpenCL/vendors")
    assert listing(xrun, scene("plain"))[1] != {}


PYOPENCL = """
import sys, numpy as np, pyopencl as cl, pyopencl.array as arrays
from pyopencl.elementwise import ElementwiseKernel
platform = next(each for each in cl.get_platforms() if sys.argv[1] in each.name)
context = cl.Context(platform.get_devices()[:1])
x = arrays.to_device(cl.CommandQueue(context), np.arange(5000, dtype=np.float32))
ElementwiseKernel(context, "float a, float *x", "x[i] = a * x[i] + 1", "stretch")(2.5, x)
print(x.get().sum())
"""


def test_a_pyopencl_program(xrun, opencl):
    command = [python_with("pyopencl"), "-c", PYOPENCL, platform_of(opencl)]
    capture_exactly(xrun, command, "stretch")
    (output,) = (xrun.folder / "saved/data").glob("*.after.npy")
    assert (np.load(output) == 2.5 * np.arange(5000) + 1).all()


def test_a_clblast_call(xrun, opencl):
    if not Path("/usr/include/clblast_c.h").exists():
        pytest.skip("no CLBlast")
    gemv = compiled(xrun.folder, "cc", PROGRAMS / "gemv.c", "-lclblast", "-lOpenCL")
    assert capture(xrun, [gemv, platform_of(opencl)], "Xgemv").json["capture"]["outcome"] == "exact"
    matrix = (np.arange(200 * 300) % 7).reshape(200, 300)
    assert (saved(xrun, "ygm") == 2 * matrix @ (np.arange(300) % 7)).all()


def test_clpeak(xrun, cpu):
    if not shutil.which("clpeak"):
        pytest.skip("no clpeak")
    xrun.env["OCL_ICD_VENDORS"] = "/etc/OpenCL/vendors/pocl.icd"
    result = capture(xrun, ["clpeak", "--kernel-latency"], "global_bandwidth_v1_local_offset")
    assert result.json["capture"]["outcome"] == "exact"
    assert "latency" in result.err

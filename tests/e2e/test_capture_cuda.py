"""`xrun capture` lists and saves the launches of CUDA programs, with or without their source."""

import pytest

from capturing import (
    PROGRAMS,
    capture,
    capture_exactly,
    compiled,
    listing,
    np,
    output_of,
    python_with,
    refusal,
    saved,
)
from harness import devices

INDEX = np.arange(4096, dtype=np.float32)
SOURCE = ["--source", PROGRAMS / "scenes.cu"]


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    arch = f"-arch={devices(backend='cuda')[0]['target']}"
    return compiled(tmp_path_factory.mktemp("scenes"), "nvcc", PROGRAMS / "scenes.cu", arch)


def outputs(xrun, kind=np.float32):
    return [np.load(file).view(kind) for file in (xrun.folder / "saved/data").glob("*.after.npy")]


def starts_an_output(xrun, values):
    return any(np.array_equal(each[: len(values)], values) for each in outputs(xrun, values.dtype))


def test_the_listing_has_each_kernel_and_instance(xrun, cuda, program):
    result, kernels = listing(xrun, [program, "plain"])
    assert output_of(xrun, [program, "plain"]) in result.err
    assert not result.json["warnings"]
    counts = {name: each["timed_launches"] for name, each in kernels.items()}
    assert counts == {"run_job": 3, "demo::shift<float, 5>": 1, "demo::shift<int, 6>": 1}
    assert all(each["median_us"] > 0 for each in kernels.values())
    assert all(1 <= each["typical_launch"] <= each["launches"] for each in kernels.values())


def test_a_struct_of_pointers_replays_from_the_binary(xrun, cuda, program):
    spec = capture_exactly(xrun, [program, "plain"], "run_job", "--launch", 2)
    assert "binary: kernel.cubin" in spec
    assert spec.count("points_to") == 2
    assert "# 3 as f32" in spec
    assert starts_an_output(xrun, 3 * INDEX + 3)


def test_an_output_of_unknown_type_is_warned_of(xrun, cuda, program):
    result = capture(xrun, [program, "plain"], "shift")
    assert "compared as bytes" in result.err
    assert "several kernels are named shift" in result.err


def test_the_source_gives_names_and_a_variant_to_edit(xrun, cuda, program):
    spec = capture_exactly(xrun, [program, "plain"], "run_job", *SOURCE)
    assert "{name: from, points_to: job_from}" in spec
    assert "factor, type: f32, value: 2" in spec
    assert (saved(xrun, "job_to") == 2 * INDEX + 3).all()
    copy = xrun.folder / "saved/kernel.cu"
    copy.write_text(copy.read_text().replace("+ job.kind", "- job.kind"))
    assert xrun.run("saved", cuda, code=1).statuses == {"original": "ok", "source": "mismatch"}


# The kernel, its launch, the start of an output, and something that the spec says.
SCENES = {
    "plain": ("demo::shift<float,5>", 1, INDEX[1:] + 5, "offset: 4}"),
    "variables": ("weigh", 2, 9 * INDEX, "symbol: weights"),
    "list": ("follow", 1, INDEX[:128] + 321, "address: 0x"),
    "pools": ("run_job", 1, 2 * INDEX + 3, "points_to"),
    "rejected": ("run_job", 1, 2 * INDEX + 3, "points_to"),
    "cooperative": ("together", 1, INDEX[::-1], "cooperative: true"),
    "cluster": ("clustered", 1, INDEX + INDEX // 128 % 4, "cluster: 4"),
    "threads": ("run_job", 1, 2 * INDEX + 3, "points_to"),
}


@pytest.mark.parametrize("flags", [[], SOURCE], ids=["binary", "source"])
@pytest.mark.parametrize("name", SCENES)
def test_each_way_to_launch_is_replayed(xrun, cuda, program, name, flags):
    if name == "cluster" and int(cuda["target"][3:]) < 90:
        pytest.skip("no clusters before sm_90")
    kernel, launch, values, text = SCENES[name]
    assert text in capture_exactly(xrun, [program, name], kernel, "--launch", launch, *flags)
    assert starts_an_output(xrun, values)


def test_a_launch_in_a_graph_is_listed_and_refused(xrun, cuda, program):
    kernel = listing(xrun, [program, "graph"])[1]["run_job"]
    assert kernel["launches"] == kernel["graph_launches"] == 5
    assert "inside CUDA graphs" in refusal(xrun, [program, "graph"], "run_job")


def test_a_kernel_that_waits_for_another_is_refused(xrun, cuda, program):
    assert "waits for another" in refusal(xrun, [program, "waits"], "wait_for", "--timeout", 1)


def test_a_texture_leaves_no_spec(xrun, cuda, program):
    assert "is a texture" in refusal(xrun, [program, "texture"], "fetch", *SOURCE)
    assert "textures" in capture(xrun, [program, "texture"], "fetch", code=1).err
    assert not (xrun.folder / "saved/spec.yaml").exists()


def test_a_list_that_may_lack_launches_says_so(xrun, cuda, program):
    result, _ = listing(xrun, [program, "crash"], code=1)
    assert "exit code 5" in result.err
    assert "may be missing" in result.err


def test_a_missing_cupti_is_named(xrun, cuda, program):
    xrun.env["XRUN_CUPTI"] = "/nowhere/libcupti.so"
    result, _ = listing(xrun, [program, "plain"], code=3)
    assert "XRUN_CUPTI" in result.err
    assert "sum" in result.err


CUPY = """
import cupy
source = '''extern "C" __global__ void stretch(const float* x, float* y, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] = FACTOR * x[i];
}'''
x = cupy.arange(4096, dtype="f")
y = cupy.zeros_like(x)
for factor in (2, 3):
    kernel = cupy.RawKernel(source, "stretch", (f"-DFACTOR={factor}",))
    kernel((32,), (128,), (x, y, cupy.int32(4096)))
print((y * x + 1).get().sum())
"""


def test_a_cupy_kernel_comes_with_its_source(xrun, cuda):
    spec = capture_exactly(xrun, [python_with("cupy"), "-c", CUPY], "stretch", "--launch", 2)
    assert "FACTOR: 3" in spec
    assert "compiler: nvrtc" in spec
    assert (saved(xrun, "y") == 3 * INDEX).all()


TORCH = """
import torch
x = torch.arange(4096.0).cuda()
print(torch.nn.functional.leaky_relu(x - 9, 0.5).cpu().sum())
"""


@pytest.mark.parametrize("allocator", ["", "expandable_segments:True", "backend:cudaMallocAsync"])
def test_a_pytorch_operation(xrun, cuda, allocator):
    xrun.env["PYTORCH_CUDA_ALLOC_CONF"] = allocator
    command = [python_with("torch"), "-c", TORCH]
    (kernel,) = [each for name, each in listing(xrun, command)[1].items() if "leaky" in name]
    capture_exactly(xrun, command, kernel["symbol"])
    assert starts_an_output(xrun, np.maximum(INDEX - 9, (INDEX - 9) / 2))


MATMUL = """
import torch
a = (torch.arange(1024 * 1024) % 3).reshape(1024, 1024).half().cuda()
print((a @ a).cpu().float().sum())
"""


def test_a_matrix_product_of_cublas(xrun, cuda):
    capture_exactly(xrun, [python_with("torch"), "-c", MATMUL], None)
    a = (np.arange(1024 * 1024, dtype=np.float32) % 3).reshape(1024, 1024)
    assert starts_an_output(xrun, (a @ a).astype(np.float16).ravel())


TRITON = """
import torch, triton, triton.language as tl

@triton.jit
def stretch(x, y, FACTOR: tl.constexpr):
    at = tl.program_id(0) * 256 + tl.arange(0, 256)
    tl.store(y + at, FACTOR * tl.load(x + at))

x = torch.arange(4096.0).cuda()
y = torch.zeros_like(x)
for factor in (2, 3, 2):
    stretch[(16,)](x, y, factor)
print(y.cpu().sum())
"""


def test_the_right_one_of_two_triton_kernels_with_one_name(xrun, cuda):
    command = [python_with("triton"), xrun.write("program.py", TRITON)]
    capture_exactly(xrun, command, "stretch", "--launch", 3)
    assert starts_an_output(xrun, 2 * INDEX)

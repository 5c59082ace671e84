"""Arrays come from NumPy's files as they were saved, and go back to them with --save-outputs."""

import pytest

from twins import DOUBLE, Kernel, N, X, Y, slow_copy, variants_of

np = pytest.importorskip("numpy")

VALUES = np.linspace(-1, 1, 1024, dtype=np.float32)


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_an_archive_gives_inputs_references_and_sizes(xrun, any_device, save):
    save(xrun.folder / "both.npz", x=VALUES.astype(">f8"), y=2 * VALUES, other=3 * VALUES)

    def spec_with(key):
        x = {"name": "x", "type": "f32", "fill": {"file": "both.npz", "key": "x"}}
        y = Y | {"count": "len(x)", "expected": {"file": "both.npz", "key": key}}
        return xrun.spec(Kernel(DOUBLE), args=[x, y, N])

    assert xrun.run(spec_with("y"), any_device).case()["status"] == "ok"
    assert xrun.run(spec_with("other"), any_device, code=1).case()["status"] == "mismatch"
    assert "other" in xrun.run(spec_with("absent"), any_device, code=2).err


def test_a_damaged_archive_is_refused(xrun, any_device):
    archive = xrun.folder / "x.npz"
    np.savez(archive, x=VALUES)
    content = bytearray(archive.read_bytes())
    content[2000] ^= 1
    archive.write_bytes(content)
    spec = xrun.spec(Kernel(DOUBLE), args=[X | {"fill": {"file": "x.npz", "key": "x"}}, Y, N])
    result = xrun(spec, "--device", any_device["selector"])
    assert result.code != 0
    assert "damaged" in result.err + result.out


@pytest.mark.parametrize("stored", ["u2", "V2"])
def test_bits_are_taken_as_they_are(xrun, any_device, stored):
    np.save(xrun.folder / "x.npy", np.full(1024, 0x3FC0, np.uint16).view(stored))
    x = X | {"type": "bf16", "fill": {"file": "x.npy", "bits": True}}
    kernel = Kernel("y[i] = x[i] == 0x3FC0 ? 1.5f : 0;", args=[x, Y | {"expected": "x[i]"}])
    kernel.parameters = "$global unsigned short* x, $global float* y"
    assert xrun.run(xrun.spec(kernel), any_device).case()["check"]["mismatches"] == 0


def test_files_that_would_be_misread_are_refused(xrun, any_device):
    def error_for(**keys):
        spec = xrun.spec(Kernel(DOUBLE), args=[{"name": "x"} | keys, Y, N])
        return xrun.run(spec, any_device, code=2).err

    np.savetxt(xrun.folder / "x.txt", np.arange(4096), "%d")
    assert "not raw values" in error_for(type="i32", fill={"file": "x.txt"})
    np.save(xrun.folder / "x.npy", np.ones((64, 64)))
    for shape in ([32, 32], [64, 1]):
        assert "slice it" in error_for(type="f32", shape=shape, fill={"file": "x.npy"})


def saved_arrays(xrun, case):
    (folder,) = xrun.folder.glob(f"run/arrays/*-{case['id']}")
    return {str(file.relative_to(folder)): np.load(file) for file in folder.glob("*/*.npy")}


@pytest.mark.parametrize("later", [False, True], ids=["at once", "on resuming"])
def test_the_baseline_the_best_and_the_wrong_are_saved(xrun, device, later):
    bodies = {"slowest": slow_copy(9000), "slow": slow_copy(3000), "best": DOUBLE}
    args = [{"name": "x", "type": "f32", "shape": [32, 32]}, Y | {"expected": "2 * x[i]"}, N]
    spec = variants_of(xrun, bodies | {"wrong": "y[i] = x[i];"}, args=args)
    flags = ("--out", "run", "--resume")
    if later:
        xrun.run(spec, device, *flags, samples=9, code=1)
        assert not (xrun.folder / "run/arrays").exists()
    result = xrun.run(spec, device, *flags, "--save-outputs", samples=9, code=1)
    assert len(list(xrun.folder.glob("run/arrays/*"))) == 3
    for variant, factor in {"slowest": 2, "best": 2, "wrong": 1}.items():
        arrays = saved_arrays(xrun, result.case(variant))
        x = arrays["in/x.npy"]
        assert (x.shape, x.dtype) == ((32, 32), np.float32)
        assert np.array_equal(arrays["out/y.npy"], factor * x.ravel())
        assert np.array_equal(arrays["expected/y.npy"], 2 * x.ravel())


@pytest.mark.parametrize("later", [False, True], ids=["at once", "on resuming"])
def test_a_case_that_fails_on_unseen_inputs_saves_those(xrun, any_device, later):
    x = X | {"fill": {"python": "np.arange(n) + seed"}}
    spec = xrun.spec(Kernel("y[i] = 2 * i;"), args=[x, Y | {"expected": "2 * x[i]"}, N])
    flags = ("--out", "run", "--resume")
    if later:
        xrun.run(spec, any_device, *flags, code=1)
    arrays = saved_arrays(xrun, xrun.run(spec, any_device, *flags, "--save-outputs", code=1).case())
    assert [arrays[name][0] for name in ("in/x.npy", "out/y.npy", "expected/y.npy")] == [1, 0, 2]

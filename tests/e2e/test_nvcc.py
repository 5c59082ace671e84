"""Files that NVRTC cannot compile are built by nvcc, with the same figures, checks and cache."""

import pytest

from twins import DOUBLE, Kernel, N, X, Y, output

PROGRAM = "#include <strings.h>\n#include <regex.h>\nstatic regex_t pattern;"
CUDA_ALONE = {"name": "k", "cuda": "k.cu"}


def test_a_whole_program_runs_as_it_stands(xrun, cuda, nvcc):
    xrun.write(
        "program.cu",
        PROGRAM
        + """
        namespace lab {
        __constant__ float factor[1];
        template <typename T, int STEP> static __global__ void scale(const T* x, T* y) {
          const int i = blockIdx.x * blockDim.x + threadIdx.x;
          y[i] = factor[0] * x[i] + STEP;
        }
        }
        int main() { lab::scale<double, 1><<<1, 1>>>(nullptr, nullptr); }""",
    )
    factor = {"name": "factor", "type": "f32", "count": 1, "access": "constant", "fill": 3}
    kernel = {"name": "lab::scale<float, $STEP>", "cuda": "program.cu"}
    args = [X, output("y", "n", "3 * x[i] + STEP"), factor]
    spec = xrun.spec(Kernel("", args=args), kernel=kernel, defines={"STEP": 2})
    case = xrun.run(spec, cuda).case()
    assert (case["status"], case["compiler"][:4]) == ("ok", "nvcc")


def test_both_compilers_give_the_same_kinds_of_figures(xrun, nvcc):
    body = "__shared__ float s[64]; s[$lane] = x[i]; $barrier; y[i] = s[63 - $lane];"
    variants = {name: {"kernel": {"cuda": {"compiler": name}}} for name in ("nvrtc", "nvcc")}
    quick, whole = xrun.compile(xrun.spec(Kernel(body), variants=variants)).cases
    assert (quick["compiler"][:5], whole["compiler"][:4]) == ("NVRTC", "nvcc")
    assert whole["resources"] == quick["resources"]
    assert (whole["resources"]["shared_bytes"], whole["code_kind"]) == (256, "machine")


def test_the_cases_of_one_file_never_mix_compilers(xrun, nvcc):
    kernel = Kernel(DOUBLE, before=f"#if HOST\n{PROGRAM}\n#endif")
    variants = {"plain": {"defines": {"HOST": 0}}, "program": {"defines": {"HOST": 1}}}
    cases = xrun.compile(xrun.spec(kernel, variants=variants)).cases
    assert [case["compiler"][:4] for case in cases] == ["nvcc", "nvcc"]


def test_the_last_point_of_a_sweep_counts_too(xrun, nvcc):
    kernel = Kernel(DOUBLE, before=f"#if HOST\n{PROGRAM}\n#endif")
    cases = xrun.compile(xrun.spec(kernel, defines={"HOST": [0, 1]})).cases
    assert [case["compiler"][:4] for case in cases] == ["nvcc", "nvcc"]


def test_a_mistake_is_shown_at_its_own_line_and_does_not_change_the_compiler(xrun, nvcc):
    for before, compiler in (("", "NVRT"), (PROGRAM, "nvcc")):
        kernel = Kernel("y[i] = missing;", before=before)
        case = xrun.compile(xrun.spec(kernel), code=1).case()
        assert case["message"].startswith(f"k.cu:{kernel.line_of('missing')}: error")
        assert case["compiler"].startswith(compiler)


def test_the_signature_is_checked(xrun, nvcc):
    kernel = Kernel(DOUBLE, args=[X | {"type": "f64"}, Y, N], before=PROGRAM)
    assert (
        "argument 'x' is a buffer of f64"
        in xrun.compile(xrun.spec(kernel), code=1).case()["message"]
    )


def test_a_changed_system_header_is_built_again(xrun, nvcc):
    xrun.env["CPATH"] = str(xrun.folder / "system")
    body = "__shared__ float s[WORDS]; s[$lane] = x[i]; $barrier; y[i] = s[63 - $lane];"
    spec = xrun.spec(Kernel(body, before="#include <words.h>"))
    for words in (64, 128):
        xrun.write("system/words.h", f"#define WORDS {words}")
        assert xrun.compile(spec).case()["resources"]["shared_bytes"] == 4 * words


def test_without_nvcc_the_error_says_to_install_it(xrun, nvrtc):
    xrun.env["XRUN_NVCC"] = str(xrun.folder / "absent")
    case = xrun.compile(xrun.spec(Kernel(DOUBLE, before=PROGRAM)), code=1).case()
    assert "install nvcc" in case["message"]


def test_a_wrong_path_of_nvcc_is_named(xrun, nvrtc):
    xrun.env["XRUN_NVCC"] = "/absent/nvcc"
    kernel = CUDA_ALONE | {"cuda": {"file": "k.cu", "compiler": "nvcc"}}
    case = xrun.compile(xrun.spec(Kernel(DOUBLE), kernel=kernel), code=1).case()
    assert "/absent/nvcc" in case["message"]


@pytest.mark.parametrize(
    ("test", "compiler", "warned"),
    [("", "auto", True), ("", "nvrtc", False), (" || __CUDACC_RTC__", "auto", False)],
)
def test_a_branch_that_only_nvcc_takes_is_warned_of(xrun, nvrtc, test, compiler, warned):
    xrun.write("fast.h", f"#if defined(__NVCC__){test}\n#define FAST\n#endif\n")
    kernel = CUDA_ALONE | {"cuda": {"file": "k.cu", "compiler": compiler}}
    case = xrun.compile(xrun.spec(Kernel(DOUBLE, before='#include "fast.h"'), kernel=kernel)).case()
    assert ("__NVCC__" in str(case["warnings"])) == warned


@pytest.mark.parametrize("standard", [11, 14, 20])
def test_older_and_newer_standards(xrun, nvrtc, standard):
    kernel = CUDA_ALONE | {"cuda": {"file": "k.cu", "options": f"-std=c++{standard}"}}
    case = xrun.compile(xrun.spec(Kernel(DOUBLE), kernel=kernel)).case()
    assert case["compiler"].startswith("NVRTC")


def test_files_are_joined_and_a_raw_string_counts_as_its_content(xrun, cpu):
    xrun.write("common.opencl", '// A header.\nR"(\n#define FACTOR 2\n)"\n// More.\nR"x(\n)x"\n')
    kernel = Kernel("y[i] = FACTOR * x[i];", args=[X, output("y", "n", "2 * x[i]"), N])
    spec = xrun.spec(kernel, kernel={"name": "k", "opencl": ["common.opencl", "k.cl"]})
    assert xrun.run(spec, cpu).case()["status"] == "ok"
    xrun.write("common.opencl", 'R"(\n#define FACTOR 3\n)"')
    assert xrun.run(spec, cpu, code=1).case()["status"] == "mismatch"

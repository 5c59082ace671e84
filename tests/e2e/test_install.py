"""An installed or packaged xrun works away from the checkout, with its experiments and manual."""

import gzip
import re
import shutil
import subprocess

import pytest

from harness import ROOT, XRUN

BUILD = XRUN.parent
INLINE = {"by_hand", "plain", "always_inline", "noinline"}


def tool(*command, **options):
    if not shutil.which(command[0]):
        pytest.skip(f"no {command[0]}")
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def build():
    if not (BUILD / "cmake_install.cmake").exists():
        pytest.skip("XRUN is not in a build folder")
    return BUILD


def helps(xrun):
    """The flags that the help gives for each command; a plain run is the command ""."""
    commands = ["", *re.findall(r"^  xrun (\w+)", xrun("--help").out, re.M)]
    assert {"report", "submit", "list", "copy"} < set(commands)
    texts = {command: xrun(*command.split(), "--help").expect(0).out for command in commands}
    return {name: re.findall(r"^ +(?:-\w, ?)?(--[\w-]+)", t, re.M) for name, t in texts.items()}


def assert_hooks_are_found(xrun, program, prefix):
    show = 'echo "$CUDA_INJECTION64_PATH"; echo "$LD_AUDIT"; cat "$OCL_ICD_VENDORS"*'
    command = ["capture", "--kernel", "k", "--out", "saved", "--", "sh", "-c", show]
    hooks = xrun(*command, executable=program).expect(2).err.splitlines()[:3]
    assert sorted(hooks) == sorted(map(str, prefix.resolve().rglob("libxrun-*.so")))


def test_shipped_experiments_are_listed_and_found_by_name(xrun, nvrtc):
    listed = dict(line.partition(" ")[::2] for line in xrun("list").expect(0).out.splitlines())
    folder = ROOT / "experiments"
    assert set(listed) == {str(f.relative_to(folder))[:-5] for f in folder.rglob("*.yaml")}
    assert listed["inline"].strip().endswith("?")
    for name in ("inline", "matmul", "examples/matmul"):
        xrun(name, "--target", "sm_90", "--dry-run").expect(0)
    assert "did you mean 'inline'?" in xrun("inlnie").expect(2).err
    xrun.write("inline", "not: a spec")
    assert "inline:1" in xrun("inline").expect(2).err


def test_a_copy_runs_its_own_kernels_and_is_never_overwritten(xrun, nvrtc):
    copied = xrun("copy", "inline", "mine").expect(0).out.split()
    assert {"mine/experiments/inline.yaml", "mine/kernels/opencl/inline.cl"} < set(copied)
    xrun.write("mine/kernels/cuda/inline.cu", "#error mine\n")
    (xrun.folder / "mine/kernels/opencl/inline.cl").unlink()
    assert "inline.cu" in xrun("copy", "inline", "mine").expect(2).err
    assert not (xrun.folder / "mine/kernels/opencl/inline.cl").exists()
    result = xrun.compile("mine/experiments/inline.yaml", "--variant", "by_hand", code=1)
    assert "mine" in result.case("by_hand", backend="cuda")["message"]
    assert "did you mean 'inline'?" in xrun("copy", "inlin").expect(2).err
    assert "all/experiments/examples/matmul.yaml" in xrun("copy", "examples", "all").expect(0).out


def test_a_moved_prefix_runs_its_own_experiments(xrun, build, nvrtc):
    tool("cmake", "--install", build, "--prefix", xrun.folder / "first")
    prefix = (xrun.folder / "first").rename(xrun.folder / "moved here")
    (xrun.folder / "link").symlink_to(prefix / "bin/xrun")
    command = ["inline", "--target", "sm_90", "--out", "run", "--format", "json"]
    result = xrun(*command, executable=xrun.folder / "link").expect(0)
    assert {case["variant"] for case in result.cases} >= INLINE
    assert "moved here/share/xrun/kernels" in (xrun.folder / "run/manifest.json").read_text()
    assert_hooks_are_found(xrun, xrun.folder / "link", prefix)
    for page in [*prefix.glob("share/doc/xrun/*.md"), *prefix.glob("share/doc/xrun/docs/*.md")]:
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"


def test_the_debian_package_names_its_dependencies_and_runs(xrun, build, any_device):
    tool("dpkg-shlibdeps", "--version")
    tool("file", "--version")
    quick = ["-D", "CPACK_DEBIAN_COMPRESSION_TYPE=zstd"]
    tool("cpack", "--config", build / "CPackConfig.cmake", "-B", xrun.folder / "deb", *quick)
    (package,) = xrun.folder.glob("deb/xrun_*.deb")
    depends = tool("dpkg-deb", "--field", package, "Depends")
    assert all(name in depends for name in ("libc6", "libyaml-cpp", "libssl", "opencl"))
    assert "opencl-icd" in tool("dpkg-deb", "--field", package, "Recommends")
    tool("dpkg-deb", "--extract", package, xrun.folder / "root")
    usr = xrun.folder / "root/usr"
    for file in ("man/man1/xrun.1.gz", "bash-completion/completions/xrun", "doc/xrun/docs/spec.md"):
        assert (usr / "share" / file).exists()
    assert_hooks_are_found(xrun, usr / "bin/xrun", usr)
    command = ["inline", "--device", any_device["selector"], "--samples", 2, "--format", "json"]
    result = xrun(*command, executable=usr / "bin/xrun").expect(0)
    assert {case["variant"] for case in result.cases if case["status"] == "ok"} >= INLINE


def test_the_manual_has_every_command_with_its_flags(xrun, build):
    page = gzip.decompress((build / "xrun.1.gz").read_bytes()).decode()
    sections = re.split(r"^\.SS xrun (\w+)\n", page.replace("\\-", "-"), flags=re.M)
    by_command = dict(zip(["", *sections[1::2]], sections[::2], strict=True))
    entries = {
        name: re.findall(r"^\.TP\n\.B (?:-\w, ?)?(--[\w-]+)", text, re.M)
        for name, text in by_command.items()
    }
    assert entries == helps(xrun)
    tool("groff", "--version")
    assert tool("sh", "-c", "groff -man -ww -z 2>&1", input=page) == "", "groff has warnings"


def bash_completions(xrun, *words):
    script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _xrun; echo "${COMPREPLY[@]}"'
    file = ROOT / "packaging/completion.bash"
    return tool("bash", "-c", script, file, XRUN, *words, cwd=xrun.folder).split()


def zsh_completions(xrun, *words):
    """What the completion offers, with stand-ins for the builtins that need a terminal."""
    script = """
      compadd() { [[ $1 == -a ]] && set -- ${(P)2}; print -l -- ${(M)${@:#--}:#$PREFIX*} }
      _files() { print -l -- $PREFIX*(N) }
      words=("${@[2,-1]}") CURRENT=$(($# - 1)) PREFIX=$@[-1]
      () { source $1 } $1"""
    file = ROOT / "packaging/completion.zsh"
    return tool("zsh", "-fc", script, "zsh", file, XRUN, *words, cwd=xrun.folder).split()


@pytest.mark.parametrize("complete", [bash_completions, zsh_completions], ids=["bash", "zsh"])
def test_completion_offers_what_the_help_has(xrun, complete):
    flags = helps(xrun)
    for command, expected in flags.items():
        assert complete(xrun, *command.split(), "--") == expected
    xrun.write("index.yaml", "")
    assert {*flags, "inline", "index.yaml"} - {""} <= set(complete(xrun, ""))
    assert complete(xrun, "report", "--format", "j") == ["json"]
    assert complete(xrun, "report", "in") == ["index.yaml"]

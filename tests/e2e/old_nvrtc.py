"""The older NVRTCs that `./dev test` installs from PyPI."""

import pytest

from harness import ROOT

VERSIONS = ["11.8", "12.4"]


def nvrtc_package(version):
    """The folder that holds its lib."""
    found = list(ROOT.glob(f"build/nvrtc-{version}/lib/*/site-packages/nvidia/cuda_nvrtc"))
    if not found:
        pytest.skip(f"no NVRTC {version}; ./dev test installs it")
    return found[0]


def use_nvrtc(xrun, version):
    xrun.env["XRUN_NVRTC"] = str(next(nvrtc_package(version).glob("lib/libnvrtc.so*")))

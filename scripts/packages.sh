# What each `dev` command needs, and how to install it on Debian and Ubuntu. Sourced by `dev`.
# shellcheck shell=bash disable=SC2034,SC2154 # the lists and $build are shared with `dev`

# An entry is "PACKAGE" or "PACKAGE PROBE ARGUMENT". The probe finds a copy that apt did not
# install, such as cmake from pip.
build_packages=(
  "g++ have c++"
  "cmake have cmake"
  "ninja-build have_build_tool"
  "libboost-dev have_header boost/version.hpp"
  "libcli11-dev have_header CLI/CLI.hpp"
  "libeigen3-dev have_header eigen3/Eigen/Core"
  "libfmt-dev have_header fmt/format.h"
  "libspdlog-dev have_header spdlog/spdlog.h"
  "libssl-dev have_header openssl/evp.h"
  "libyaml-cpp-dev have_header yaml-cpp/yaml.h"
  "nlohmann-json3-dev have_header nlohmann/json.hpp"
  "ocl-icd-opencl-dev"
  "opencl-clhpp-headers have_header CL/opencl.hpp"
)
run_packages=("pocl-opencl-icd" "python3-numpy python_with numpy")
test_packages=("libgtest-dev have_header gtest/gtest.h")
optional_test_packages=(
  "python3-pytest python_with pytest"
  "python3-pytest-xdist tests_can_import xdist"
  "python3-numpy tests_can_import numpy"
  "python3-pandas tests_can_import pandas"
  "oclgrind have oclgrind"
  "clang-19 have clang-19"
  "libclblast-dev have_header clblast_c.h"
  "clpeak have clpeak"
  "python3-pyopencl python_with pyopencl"
  "rocm-device-libs"
  "intel-opencl-icd have ocloc"
  "dpkg-dev have dpkg-shlibdeps"
  "file have file"
  "groff-base have groff"
  "zsh have zsh"
  "chromium have chromium"
  "python3-jsonschema tests_can_import jsonschema"
  "python3-yaml tests_can_import yaml"
)
format_packages=(
  "git have git"
  "clang-format-19 have clang-format-19"
  "python3-venv python_with ensurepip"
)
fuzz_packages=("clang-19 have clang++-19" "libclang-rt-19-dev")
lint_packages=("shellcheck have shellcheck" "node-typescript have tsc")

have_build_tool() { have ninja || have make; }
have_header() { [[ -f /usr/include/$1 || -f /usr/local/include/$1 ]]; }
has_module() { "$1" -c "import $2" 2>/dev/null; }

# Prints a Python that has the module. Debian's packages serve only Debian's own Python.
python_with() {
  local python
  for python in python3 /usr/bin/python3; do
    if has_module "$python" "$1"; then
      echo "$python"
      return
    fi
  done
  return 1
}

tests_can_import() { has_module "$(python_with pytest)" "$1"; }

# Prints the packages of those entries that are not here.
missing() {
  local entry words
  for entry in "$@"; do
    read -ra words <<<"$entry"
    if ((${#words[@]} > 1)) && "${words[@]:1}" >/dev/null; then continue; fi
    if dpkg-query -W -f '${Status}\n' "${words[0]}" 2>/dev/null | grep -q 'ok installed'; then
      continue
    fi
    echo "${words[0]}"
  done
}

apt_get() {
  local as_root=()
  have apt-get || return
  if ((EUID != 0)); then
    have sudo || return
    as_root=(sudo)
  fi
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 \
    -o Acquire::Retries=1 -o Acquire::http::Timeout=15 "$@" >&2
}

# A failure is left for the installation to report: one dead source need not stop it.
update_package_lists() {
  if [[ -z ${lists_updated:-} ]]; then apt_get update || true; fi
  lists_updated=yes
}

install_packages() {
  say "installing $*"
  update_package_lists
  apt_get install -y --no-install-recommends -o Dpkg::Use-Pty=0 "$@"
}

# Installs the entries that are missing, or ends the command.
require() {
  local packages
  mapfile -t packages < <(missing "$@")
  if ((${#packages[@]} == 0)); then return; fi
  install_packages "${packages[@]}" ||
    fail "could not install ${packages[*]}: install them as root, or their like on this system"
}

# A machine with no network would otherwise wait for apt on every command.
failed_today() { [[ -n $(find "$build/not-installed/$1" -mtime -1 2>/dev/null) ]]; }
note_failure() { mkdir -p "$build/not-installed" && touch "$build/not-installed/$1"; }

# Installs the entries that are missing, and warns of those that it cannot.
prefer() {
  local package untried=()
  for package in $(missing "$@"); do failed_today "$package" || untried+=("$package"); done
  # All at once is quickest. If apt refuses one of them, the rest are tried one by one.
  if ((${#untried[@]} > 1)); then install_packages "${untried[@]}" || true; fi
  for package in $(missing "$@"); do
    if ! failed_today "$package"; then
      if install_packages "$package"; then continue; fi
      note_failure "$package"
    fi
    say "warning: could not install $package; what needs it is skipped"
  done
}

# Release 22 skips the libraries' headers, and takes a third of the time. Ubuntu 24.04 lacks it.
require_clang_tidy() {
  if ! have clang-tidy-22 && ! failed_today clang-tidy-22; then
    install_packages clang-tidy-22 || note_failure clang-tidy-22
  fi
  have clang-tidy-22 || require "clang-tidy-19 have clang-tidy-19"
}

# The tests start daemons of their own, so the system's are neither started now nor at boot.
prefer_slurm() {
  local policy=/usr/sbin/policy-rc.d daemons as_root=()
  mapfile -t daemons < <(missing munge slurmctld slurmd)
  if ((${#daemons[@]} == 0)) || have sbatch || ! have apt-get || failed_today slurm; then return; fi
  if ((EUID != 0)); then as_root=(sudo); fi
  (
    # Debian's packages ask this script whether they may start a service.
    if [[ ! -e $policy ]]; then
      printf '#!/bin/sh\nexit 101\n' | "${as_root[@]}" install -m 755 /dev/stdin "$policy" || exit
      trap '"${as_root[@]}" rm -f "$policy"' EXIT
    fi
    install_packages "${daemons[@]}" slurm-client || exit
    if have systemctl; then "${as_root[@]}" systemctl --quiet disable "${daemons[@]}" || true; fi
  ) && return
  note_failure slurm
  say "warning: could not install Slurm; what needs it is skipped"
}

have_nvrtc() {
  local folder folders
  if [[ -n ${XRUN_NVRTC:-} ]]; then return; fi
  if [[ $(PATH=$PATH:/sbin ldconfig -p) == *libnvrtc.so* ]]; then return; fi
  IFS=: read -ra folders <<<"${LD_LIBRARY_PATH:-}"
  for folder in "${folders[@]}" {"${CUDA_HOME:-}","${CUDA_PATH:-}",/usr/local/cuda}/lib{64,}; do
    if compgen -G "$folder/libnvrtc.so*" >/dev/null; then return; fi
  done
  return 1
}

# The package's name carries a version, and Debian keeps it in non-free, which is off by default.
prefer_nvrtc() {
  local package
  if have_nvrtc; then return; fi
  if have apt-cache && ! failed_today nvrtc; then
    update_package_lists
    package=$(apt-cache search --names-only '^libnvrtc[0-9.]+$' | cut -d' ' -f1 | sort -V | tail -1)
    if [[ -n $package ]] && install_packages "$package"; then return; fi
    note_failure nvrtc
  fi
  say "warning: no NVRTC, so CUDA kernels are left out. Install the CUDA Toolkit, or libnvrtc" \
    "from Debian's non-free or Ubuntu's multiverse, or set XRUN_NVRTC to the library's path."
}

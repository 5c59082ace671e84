# The `wheel` command. Sourced by `dev`.
# shellcheck shell=bash disable=SC2154 # $root and $build are set by `dev`

wheel_folder=$build/wheel
wheel_env=$wheel_folder/env
wheel_tools=(auditwheel libopenssl-static patchelf wheel)
bundled_packages=(cli11 clhpp eigen fmt libboost-headers nlohmann_json ocl-icd openssl spdlog
  yaml-cpp-static)

create_wheel_env() {
  local wanted
  # An environment that was moved with its checkout no longer works, so its path counts too.
  wanted=$(cat "$root/environment.yml" && echo "${wheel_tools[@]}" "$wheel_env")
  if cmp -s - "$wheel_folder/installed" <<<"$wanted"; then return; fi
  say "installing the compiler and the libraries from conda-forge into $wheel_env"
  rm -rf "$wheel_folder"
  micromamba create --yes --quiet --prefix "$wheel_env" --file "$root/environment.yml" \
    "${wheel_tools[@]}"
  echo "$wanted" >"$wheel_folder/installed"
}

# forget_wheel_env FOLDER
#
# conda writes the environment's path into its libraries. With as many slashes in its place, the
# OpenCL loader reads /etc/OpenCL/vendors, and nothing is looked for in a folder of this machine.
forget_wheel_env() {
  patchelf --remove-rpath "$1"/xrun/lib/xrun/*.so "$1"/xrun.libs/*
  python - "$wheel_env" "$1/xrun/bin/xrun" "$1"/xrun/lib/xrun/*.so "$1"/xrun.libs/* <<'PYTHON'
import os, pathlib, sys
prefix = os.fsencode(sys.argv[1])
for file in map(pathlib.Path, sys.argv[2:]):
    file.write_bytes(file.read_bytes().replace(prefix, b"/" * len(prefix)))
PYTHON
}

# add_licences FOLDER
#
# The wheel holds code of these packages, and their licences ask that their notices go with it.
add_licences() {
  python - "$wheel_env" "$1" "${bundled_packages[@]}" <<'PYTHON'
import json, pathlib, shutil, sys
environment, folder, *names = sys.argv[1:]
records = [json.loads(file.read_text()) for file in pathlib.Path(environment).glob("conda-meta/*.json")]
unpacked = {record["name"]: record["link"]["source"] for record in records}
for name in names:
    shutil.copytree(f"{unpacked[name]}/info/licenses", f"{folder}/{name}")
PYTHON
}

make_wheel() {
  local steps=$wheel_folder/steps activate
  have micromamba || fail "the wheel is built with micromamba; install it, which needs no root"
  create_wheel_env
  activate=$(micromamba shell activate --shell bash --prefix "$wheel_env")
  set +u # conda's scripts read variables that are not set
  eval "$activate"
  set -u
  if have ccache; then export CMAKE_CXX_COMPILER_LAUNCHER=ccache; fi

  rm -rf "$steps"
  pip wheel --verbose --no-build-isolation --no-deps --wheel-dir "$steps/built" "$root" \
    -C build-dir="$wheel_folder/cmake" -C cmake.define.XRUN_MANYLINUX=ON \
    -C cmake.define.OPENSSL_USE_STATIC_LIBS=ON
  auditwheel repair --plat "manylinux_2_28_$(uname -m)" --only-plat --wheel-dir "$steps/repaired" \
    "$steps"/built/*.whl
  wheel unpack --dest "$steps/unpacked" "$steps"/repaired/*.whl
  forget_wheel_env "$steps"/unpacked/*
  add_licences "$(echo "$steps"/unpacked/*/*.dist-info)/licenses"
  mkdir -p "$root/dist"
  rm -f "$root"/dist/xrun-*.whl
  wheel pack --dest-dir "$root/dist" "$steps"/unpacked/*
  auditwheel show "$root"/dist/xrun-*.whl
}

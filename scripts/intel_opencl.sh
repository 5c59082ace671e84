# Installs Intel's OpenCL runtime for CPUs, the tests' second implementation. Sourced by `dev`.
# shellcheck shell=bash disable=SC2154 # $build is set by `dev`

# The runtime does not declare the compiler's libraries that it needs, so all three are named.
intel_opencl_packages=(intel-opencl-rt==2025.3.3 intel-cmplr-lib-rt==2025.3.3 tbb==2022.3.1)

# Nothing registers it with the system's OpenCL loader: tests/e2e/intel_opencl.py does, test by test.
prefer_intel_opencl() {
  local folder=$build/intel-opencl python
  if [[ $(cat "$folder/installed" 2>/dev/null) == "${intel_opencl_packages[*]}" ]]; then return; fi
  prefer "python3-venv python_with ensurepip"
  if ! failed_today intel-opencl && python=$(python_with ensurepip); then
    say "installing ${intel_opencl_packages[*]} into $folder"
    if "$python" -m venv --clear "$folder" &&
      "$folder/bin/pip" install --quiet --disable-pip-version-check --retries 1 --no-deps \
        --only-binary :all: "${intel_opencl_packages[@]}" >&2; then
      echo "${intel_opencl_packages[*]}" >"$folder/installed"
      return
    fi
    note_failure intel-opencl
  fi
  say "warning: could not install Intel's OpenCL runtime; what needs it is skipped"
}

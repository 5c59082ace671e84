# The `lint` and `format` commands. Sourced by `dev`.
# shellcheck shell=bash disable=SC2154 # $root and $build are set by `dev`

python_tools=$build/python-tools
cpp_pattern='\.[ch]pp$'
js_pattern='\.js$'
python_pattern='\.py$'
shell_pattern='\.sh$|^dev$|^\.ci/run$'

install_python_tools() {
  local pins=$root/scripts/requirements.txt
  if cmp -s "$pins" "$python_tools/requirements.txt"; then return; fi
  say "installing $(grep -v '^#' "$pins" | xargs) into $python_tools"
  "$(python_with ensurepip)" -m venv --clear "$python_tools"
  "$python_tools/bin/pip" install --quiet --disable-pip-version-check -r "$pins" >&2
  cp "$pins" "$python_tools/requirements.txt"
}

# Sets $sources to the files under the folders that git does not ignore, and moves to the root.
find_sources() {
  local path
  for path in "$@"; do
    [[ -e $path ]] || fail "$path does not exist: name a folder of this project"
  done
  sources=$(git ls-files --full-name --cached --others --exclude-standard -- "${@:-$root}") ||
    fail "git could not list the sources: run this in a checkout"
  cd "$root" || return
  sources=$(while read -r path; do if [[ -f $path ]]; then echo "$path"; fi; done <<<"$sources")
}

sources_like() { grep -E "$1" <<<"$sources" || true; }

# over PATTERN COMMAND...: runs the command on the sources that match, if there are any.
over() { sources_like "$1" | xargs -r -d '\n' "${@:2}"; }

# Most of clang-tidy's time goes to library headers, so it reads each folder as one unity file.
tidy() {
  local files
  # xrun itself compiles the benchmark's host functions.
  mapfile -t files < <(sources_like "$cpp_pattern" | grep -v '^bench/kernels/')
  if ((${#files[@]} == 0)); then return; fi
  configure "$build/lint" -DXRUN_TESTS=ON || return
  "$python_tools/bin/python" scripts/tidy.py "$(command -v clang-tidy-22 || echo clang-tidy-19)" \
    "$build/lint" "${files[@]}"
}

check_types() {
  sources_like "$python_pattern" | { grep -v '^tests/' || true; } |
    xargs -r -d '\n' "$python_tools/bin/mypy"
}

check_page() {
  sources_like '/tsconfig\.json$' | xargs -r -d '\n' -n 1 tsc --project
}

# Every linter runs, so that one pass shows all that there is to mend.
lint() {
  local failed=()
  find_sources "$@"
  install_python_tools
  over "$cpp_pattern|$js_pattern" clang-format-19 --dry-run --Werror || failed+=(clang-format)
  over "$shell_pattern" shellcheck --external-sources || failed+=(shellcheck)
  over "$python_pattern" "$python_tools/bin/ruff" check --quiet || failed+=(ruff)
  over "$python_pattern" "$python_tools/bin/ruff" format --quiet --diff || failed+=(ruff-format)
  check_types || failed+=(mypy)
  check_page || failed+=(tsc)
  tidy || failed+=(clang-tidy)
  if ((${#failed[@]})); then
    say "lint failed: ${failed[*]} (./dev format mends layout)"
    return 1
  fi
  say "lint passed"
}

format() {
  find_sources "$@"
  install_python_tools
  over "$cpp_pattern|$js_pattern" clang-format-19 -i
  over "$python_pattern" "$python_tools/bin/ruff" check --quiet --select I --fix
  over "$python_pattern" "$python_tools/bin/ruff" format --quiet
}

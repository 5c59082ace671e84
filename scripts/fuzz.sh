# Builds the libFuzzer targets and runs each in turn. Sourced by `dev`.
# shellcheck shell=bash disable=SC2154 # $root and $build are `dev`'s

# Fills a target's corpus with good inputs, from which the fuzzer finds the bad ones.
seed_corpus() {
  local name=$1 corpus=$2
  mkdir -p "$corpus"
  case $name in
    spec) find "$root/experiments" -name '*.yaml' -exec cp {} "$corpus" \; ;;
    stored_rows) find "$root/tests" -name '*.jsonl' -exec cp {} "$corpus" \; ;;
    *) if [[ -d $root/tests/fuzz/$name ]]; then cp "$root/tests/fuzz/$name"/* "$corpus"; fi ;;
  esac
}

# fuzz SECONDS
fuzz() {
  local folder=$build/fuzz source name
  configure "$folder" -DXRUN_TESTS=ON -DXRUN_SANITIZE=ON -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-fsanitize=fuzzer-no-link
  cd "$root" || return
  for source in tests/fuzz/*.cpp; do
    name=$(basename "$source" .cpp)
    compile "$folder" "fuzz_$name"
    seed_corpus "$name" "$folder/corpus/$name"
    say "fuzzing $name"
    "$folder/tests/fuzz/fuzz_$name" "$folder/corpus/$name" -max_total_time="$1" -max_len=16384 \
      -artifact_prefix="$folder/$name-" -verbosity=0 -print_final_stats=1
  done
}

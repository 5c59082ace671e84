# Bash completion for xrun. Commands, flags and formats come from the program's own help.
# shellcheck shell=bash

_xrun_words() { # PROGRAM COMMAND PREVIOUS CURRENT IS_FIRST
  local help=("$1" ${2:+"$2"} --help)
  case $3 in
    --format) "${help[@]}" | awk '$1 == "--format" { $1 = $2 = ""; gsub(/,/, ""); print }' ;;
    --device) echo all cpu cuda gpu opencl ;;
    *)
      if [[ $4 == -* ]]; then
        "${help[@]}" | awk '/^  -/ { sub(/^-.,/, "", $1); print $1 }'
      elif [[ $2 =~ ^(copy|submit|)$ && $3 != --out ]]; then
        "$1" list | cut -d' ' -f1
        if (($5)); then "$1" --help | awk '/^  xrun / { print $2 }'; fi
      fi
      ;;
  esac
}

_xrun() {
  local program=${COMP_WORDS[0]/#\~/$HOME} current=${COMP_WORDS[COMP_CWORD]} command='' word
  local previous=${COMP_WORDS[COMP_CWORD - 1]}
  COMPREPLY=()
  if ((COMP_CWORD > 1)) && "$program" --help | grep -F "  xrun ${COMP_WORDS[1]} " >/dev/null; then
    command=${COMP_WORDS[1]}
  fi
  for word in $(_xrun_words "$program" "$command" "$previous" "$current" $((COMP_CWORD == 1))); do
    if [[ $word == "$current"* ]]; then COMPREPLY+=("$word"); fi
  done 2>/dev/null
  if [[ $current == -* || $previous =~ ^--(format|device)$ ]]; then return; fi
  compopt -o filenames 2>/dev/null
  while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
}

complete -o default -F _xrun xrun

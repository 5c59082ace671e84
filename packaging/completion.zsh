#compdef xrun
# Zsh completion for xrun. Commands, flags and formats come from the program's own help.

local program=${~words[1]} previous=$words[CURRENT-1]
local -a named help
named=(${(f)"$($program --help | awk '/^  xrun / { print $2 }')"})
help=($program ${(M)named:#$words[2]} --help)

if [[ $previous == --format ]]; then
  compadd -- $($help | awk '$1 == "--format" { $1 = $2 = ""; gsub(/,/, ""); print }')
elif [[ $previous == --device ]]; then
  compadd all cpu cuda gpu opencl
elif [[ $PREFIX == -* ]]; then
  compadd -- $($help | awk '/^  -/ { sub(/^-.,/, "", $1); print $1 }')
else
  if (( CURRENT == 2 )); then compadd -a named; fi
  if [[ $help[2] == (copy|submit|--help) && $previous != --out ]]; then
    compadd -- $($program list | cut -d' ' -f1)
  fi
  _files
fi

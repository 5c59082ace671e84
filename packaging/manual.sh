#!/usr/bin/env bash
# Writes the manual page from xrun.1.in and the program's own help. Usage: manual.sh XRUN PAGE.gz
set -euo pipefail

xrun=$1
template=$(dirname "${BASH_SOURCE[0]}")/xrun.1.in

# Lines that start with two blanks are entries: a name, then its purpose after a gap or below it.
as_roff() {
  sed 's/\\/\\e/g; s/-/\\-/g' | awk '
    /^Exit codes/ { done = 1 }
    done || /^(Positionals|Options|Commands).*:$/ || /^$/ { next }
    /^Usage: / { print ".PP\n.B " substr($0, 8); next }
    /^   / { sub(/^ +/, ""); print "\\&" $0; next }
    /^  / {
      sub(/^ +/, "")
      gap = match($0, /  +/)
      print ".TP\n.B " (gap ? substr($0, 1, gap - 1) : $0)
      if (gap) print "\\&" substr($0, gap + RLENGTH)
      next
    }
    { print ".PP\n\\&" $0 }'
}

reference() {
  local command
  "$xrun" --help | as_roff
  for command in $("$xrun" --help | awk '/^  xrun / { print $2 }'); do
    echo ".SS xrun $command"
    "$xrun" "$command" --help | as_roff
  done
}

{
  sed "/^@REFERENCE@$/,\$d; s/@VERSION@/$("$xrun" --version)/" "$template"
  reference
  sed '1,/^@REFERENCE@$/d' "$template"
} | gzip -9n >"$2"

"""`python -m xrun` is the `xrun` command."""

from xrun._program import main

main()

"""`python -m viral_or_nah` is `von`, for where the command is not on the PATH."""

from viral_or_nah.cli import main

main(prog_name="von")

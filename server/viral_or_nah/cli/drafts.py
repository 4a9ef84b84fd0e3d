"""The drafts at the paths that a command was given."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from viral_or_nah.core.limits import MAX_UPLOAD_BYTES
from viral_or_nah.inputs.drafts.outcomes import Reading
from viral_or_nah.inputs.drafts.reading import read_bytes, read_path
from viral_or_nah.jobs.desk.sheet import EXPORT_START_BYTES, is_export


def read_drafts(paths: Iterable[str]) -> Iterator[Reading]:
    """A path of - is standard input."""
    for path in paths:
        if path == "-":
            yield from read_bytes("-", sys.stdin.buffer.read(MAX_UPLOAD_BYTES + 1))
        elif not _is_being_written(Path(path)):
            yield from read_path(Path(path), skip=_is_own_output)


def _is_being_written(file: Path) -> bool:
    """As under `von score * > ranked.csv`."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            if file.is_file() and os.path.samestat(file.stat(), os.fstat(stream.fileno())):
                return True
    return False


def _is_own_output(file: Path) -> bool:
    """This run's or an earlier one's, whose titles would be scored as drafts."""
    if file.is_file():
        with suppress(OSError), file.open("rb") as opened:  # The reader names what is wrong.
            return _is_being_written(file) or is_export(file.name, opened.read(EXPORT_START_BYTES))
    return False

"""Read drafts from users' files. A file that cannot be read is reported, and stops no other.

    a folder or a zip -> many_files -> one_file -> a format's reader -> headline -> Draft

Each function reads a file only when its drafts are asked for.
"""

from viral_or_nah.inputs.drafts.many_files import (
    read_bytes,
    read_path,
    read_together,
    writers_files,
)
from viral_or_nah.inputs.drafts.outcomes import Failure, Note, Reading, SourcedDraft

__all__ = [
    "Failure",
    "Note",
    "Reading",
    "SourcedDraft",
    "read_bytes",
    "read_path",
    "read_together",
    "writers_files",
]

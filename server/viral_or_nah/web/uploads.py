"""The files of a multipart request, which the app holds in memory only."""

from collections.abc import Iterable
from itertools import chain, starmap

from flask import request

from viral_or_nah.core.draft import Draft
from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_FILES, MAX_UPLOAD_BYTES
from viral_or_nah.inputs.drafts import Reading, SourcedDraft, read_bytes
from viral_or_nah.jobs.progress import Track, untracked


def uploaded_files() -> list[tuple[str, bytes]]:
    """Each file's name and bytes."""
    files = [
        (file.filename, file.read()) for file in request.files.getlist("files") if file.filename
    ]
    if not files:
        raise InputError("Send multipart/form-data with one or more files named `files`.")
    return files


def read_uploads(files: list[tuple[str, bytes]], track: Track = untracked) -> list[Reading]:
    return within_limits(track(chain.from_iterable(starmap(read_bytes, files)), "Reading"))


def within_limits(reading: Iterable[Reading]) -> list[Reading]:
    """An answer holds every draft at once, so their number and length are limited."""
    found: list[Reading] = []
    characters = 0
    for each in reading:
        found.append(each)
        characters += _characters(each.draft) if isinstance(each, SourcedDraft) else 0
        if len(found) > MAX_FILES or characters > MAX_UPLOAD_BYTES:
            raise TooLargeError(
                f"The limit for one upload is {MAX_FILES:,} drafts and {MAX_UPLOAD_BYTES:,} "
                "characters. The command `von score` takes any number."
            )
    return found


def _characters(draft: Draft) -> int:
    return len(draft.body or "") + sum(len(block.text) for block in draft.blocks or ())

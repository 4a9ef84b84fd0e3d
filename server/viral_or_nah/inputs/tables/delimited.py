"""Rows of a CSV or TSV file, whichever separator it was saved with."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from itertools import islice, tee
from typing import TextIO

from viral_or_nah.core.errors import InputError
from viral_or_nah.core.limits import MAX_UNPACKED_BYTES, MEGABYTE
from viral_or_nah.inputs.files.decoding import encoding_of
from viral_or_nah.inputs.tables.rows import HEADER_WITHIN, Row, find_header

_SEPARATORS = ",\t;|"
_SAMPLE_CHARACTERS = 100_000
_NOT_ASCII = re.compile(rb"[^\x01-\x7f]")
_TWO_ASCII = re.compile(rb"[\x00-\x7f]{2}")

csv.field_size_limit(MAX_UNPACKED_BYTES)  # the default is shorter than a long story


def delimited_rows(data: bytes, names: Collection[str]) -> Iterator[Row]:
    try:
        yield from _rows(
            io.TextIOWrapper(io.BytesIO(data), encoding_of(_telling_part(data))), names
        )
    except UnicodeError:
        raise InputError("Its text changes encoding part of the way. Save it as UTF-8.") from None


def _telling_part(data: bytes) -> bytes:
    """A megabyte from where plain ASCII ends. Judging a whole file takes five times its size."""
    odd = _NOT_ASCII.search(data)
    start = data.rfind(b"\n", 0, odd.start()) + 1 if odd else 0
    # An even place within two ASCII bytes lies between characters, in UTF-16 too.
    cut = _TWO_ASCII.search(data, (odd.start() if odd else 0) + MEGABYTE)
    return data[start : cut.start() + cut.start() % 2 if cut else None]


def _rows(file: TextIO, names: Collection[str]) -> Iterator[Row]:
    sample = file.read(_SAMPLE_CHARACTERS)
    file.seek(0)
    separator = max(_SEPARATORS, key=lambda separator: _fit(sample, separator, names))
    lines, same_lines = tee(file)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    lines_read = 0
    for number, cells in enumerate(reader, start=1):
        as_typed = list(islice(same_lines, reader.line_num - lines_read))
        lines_read = reader.line_num
        if len(as_typed) > 1 or (cells and cells[-1].endswith("\n")):
            _check_quotes(as_typed, separator, number)
        yield number, cells


def _fit(sample: str, separator: str, names: Collection[str]) -> tuple[int, int]:
    """The right separator brings out the known names, and no row longer than the header."""
    reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    rows: list[Row] = list(enumerate(islice(reader, 10 * HEADER_WITHIN)))
    index, known = find_header(rows, names)
    return known, -sum(len(cells) > len(rows[index][1]) for _, cells in rows[index:])


def _check_quotes(lines: list[str], separator: str, number: int) -> None:
    """A stray quotation mark would swallow the rows below it, as one cell of many lines."""
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise InputError(f"Row {number} opens a quotation mark and does not close it.") from None

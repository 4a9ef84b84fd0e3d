"""From a file's bytes to numbered rows of cells, one at a time."""

import re
import warnings
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from pathlib import PurePath
from typing import IO, Any

from viral_or_nah.core.errors import InputError, MissingExtraError
from viral_or_nah.core.limits import MAX_UNPACKED_BYTES, MEGABYTE
from viral_or_nah.inputs.files.archives import check_size, office_xml, reading
from viral_or_nah.inputs.files.decoding import decode
from viral_or_nah.inputs.tables.delimited import delimited_rows
from viral_or_nah.inputs.tables.json_rows import is_json, json_rows
from viral_or_nah.inputs.tables.rows import HEADER_WITHIN, Row, check_shape, find_header
from viral_or_nah.inputs.tables.stats_page import copied_rows, is_copied_page, saved_rows

_NEVER_PASTED = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers", ".parquet")
_LARGEST_PASTE = 2 * MEGABYTE  # some 10,000 stories

# It warns of every style and extension that it skips, and none of them holds a value.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def read_rows(name: str, data: bytes, names: Collection[str], notes: list[str]) -> Iterator[Row]:
    """Whatever is left out is added to `notes`."""
    match PurePath(name).suffix.lower():
        case ".xls" | ".ods" | ".numbers":
            raise InputError("Save this spreadsheet as .xlsx or CSV.")
        case ".xlsx":
            return _workbook_rows(data, names, notes)
        case ".parquet":
            return _parquet_rows(data)
        case ".json" | ".jsonl" | ".ndjson":
            return json_rows(decode(data))
    return delimited_rows(data, names)


def statistics_rows(
    name: str, data: bytes, names: Collection[str], notes: list[str]
) -> Iterable[Row]:
    """Any table, or the stats page. Pasted text has no name to tell them apart by."""
    suffix = PurePath(name).suffix.lower()
    if suffix in (".html", ".htm"):
        return saved_rows(decode(data), notes)
    if suffix not in _NEVER_PASTED and len(data) <= _LARGEST_PASTE:
        text = decode(data)
        if is_json(text):
            return json_rows(text)
        if re.match(r"\s*+<[!a-z]", text, re.IGNORECASE):
            return saved_rows(text, notes)
        if is_copied_page(text):
            return copied_rows(text, notes)
    return read_rows(name, data, names, notes)


def _workbook_rows(data: bytes, names: Collection[str], notes: list[str]) -> Iterator[Row]:
    """From the sheet that looks most like the table wanted."""
    with reading("an Excel workbook"):
        file = office_xml(data, MAX_UNPACKED_BYTES)
        sheets = _sheets(file, results=False)
        known = {
            title: find_header(list(islice(_sheet_rows(sheet), HEADER_WITHIN)), names)[1]
            for title, sheet in sheets.items()
        }
        chosen = max(known, key=known.__getitem__)
        notes += [
            f'Sheet "{title}" was left out: only "{chosen}" was read.'
            for title in known
            if known[title] and title != chosen
        ]
        results = _sheet_rows(_sheets(file, results=True)[chosen])
        for number, cells in _sheet_rows(sheets[chosen]):
            if any(isinstance(cell, str) and cell.startswith("=") for cell in cells):
                worked_out = next(row for at, row in results if at == number)
                # Only a spreadsheet program stores results. Without one, "=1+1" is text.
                pairs = zip(cells, worked_out, strict=True)
                cells = [typed if result is None else result for typed, result in pairs]
            yield number, cells


def _sheets(file: IO[bytes], results: bool) -> dict[str, Any]:
    import openpyxl  # slow to import, and seldom needed

    workbook = openpyxl.load_workbook(file, read_only=True, data_only=results, keep_links=False)
    return {sheet.title: sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"}


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs record a size that cuts the table short
    return enumerate(sheet.iter_rows(values_only=True), start=1)


def _parquet_rows(data: bytes) -> Iterator[Row]:
    try:
        import pyarrow
        import pyarrow.parquet
    except ModuleNotFoundError:
        raise MissingExtraError("parquet", "Reading Parquet") from None

    with reading("a Parquet file"):
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data))
        shape = file.metadata
        check_shape(shape.num_rows, shape.num_rows * shape.num_columns)
        groups = map(shape.row_group, range(shape.num_row_groups))
        unpacked = sum(group.total_byte_size for group in groups)
        check_size(unpacked, MAX_UNPACKED_BYTES, "Unpacked, it")
        yield 0, file.schema_arrow.names
        number = size = 0
        for batch in file.iter_batches(batch_size=128, use_threads=False):
            size += batch.nbytes  # a value that repeats is stored, and counted above, only once
            check_size(size, MAX_UNPACKED_BYTES, "Unpacked, it")
            for cells in zip(*(column.to_pylist() for column in batch.columns), strict=True):
                number += 1
                yield number, cells

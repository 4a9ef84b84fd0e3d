"""From a file's bytes to numbered rows of cells, one at a time."""

import re
from collections.abc import Collection, Iterable, Iterator
from pathlib import PurePath

from viral_or_nah.core.errors import InputError, MissingExtraError
from viral_or_nah.core.limits import MAX_UNPACKED_BYTES, MEGABYTE
from viral_or_nah.inputs.files.archives import check_size, reading
from viral_or_nah.inputs.files.decoding import decode
from viral_or_nah.inputs.tables.delimited import delimited_rows
from viral_or_nah.inputs.tables.json_rows import is_json, json_rows
from viral_or_nah.inputs.tables.rows import Row, check_shape
from viral_or_nah.inputs.tables.stats_page import copied_rows, is_copied_page, saved_rows

_NEVER_PASTED = (".csv", ".tsv", ".xlsx", ".xls", ".ods", ".numbers", ".parquet")
_LARGEST_PASTE = 2 * MEGABYTE  # some 10,000 stories


def read_rows(name: str, data: bytes, names: Collection[str], notes: list[str]) -> Iterator[Row]:
    """Whatever is left out is added to `notes`."""
    match PurePath(name).suffix.lower():
        case ".xls" | ".ods" | ".numbers":
            raise InputError("Save this spreadsheet as .xlsx or CSV.")
        case ".xlsx":
            from viral_or_nah.inputs.tables.workbook import workbook_rows

            return workbook_rows(data, names, notes)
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

"""From a file's bytes to numbered rows of cells, one at a time."""

import csv
import io
import re
import warnings
from collections.abc import Collection, Iterable, Iterator
from itertools import islice, tee
from pathlib import PurePath

from viral_or_nah.core.errors import InputError, MissingExtraError
from viral_or_nah.core.limits import MAX_UNPACKED_BYTES, MEGABYTE
from viral_or_nah.inputs.files import check_size, decode, encoding_of, office_xml, reading
from viral_or_nah.inputs.tables.json_rows import JSON_START, json_rows
from viral_or_nah.inputs.tables.rows import HEADER_WITHIN, Row, check_shape, find_header
from viral_or_nah.inputs.tables.stats_page import copied_rows, is_copied_page, saved_rows

_LARGEST_PASTE = 2 * MEGABYTE  # some 10,000 stories
_SAMPLE_CHARACTERS = 100_000
_NO_RESULT = re.compile(rb'<c (r="\w++")(?: s="\d++")?><f>([^<]*+)</f>(?:<v ?/>|<v></v>)?</c>')
_NOT_ASCII = re.compile(rb"[^\x01-\x7f]")
_TWO_ASCII = re.compile(rb"[\x00-\x7f]{2}")

csv.field_size_limit(MAX_UNPACKED_BYTES)  # the default is shorter than a long story
# It warns of every style and extension that it skips, and none of them holds a value.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def read_rows(name: str, data: bytes, names: Collection[str], notes: list[str]) -> Iterable[Row]:
    """Whatever is left out is added to `notes`. Pasted text has no name to tell its format by."""
    match PurePath(name).suffix.lower():
        case ".xls" | ".ods" | ".numbers":
            raise InputError("Save this spreadsheet as .xlsx or CSV.")
        case ".xlsx":
            return _workbook_rows(data, names, notes)
        case ".parquet":
            return _parquet_rows(data)
        case ".json" | ".jsonl" | ".ndjson":
            return json_rows(decode(data))
        case ".html" | ".htm":
            return saved_rows(decode(data), notes)
        case suffix if suffix not in (".csv", ".tsv") and len(data) <= _LARGEST_PASTE:
            if JSON_START.match(text := decode(data)):
                return json_rows(text)
            if re.match(r"\s*+<[!a-z]", text, re.IGNORECASE):
                return saved_rows(text, notes)
            if is_copied_page(text):
                return copied_rows(text, notes)
    return _delimited_rows(data, names)


def _delimited_rows(data: bytes, names: Collection[str]) -> Iterator[Row]:
    file = io.TextIOWrapper(io.BytesIO(data), encoding_of(_telling_part(data)))
    sample = file.read(_SAMPLE_CHARACTERS)
    file.seek(0)
    separator = max(",\t;|", key=lambda separator: _fit(sample, separator, names))
    lines, same_lines = tee(file)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    lines_read = 0
    for number, cells in enumerate(reader, start=1):
        as_typed = list(islice(same_lines, reader.line_num - lines_read))
        lines_read = reader.line_num
        if len(as_typed) > 1 or (cells and cells[-1].endswith("\n")):
            _check_quotes(as_typed, separator, number)
        yield number, cells


def _telling_part(data: bytes) -> bytes:
    """A megabyte from where plain ASCII ends. Judging a whole file takes five times its size."""
    odd = _NOT_ASCII.search(data)
    start = data.rfind(b"\n", 0, odd.start()) + 1 if odd else 0
    # An even place within two ASCII bytes lies between characters, in UTF-16 too.
    cut = _TWO_ASCII.search(data, (odd.start() if odd else 0) + MEGABYTE)
    return data[start : cut.start() + cut.start() % 2 if cut else None]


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


def _workbook_rows(data: bytes, names: Collection[str], notes: list[str]) -> Iterator[Row]:
    """From the sheet that looks most like the table wanted."""
    import openpyxl  # slow to import, and seldom needed

    with reading("an Excel workbook"):
        file = office_xml(data, MAX_UNPACKED_BYTES, _keep_formulas_as_text)
        workbook = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        known = {}
        for sheet in (each for each in workbook.worksheets if each.sheet_state == "visible"):
            sheet.reset_dimensions()  # some programs record a size that cuts the table short
            top = list(enumerate(islice(sheet.values, HEADER_WITHIN)))
            known[sheet.title] = find_header(top, names)[1]
        chosen = max(known, key=known.__getitem__)
        others = (title for title in known if known[title] and title != chosen)
        notes += (f'Sheet "{title}" was left out: only "{chosen}" was read.' for title in others)
        yield from enumerate(workbook[chosen].values, start=1)


def _keep_formulas_as_text(parts: dict[str, bytes]) -> None:
    """Only a spreadsheet program stores their results. Without one, "=1+1" is text."""
    for name, xml in parts.items():
        parts[name] = _NO_RESULT.sub(rb'<c \1 t="str"><v>=\2</v></c>', xml)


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

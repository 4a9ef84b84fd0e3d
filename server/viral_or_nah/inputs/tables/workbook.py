"""Rows of an Excel workbook, from the sheet that looks most like the table wanted."""

import warnings
from collections.abc import Collection, Iterator
from itertools import islice
from typing import IO, Any

import openpyxl

from viral_or_nah.core.limits import MAX_UNPACKED_BYTES
from viral_or_nah.inputs.files.archives import office_xml, reading
from viral_or_nah.inputs.tables.rows import HEADER_WITHIN, Row, find_header

# It warns of every style and extension that it skips, and none of them holds a value.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def workbook_rows(data: bytes, names: Collection[str], notes: list[str]) -> Iterator[Row]:
    with reading("an Excel workbook"):
        file = office_xml(data, MAX_UNPACKED_BYTES)
        sheets = _sheets(file, results=False)
        known = {
            title: find_header(list(islice(_rows(sheet), HEADER_WITHIN)), names)[1]
            for title, sheet in sheets.items()
        }
        chosen = max(known, key=known.__getitem__)
        notes += [
            f'Sheet "{title}" was left out: only "{chosen}" was read.'
            for title in known
            if known[title] and title != chosen
        ]
        results = _rows(_sheets(file, results=True)[chosen])
        for number, cells in _rows(sheets[chosen]):
            if any(isinstance(cell, str) and cell.startswith("=") for cell in cells):
                worked_out = next(row for at, row in results if at == number)
                # Only a spreadsheet program stores results. Without one, "=1+1" is text.
                pairs = zip(cells, worked_out, strict=True)
                cells = [typed if result is None else result for typed, result in pairs]
            yield number, cells


def _sheets(file: IO[bytes], results: bool) -> dict[str, Any]:
    workbook = openpyxl.load_workbook(file, read_only=True, data_only=results, keep_links=False)
    return {sheet.title: sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"}


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs record a size that cuts the table short
    return enumerate(sheet.iter_rows(values_only=True), start=1)

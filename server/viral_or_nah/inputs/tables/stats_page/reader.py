"""Medium's stats page, copied or saved. It has no export and keeps changing, so it is read by its
structure: for each story a title, then perhaps some details, then figures."""

import re
from pathlib import PurePath

from viral_or_nah.core.errors import InputError
from viral_or_nah.core.limits import MEGABYTE
from viral_or_nah.inputs.files.decoding import decode
from viral_or_nah.inputs.tables.columns import COUNTS
from viral_or_nah.inputs.tables.json_rows import is_json, json_rows
from viral_or_nah.inputs.tables.stats_page.pieces import (
    has_details,
    may_be_page,
    split_pieces,
)
from viral_or_nah.inputs.tables.stats_page.rows import page_rows
from viral_or_nah.inputs.tables.stats_page.saved import as_copied
from viral_or_nah.inputs.tables.table import Table, naming, read_table, table_of

_NOT_TEXT = (".xlsx", ".xls", ".ods", ".numbers", ".parquet")
_LARGEST_COPY = 2 * MEGABYTE  # some 10,000 stories
_JSON_KEY = re.compile(r'"\w+"\s*:\s*["\d]')  # damaged JSON has figures on lines of their own too
_HTML = re.compile(r"\s*+<[!a-z]", re.IGNORECASE)


def read_statistics(name: str, data: bytes) -> Table:
    """Any table, or the stats page. Pasted text has no name to tell them apart by."""
    suffix = PurePath(name).suffix.lower()
    is_saved = suffix in (".html", ".htm")
    if not is_saved and (suffix in _NOT_TEXT or len(data) > _LARGEST_COPY):
        return read_table(name, data)
    notes: list[str] = []
    with naming(name):
        text = decode(data)
        if is_json(text):
            return table_of(name, json_rows(text), notes)
        if is_saved or _HTML.match(text):
            return table_of(name, page_rows(split_pieces(as_copied(text)), notes), notes)
        if may_be_page(text) and not _JSON_KEY.search(text) and not _is_table(name, data):
            return table_of(name, page_rows(split_pieces(text), notes), notes)
    return read_table(name, data)


def _is_table(name: str, data: bytes) -> bool:
    """Most rows have a count in its own column, and no details run into their title."""
    try:
        table = read_table(name, data).forgiving([])
    except InputError:
        return False
    rows = zip(table.texts("title"), *map(table.counts, COUNTS), strict=True)
    whole = sum(set(counts) != {None} and not has_details(title) for title, *counts in rows)
    return whole > 0.6 * len(table)

"""Drafts and their settings from named fields: a table's rows, lines of JSON, or a form."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from viral_or_nah.core.draft import Draft, parse_draft
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.drafts.outcomes import Failure, Note, Reading, Settings, SourcedDraft
from viral_or_nah.inputs.files import parse_json
from viral_or_nah.inputs.tables import cells
from viral_or_nah.inputs.tables.columns import names_for
from viral_or_nah.inputs.tables.json_rows import json_lines
from viral_or_nah.inputs.tables.table import Table

_WHOLE_JSON = re.compile(r"\s*+(?:\[\s*+\{|\{ *+\n)")
_TEXTS = {"title": "title", "subtitle": "subtitle", "body": "text"}
_SETTINGS: tuple[tuple[str, str, Callable[[object], object]], ...] = (
    ("in_publication", "publication", cells.parse_publication),
    ("in_publication", "in_publication", cells.parse_flag),
    ("usual_claps", "usual_claps", cells.parse_number),
    ("minutes", "minutes", cells.parse_minutes),
)


def parse_settings(typed: Mapping[str, object]) -> Settings:
    """Any of a column's names will do. A blank is left for the defaults to fill."""
    settings = {}
    for field, column, parse in _SETTINGS:
        for name in names_for(column, typed):
            try:
                if not cells.is_empty(typed[name]) and (value := parse(typed[name])) is not None:
                    settings[field] = value
            except ValueError as error:
                raise InputError(f'{name}: "{typed[name]!s:.40}" {error}.') from None
    parse_draft(settings)  # for its ranges
    return settings


def read_draft_table(table: Table) -> Iterator[Reading]:
    table.require("title", "text")
    yield from (Note(table.name, note) for note in table.notes)
    columns = (*_TEXTS.values(), *(column for _, column, _ in _SETTINGS))
    for number, row in zip(table.row_numbers, table.records(*columns), strict=True):
        yield _attempt(f"{table.name} row {number}", partial(_row_to_draft, row))


def _row_to_draft(row: Mapping[str, object]) -> Draft:
    names = [name for column in _TEXTS.values() for name in names_for(column, row)]
    try:
        texts = {name: cells.parse_text(row[name]) for name in names}
    except ValueError as error:
        raise InputError(f"Its title or text {error}.") from None
    if not any(texts.values()):
        raise InputError("It has no title and no text.")
    return _to_draft({**row, **texts})


def read_json_drafts(name: str, text: str) -> Iterator[Reading]:
    """One draft a line or, as people also save them, a list or one draft over several lines."""
    items = [(name, text)]
    if not _WHOLE_JSON.match(text):
        items = [(f"{name} line {number}", line) for number, line in json_lines(text)]
    elif isinstance(whole := parse_json(text), list):
        items = [(f"{name} item {n}", json.dumps(each)) for n, each in enumerate(whole, start=1)]
    return (_attempt(source, partial(_json_to_draft, item)) for source, item in items)


def _attempt(source: str, read: Callable[[], Draft]) -> Reading:
    try:
        return SourcedDraft(source, read())
    except InputError as error:
        return Failure(source=source, message=str(error))


def _json_to_draft(text: str) -> Draft:
    """A Draft as the server takes it or, failing that, a row as a table would have it."""
    if not isinstance(fields := parse_json(text), dict) or _is_exact(fields):
        return parse_draft(fields)
    if not any(names_for(column, fields) for column in ("title", "text", "blocks")):
        raise InputError("No field is named title, body or blocks.")
    return _to_draft(fields)


def _is_exact(fields: Mapping[str, object]) -> bool:
    return fields.keys() <= Draft.model_fields.keys() and not any(
        isinstance(value, str) for name, value in fields.items() if name not in _TEXTS
    )


def _to_draft(fields: Mapping[str, object]) -> Draft:
    texts = {
        field: fields[name]
        for field, column in _TEXTS.items()
        for name in names_for(column, fields)
        if fields[name] != ""
    }
    structure = {name: fields.get(name) for name in ("blocks", "complete")}
    return parse_draft({**texts, **structure, **parse_settings(fields)})

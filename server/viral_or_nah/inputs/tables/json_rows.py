"""Rows of JSON: a record a line, a list of them, or Medium's own answers with the list inside."""

import re
from collections.abc import Iterator, Mapping

from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.files import parse_json
from viral_or_nah.inputs.tables.columns import COUNTS, names_for
from viral_or_nah.inputs.tables.rows import Row, check_shape

Fields = dict[str, object]

# Medium starts its JSON with this, so that no other site can run it as a script.
_GUARD = re.compile(r"\A\s*\]\)\}while\(1\);(?:</x>)?")
JSON_START = re.compile(rf'{_GUARD.pattern}|\s*+(?:\[\s*+)?\{{\s*+"')
_DEEPEST = 12


def json_rows(text: str) -> Iterator[Row]:
    records = dict(_records(_GUARD.sub("", text)))
    header = list(dict.fromkeys(name for record in records.values() for name in record))
    check_shape(len(records), len(records) * len(header))
    yield 0, header
    for number, record in records.items():
        yield number, [record.get(name) for name in header]


def json_lines(text: str) -> list[tuple[int, str]]:
    """The numbered lines that hold anything. JSON strings may hold Unicode's other line ends."""
    check_shape(text.count("\n") - 1, 0)
    return [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def _records(text: str) -> Iterator[tuple[int, Fields]]:
    last = 0
    for number, value in _values(text):
        if not isinstance(value, dict):
            raise InputError(f"Row {number} is not a JSON object.")
        record = _flatten(value)
        within = [] if _is_story(record) else list(_listed(value, _DEEPEST))
        for story in within or [record]:
            last = max(number, last + 1)
            yield last, story


def _values(text: str) -> Iterator[tuple[int, object]]:
    if re.match(r"\s*+(?:\[|\{(?![^\n]*\}[^\S\n]*(?:\n|\Z)))", text):  # not one record a line
        whole = parse_json(text)
        yield from enumerate(whole if isinstance(whole, list) else [whole], start=1)
        return
    for number, line in json_lines(text):
        try:
            yield number, parse_json(line)
        except InputError as error:
            raise InputError(f"Row {number}: {error}") from None


def _listed(value: object, depth: int) -> Iterator[Fields]:
    if depth and isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            if isinstance(item, dict) and _is_story(record := _flatten(item)):
                yield record
            else:
                yield from _listed(item, depth - 1)


def _is_story(record: Fields) -> bool:
    names = {*names_for("title", record), *names_for("id", record)}
    is_named = bool(names - {"name", "id"})  # a writer has these two as well
    return is_named and any(names_for(count, record) for count in COUNTS)


def _flatten(record: Mapping[str, object], depth: int = 2) -> Fields:
    """A publication or a topic becomes its name, and a group of figures joins the record."""
    flat: Fields = {}
    for key, value in record.items():
        if isinstance(value, list) and names_for("topics", [key]):
            flat[key] = ", ".join(str(_name_of(topic) or topic) for topic in value)
        elif not isinstance(value, dict):
            flat[key] = value
        elif name := _name_of(value):
            flat[key] = name
        elif depth and re.search("node|post$|stat|metric|count|total", key, re.IGNORECASE):
            flat = _flatten(value, depth - 1) | flat
    return flat


def _name_of(value: object) -> object:
    return isinstance(value, dict) and (value.get("name") or value.get("displayTitle"))

"""A table whose columns are asked for by meaning, and whose errors name the column and row."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import chain, islice, repeat
from pathlib import Path
from textwrap import shorten
from typing import TypeVar

from viral_or_nah.core.errors import InputError
from viral_or_nah.core.limits import MAX_UNPACKED_BYTES
from viral_or_nah.inputs.files.disk import read_file
from viral_or_nah.inputs.tables import cells
from viral_or_nah.inputs.tables.columns import KNOWN_NAMES, names_for, simplify
from viral_or_nah.inputs.tables.dates import is_day_first, parse_date
from viral_or_nah.inputs.tables.formats import read_rows, statistics_rows
from viral_or_nah.inputs.tables.rows import (
    HEADER_WITHIN,
    PackedRows,
    Row,
    check_shape,
    find_header,
    without_totals,
)

Value = TypeVar("Value")


class TableError(InputError):
    """Names the file, which a caller who reports the name itself can leave out."""

    def __init__(self, name: str, problem: str, code: str = "invalid_input") -> None:
        super().__init__(f"{name}: {problem}", code)
        self.problem = problem


@dataclass(frozen=True)
class Table:
    """A column that the table lacks reads as all blank."""

    name: str
    header: tuple[str, ...]
    rows: PackedRows
    notes: tuple[str, ...]
    """What was left out, other than empty rows. Show these to the user."""
    forgiven: list[str] | None = None
    meanings: Mapping[str, str | None] = field(default_factory=dict)
    """What the user says that some of the header's names mean. None is for one not to be read."""

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def row_numbers(self) -> list[int]:
        return self.rows.numbers.tolist()

    def names(self, column: str) -> list[str]:
        """What the header calls a column; more than one only where that name is repeated."""
        chosen = [name for name in self.header if self.meanings.get(name) == column]
        return chosen or names_for(column, (n for n in self.header if n not in self.meanings))

    def has(self, column: str) -> bool:
        return bool(self.names(column))

    def require(self, *columns: str) -> None:
        """Insist on at least one of the columns."""
        if not any(map(self.has, columns)):
            raise TableError(self.name, self.lacking(*columns))

    def lacking(self, *columns: str) -> str:
        found = shorten(", ".join(filter(None, self.header))[:300], 120, placeholder=" …")
        return f"No column is named {' or '.join(columns)}. The header reads: {found}"

    def texts(self, column: str) -> list[str]:
        return list(self.values(column, cells.parse_text))

    def counts(self, column: str) -> list[float | None]:
        typed = [text for text in self.texts(column) if not cells.is_blank(text)]
        if typed and all(text.endswith(".000") for text in typed):
            return self.numbers(column)  # thousands, or three decimals? This will ask.
        return list(self.values(column, cells.parse_count))

    def numbers(self, column: str) -> list[float | None]:
        parse = cells.parse_minutes if column == "minutes" else cells.parse_number
        return list(self.values(column, parse))

    def dates(self, column: str) -> list[date | None]:
        day_first = is_day_first(self.texts(column))
        return list(self.values(column, lambda cell: parse_date(cell, day_first)))

    def placements(self) -> list[bool | None]:
        """Whether each story is in a publication, or None where the table does not say."""
        if self.has("publication") and not self.has("in_publication"):
            return list(self.values("publication", cells.parse_publication))
        return list(self.values("in_publication", cells.parse_flag))

    def records(self, *columns: str) -> Iterator[dict[str, object]]:
        """Each row's cells as typed, a row at a time. A bad cell can then spoil only its row."""
        indices = [index for index in map(self._index, columns) if index is not None]
        names = [self.header[index] for index in indices]
        for _, *row in zip(self.rows.numbers, *map(self.rows.column, indices), strict=True):
            yield dict(zip(names, row, strict=True))

    def forgiving(self, notes: list[str]) -> "Table":
        """For optional columns: a cell that cannot be read is blank, and is added to `notes`."""
        return replace(self, forgiven=notes)

    def values(self, column: str, parse: Callable[[object], Value]) -> Iterator[Value]:
        index = self._index(column)
        if index is None:
            yield from repeat(parse(None), len(self))
            return
        problems = []
        for number, cell in zip(self.rows.numbers, self.rows.column(index), strict=True):
            try:
                yield parse(cell)
            except ValueError as error:
                problem = f'Column "{self.header[index]}", row {number}: "{cell!s:.40}" {error}.'
                if self.forgiven is None:
                    raise TableError(self.name, problem) from None
                problems.append(problem)
                yield parse(None)
        if problems and self.forgiven is not None:
            others = f", as were {len(problems) - 1:,} more like it" if problems[1:] else ""
            self.forgiven.append(f"{problems[0]} That cell was left blank{others}.")

    def _index(self, column: str) -> int | None:
        names = self.names(column)
        if len(names) > 1 and self.forgiven is None:
            raise TableError(self.name, f'Columns "{names[0]}" and "{names[1]}" clash. Keep one.')
        return self.header.index(names[0]) if names else None


def open_table(path: Path, also: Iterable[str] = ()) -> Table:
    return read_table(str(path), table_bytes(path), also)


def table_bytes(path: Path) -> bytes:
    with _naming(str(path)):
        return read_file(path, MAX_UNPACKED_BYTES)


def read_table(name: str, data: bytes, also: Iterable[str] = ()) -> Table:
    """Only the usual columns can be read afterwards, and those named in `also`."""
    names = KNOWN_NAMES | set(map(simplify, also))
    notes: list[str] = []
    with _naming(name):
        return _table_of(name, read_rows(name, data, names, notes), notes, names)


def read_statistics(
    name: str, data: bytes, meanings: Mapping[str, str | None] | None = None
) -> Table:
    names = KNOWN_NAMES | set(map(simplify, meanings or ()))
    notes: list[str] = []
    with _naming(name):
        table = _table_of(name, statistics_rows(name, data, names, notes), notes, names)
    return replace(table, meanings=meanings or {})


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise TableError(name, str(error), error.code) from None


def _table_of(name: str, rows: Iterable[Row], notes: list[str], names: Collection[str]) -> Table:
    rows = _filled(rows)
    top = list(islice(rows, HEADER_WITHIN))
    if not top:
        raise InputError("The table is empty.")
    index, known = find_header(top, names)
    header = _labels(top[index][1])
    below: Iterable[Row] = chain(top[index + 1 :], rows)
    below = _under(header, below, notes) if known else below
    kept = [index for index, label in enumerate(header) if simplify(label) in names]
    packed = PackedRows(without_totals(below, notes), kept)
    return Table(name, header, packed, tuple(notes))


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    cell_count = 0
    for number, row in rows:
        cell_count += len(row)
        check_shape(number - 1, cell_count)
        if not all(map(cells.is_empty, row)):
            yield number, row


def _under(header: tuple[str, ...], rows: Iterable[Row], notes: list[str]) -> Iterator[Row]:
    for number, row in rows:
        if not all(map(cells.is_empty, row[len(header) :])):
            raise InputError(
                f"Row {number} has more cells than the header. "
                "Put quotation marks round a cell that holds the separator."
            )
        if _labels(row[:1]) == header[:1] and _labels(row) == header:
            notes.append(f"Row {number} was left out: it repeats the header.")
        else:
            yield number, row


def _labels(row: Sequence[object]) -> tuple[str, ...]:
    return tuple("" if cell is None else str(cell).strip() for cell in row)

"""A table whose columns are asked for by meaning, and whose errors name the column and row."""

import pickle
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain, islice
from pathlib import Path
from textwrap import shorten
from typing import TypeVar

from viral_or_nah.core.errors import InputError
from viral_or_nah.core.limits import MAX_UNPACKED_BYTES
from viral_or_nah.inputs.files import read_file
from viral_or_nah.inputs.tables import cells, rows
from viral_or_nah.inputs.tables.columns import KNOWN_NAMES, names_for, simplify
from viral_or_nah.inputs.tables.formats import read_rows

Value = TypeVar("Value")
Meanings = Mapping[str, str | None]
"""What the user says that some of a header's names mean. None is for one not to be read."""


@dataclass(frozen=True)
class Table:
    """A column that the table lacks reads as all blank."""

    name: str
    header: tuple[str, ...]
    row_numbers: list[int]
    packed: list[bytes]
    """Each row's known cells by their place. As objects they would take many times the room."""
    notes: tuple[str, ...]
    """What was left out, other than empty rows. Show these to the user."""
    meanings: Meanings
    forgiven: list[str] | None = None

    def __len__(self) -> int:
        return len(self.packed)

    def names(self, column: str) -> list[str]:
        """What the header calls a column; more than one only where that name is repeated."""
        chosen = [name for name in self.header if self.meanings.get(name) == column]
        return chosen or names_for(column, (n for n in self.header if n not in self.meanings))

    def has(self, column: str) -> bool:
        return bool(self.names(column))

    def require(self, *columns: str) -> None:
        """Insist on at least one of the columns."""
        if not any(map(self.has, columns)):
            raise InputError(f"{self.name}: {self.lacking(*columns)}")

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
        day_first = cells.is_day_first(self.texts(column))
        return list(self.values(column, lambda cell: cells.parse_date(cell, day_first)))

    def placements(self) -> list[bool | None]:
        """Whether each story is in a publication, or None where the table does not say."""
        if self.has("publication") and not self.has("in_publication"):
            return list(self.values("publication", cells.parse_publication))
        return list(self.values("in_publication", cells.parse_flag))

    def records(self, *columns: str) -> Iterator[dict[str, object]]:
        """Each row's cells as typed, a row at a time. A bad cell can then spoil only its row."""
        indices = [index for index in map(self._index, columns) if index is not None]
        for row in map(pickle.loads, self.packed):
            yield {self.header[index]: row.get(index) for index in indices}

    def forgiving(self, notes: list[str]) -> "Table":
        """For optional columns: a cell that cannot be read is blank, and is added to `notes`."""
        return replace(self, forgiven=notes)

    def values(self, column: str, parse: Callable[[object], Value]) -> Iterator[Value]:
        index, problems = self._index(column), []
        for number, row in zip(self.row_numbers, self.packed, strict=True):
            cell = None if index is None else pickle.loads(row).get(index)
            try:
                yield parse(cell)
            except ValueError as error:
                problem = f'Column "{self.names(column)[0]}", row {number}: "{cell!s:.40}" {error}.'
                if self.forgiven is None:
                    raise InputError(f"{self.name}: {problem}") from None
                problems.append(problem)
                yield parse(None)
        if problems and self.forgiven is not None:
            others = f", as were {len(problems) - 1:,} more like it" if problems[1:] else ""
            self.forgiven.append(f"{problems[0]} That cell was left blank{others}.")

    def _index(self, column: str) -> int | None:
        names = self.names(column)
        if len(names) > 1 and self.forgiven is None:
            raise InputError(f'{self.name}: Columns "{names[0]}" and "{names[1]}" clash. Keep one.')
        return self.header.index(names[0]) if names else None


def open_table(path: Path, also: Iterable[str] = (), meanings: Meanings | None = None) -> Table:
    with _naming(str(path)):
        data = read_file(path, MAX_UNPACKED_BYTES)
    return read_table(str(path), data, also, meanings)


def read_table(
    name: str, data: bytes, also: Iterable[str] = (), meanings: Meanings | None = None
) -> Table:
    """Only the usual columns can be read afterwards, and those named in `also` or `meanings`."""
    names = KNOWN_NAMES | set(map(simplify, [*also, *(meanings or ())]))
    notes: list[str] = []
    with _naming(name):
        filled = rows.filled(read_rows(name, data, names, notes))
        if not (top := list(islice(filled, rows.HEADER_WITHIN))):
            raise InputError("The table is empty.")
        index, known = rows.find_header(top, names)
        header, below = rows.labels(top[index][1]), chain(top[index + 1 :], filled)
        kept = [at for at, label in enumerate(header) if simplify(label) in names]
        numbers, packed = [], []
        for number, row in rows.without_totals(
            rows.under(header, below, notes) if known else below, notes
        ):
            numbers.append(number)
            packed.append(pickle.dumps({at: row[at] for at in kept if at < len(row)}))
    return Table(name, header, numbers, packed, tuple(notes), meanings or {})


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{name}: {error}", error.code) from None
    except UnicodeError:
        raise InputError(f"{name}: Its text changes encoding. Save it as UTF-8.") from None

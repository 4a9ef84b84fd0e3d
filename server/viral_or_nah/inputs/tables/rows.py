"""A table's rows: their limit, their header, and those that are no stories."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_TABLE_CELLS, MAX_TABLE_ROWS
from viral_or_nah.inputs.tables.cells import is_empty
from viral_or_nah.inputs.tables.columns import simplify

Row = tuple[int, Sequence[object]]
"""A row's number, as a spreadsheet shows it, and its cells."""

HEADER_WITHIN = 30
_LONGEST_NAME = 80
_TOTAL_NAMES = (
    "totals?|sum|average|avg|mean|median|overall|all stories|min|minimum|max|maximum|"
    "summe|gesamt(?:summe|ergebnis)?|insgesamt|ergebnis|durchschnitt|mittelwert|"
    "somme|totaux|moyenne|médiane|suma|totales|promedio|m[eé]dia|mediana|soma|totais|"
    "totale|somma|(?:eind)?totaal|som|gemiddelde?|summa|totalt|razem|średnia|toplam|ortalama|"
    "jumlah|rata-rata|итого?|всего|сумма|среднее|合計|合计|总计|總計|平均|합계|평균"
)
_TOTAL = re.compile(
    rf"(?:grand |sum )?(?:{_TOTAL_NAMES})(?: (?:g[eé]n[eé]ral|geral|complessivo|per story))?"
    r"\.?(?: ?\([^()]*\))? ?:?",
    re.IGNORECASE,
)
_YEAR_IN_A_DATE = re.compile(r"(?:19|20)\d\d-\d|[/. ](?:19|20)\d\d\b")
_LONGEST_CELL = 40


def check_shape(rows: int, cells: int) -> None:
    if rows > MAX_TABLE_ROWS or cells > MAX_TABLE_CELLS:
        raise TooLargeError(
            f"The limit for a table is {MAX_TABLE_ROWS:,} rows and {MAX_TABLE_CELLS:,} cells."
        )


def find_header(rows: Sequence[Row], names: Collection[str]) -> tuple[int, int]:
    """The index of the first row that names most known columns, and how many it names."""
    counts = [
        sum(
            isinstance(cell, str) and len(cell) <= _LONGEST_NAME and simplify(cell) in names
            for cell in cells
        )
        for _, cells in rows[:HEADER_WITHIN]
    ] or [0]
    return counts.index(max(counts)), max(counts)


def filled(rows: Iterable[Row]) -> Iterator[Row]:
    cell_count = 0
    for number, cells in rows:
        check_shape(number - 1, cell_count := cell_count + len(cells))
        if not all(map(is_empty, cells)):
            yield number, cells


def labels(cells: Sequence[object]) -> tuple[str, ...]:
    return tuple("" if cell is None else str(cell).strip() for cell in cells)


def under(header: tuple[str, ...], rows: Iterable[Row], notes: list[str]) -> Iterator[Row]:
    for number, row in rows:
        if not all(map(is_empty, row[len(header) :])):
            raise InputError(
                f"Row {number} has more cells than the header. "
                "Put quotation marks round a cell that holds the separator."
            )
        if labels(row[:1]) == header[:1] and labels(row) == header:
            notes.append(f"Row {number} was left out: it repeats the header.")
        else:
            yield number, row


def without_totals(rows: Iterable[Row], notes: list[str]) -> Iterator[Row]:
    """Totals stand above the first story or below the last. Among them, "Average" is a story."""
    held: list[Row] = []
    after_story = False
    for row in rows:
        if _is_total(row[1]):
            held.append(row)
            continue
        if after_story:
            yield from held
        else:
            notes += map(total_note, (number for number, _ in held))
        held, after_story = [], True
        yield row
    notes += map(total_note, (number for number, _ in held))


def total_note(number: int) -> str:
    return f"Row {number} was left out: it sums up the others."


def _is_total(row: Sequence[object]) -> bool:
    filled = (str(cell).strip() for cell in row if not is_empty(cell))
    if not _TOTAL.fullmatch(next(filled, "")):
        return False
    figures = list(filled)
    return bool(figures) and not any(
        len(figure) > _LONGEST_CELL or _YEAR_IN_A_DATE.search(figure) for figure in figures
    )

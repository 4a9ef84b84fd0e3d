"""The account of every row that was read and not kept."""

from collections import Counter, defaultdict

import pandas as pd

_ROWS_NAMED = 8


class Dropped:
    def __init__(self, name_rows: bool = False) -> None:
        """`name_rows` prints row numbers too, for a user who will look them up."""
        self.notes: list[str] = []
        """What a table's reader left out before any row reached us."""
        self._name_rows = name_rows
        self._rows: dict[tuple[str, str], list[int]] = defaultdict(list)

    @property
    def counts(self) -> Counter[tuple[str, str]]:
        """Rows, by source and reason."""
        return Counter({cause: len(rows) for cause, rows in self._rows.items()})

    def drop(self, rows: pd.DataFrame, unfit: "pd.Series[bool]", reason: str) -> pd.DataFrame:
        """The other rows, once the unfit ones are counted."""
        for source, row in zip(rows.source[unfit], rows.row[unfit], strict=True):
            self._rows[source, reason].append(row)
        return rows[~unfit]

    def __str__(self) -> str:
        by_source = defaultdict(list)
        for (source, reason), count in self.counts.most_common():
            where = _listing(self._rows[source, reason]) if self._name_rows else ""
            by_source[source].append(f"{count:,} {reason}{where}")
        lines = [f"{source}: {', '.join(by_source[source])}" for source in sorted(by_source)]
        return "\n  ".join([f"Rows dropped: {self.counts.total():,}", *lines, *self.notes])


def _listing(rows: list[int]) -> str:
    numbers = ", ".join(map(str, sorted(rows)[:_ROWS_NAMED]))
    more = ", ..." if len(rows) > _ROWS_NAMED else ""
    return f" ({'rows' if len(rows) > 1 else 'row'} {numbers}{more})"

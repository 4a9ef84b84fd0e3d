"""The account of every row that was read and not kept."""

from collections import Counter
from dataclasses import dataclass, field

import pandas as pd


@dataclass(frozen=True)
class Dropped:
    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    """Rows, by source and reason."""

    def drop(self, rows: pd.DataFrame, unfit: "pd.Series[bool]", reason: str) -> pd.DataFrame:
        """The other rows, once the unfit ones are counted."""
        self.counts.update((source, reason) for source in rows.source[unfit])
        return rows[~unfit]

    def __str__(self) -> str:
        by_source: dict[str, list[str]] = {}
        for (source, reason), count in self.counts.most_common():
            by_source.setdefault(source, []).append(f"{count:,} {reason}")
        lines = [f"  {source}: {', '.join(by_source[source])}" for source in sorted(by_source)]
        return "\n".join([f"Rows dropped: {self.counts.total():,}", *lines])

"""A report as plain values. All of its text is literal: each renderer escapes it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from matplotlib.figure import Figure

_STARTS_WITH_NUMBER = re.compile(r"[-+−]?\d")


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True)
class Table:
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    def __post_init__(self) -> None:
        if any(len(row) != len(self.header) for row in self.rows):
            raise ValueError(f"Each row needs a cell for each of {list(self.header)}.")

    def numeric_columns(self) -> list[bool]:
        """Which columns hold mostly numbers, and so align right. The first names the row."""
        return [
            index > 0 and _mostly_numbers([row[index] for row in self.rows if row[index]])
            for index in range(len(self.header))
        ]


def _mostly_numbers(cells: Sequence[str]) -> bool:
    return 2 * sum(bool(_STARTS_WITH_NUMBER.match(cell)) for cell in cells) > len(cells)


@dataclass(frozen=True)
class Plot:
    """Shown in HTML only, so the text around it must stand without it."""

    figure: Figure
    caption: str


Block = Heading | Paragraph | Bullets | Table | Plot


@dataclass(frozen=True)
class Document:
    title: str
    blocks: Sequence[Block]

"""What every view is drawn with. Text enters through `plain`, so that users' text stays text."""

import shutil
from collections.abc import Iterable

from rich.console import Console, Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from viral_or_nah.core.display import printable
from viral_or_nah.core.report import TIER_NAMES, Report

Lines = Iterable[RenderableType]

_NARROWEST, _WIDEST = 40, 100
_COLOURS = {"low": "red", "medium": "yellow", "high": "green"}


def show(lines: Lines) -> None:
    width = max(min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST), _NARROWEST)
    console = Console(width=width, markup=False, emoji=False, highlight=False)
    with console.capture() as drawn:
        console.print(Group(*lines))
    # Rich pads a table's cells, which would make every line of a saved report end in spaces.
    print("\n".join(line.rstrip() for line in drawn.get().splitlines()).rstrip())


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style, overflow="fold")


def dim(text: str) -> Text:
    return plain(text, "dim")


def bold(text: str) -> Text:
    return plain(text, "bold")


def hanging(marker: str, *lines: RenderableType) -> Table:
    """Lines that stand clear of a marker, such as a list's number or a few spaces."""
    grid = Table.grid(Column(width=len(marker)), Column(overflow="fold"))
    grid.add_row(Text(marker), Group(*lines))
    return grid


def table(*columns: Column) -> Table:
    return Table(*columns, box=None, pad_edge=False)


def figures(header: str) -> Column:
    return Column(header, justify="right", no_wrap=True)


def verdict(report: Report) -> Text:
    """Not ready, or else the tier."""
    if report.ready is False:
        return plain("Not ready", "bold red")
    if report.tier is None:
        return bold("No tier" if report.status == "scored" else "Not scored")
    return plain(TIER_NAMES[report.tier], f"bold {_COLOURS[report.tier]}")

"""A document as plain text for a terminal, without its plots."""

import io
import textwrap

from rich import box
from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from viral_or_nah.core.display import printable
from viral_or_nah_training.reporting.document import (
    Block,
    Bullets,
    Document,
    Heading,
    Paragraph,
    Plot,
    Table,
)


def to_text(document: Document, width: int = 100) -> str:
    blocks = [Heading(document.title, level=1), *document.blocks]
    return "\n\n".join(filter(None, (_block(block, width) for block in blocks))) + "\n"


def _block(block: Block, width: int) -> str:
    match block:
        case Heading(text, level):
            text = printable(text)
            return f"{text}\n{('=' if level == 1 else '-') * len(text)}"
        case Paragraph(text):
            return textwrap.fill(printable(text), width)
        case Bullets(items):
            return "\n".join(
                textwrap.fill(printable(item), width, initial_indent="- ", subsequent_indent="  ")
                for item in items
            )
        case Table():
            return _table(block, width)
        case Plot():
            return ""


def _table(table: Table, width: int) -> str:
    grid = Grid(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name, numeric in zip(table.header, table.numeric_columns(), strict=True):
        grid.add_column(
            Text(printable(name)), justify="right" if numeric else "left", overflow="fold"
        )
    for row in table.rows:
        grid.add_row(*(Text(printable(cell)) for cell in row))
    text = io.StringIO()
    Console(file=text, width=width, color_system=None).print(grid)
    return "\n".join(line.rstrip() for line in text.getvalue().splitlines())

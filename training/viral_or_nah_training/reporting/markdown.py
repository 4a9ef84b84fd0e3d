"""A document as GitHub's Markdown, without its plots."""

import re
from collections.abc import Iterable

from viral_or_nah_training.reporting.document import (
    Block,
    Bullets,
    Document,
    Heading,
    Paragraph,
    Plot,
    Table,
)

# An underscore inside a word is not emphasis, and column names read better left alone.
_MARKUP = re.compile(r"[\\`*\[\]<|~$]|&(?=#?\w+;)|\b_|_\b|^[#>]")


def to_markdown(document: Document) -> str:
    blocks = map(_block, [Heading(document.title, level=1), *document.blocks])
    return "\n\n".join(filter(None, blocks)) + "\n"


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * level} {_escape(text)}"
        case Paragraph(text):
            return _escape(text)
        case Bullets(items):
            return "\n".join(f"- {_escape(item)}" for item in items)
        case Table(header, rows):
            rule = "|".join("--:" if numeric else "---" for numeric in block.numeric_columns())
            return "\n".join([_row(header), f"|{rule}|", *map(_row, rows)])
        case Plot():
            return ""


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(map(_escape, cells))} |"


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))

"""Lines for a terminal. Users' text passes through `printable`, so it stays text."""

import re
import shutil
import textwrap

import click

from viral_or_nah.draft import Draft
from viral_or_nah.report import TIER_NAMES, Tier

_WIDEST = 100
_COLOURS: dict[Tier, str] = {"low": "red", "medium": "yellow", "high": "green"}
# Escape codes, marks that reverse the direction of text, and bytes of a name that are not text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", " ".join(text.split())).strip()


def width() -> int:
    return max(min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST), 40)


def wrap(text: str, first: str = "") -> str:
    return textwrap.fill(
        printable(text),
        width(),
        initial_indent=first,
        subsequent_indent=" " * len(first),
        break_long_words=False,
        break_on_hyphens=False,
    )


def dim(text: str) -> str:
    return click.style(text, dim=True)


def bold(text: str) -> str:
    return click.style(text, bold=True)


def tier_label(tier: Tier, columns: int = 0) -> str:
    return click.style(TIER_NAMES[tier].ljust(columns), fg=_COLOURS[tier], bold=True)


def title_of(draft: Draft) -> str:
    """The title or, for a draft with none, its opening words."""
    if title := printable(draft.title):
        return title
    opening = draft.body or next((block.text for block in draft.blocks or () if block.text), "")
    return f"(no title) {textwrap.shorten(printable(opening[:200]), 50, placeholder='…')}".strip()


def counted(number: int, one: str, many: str | None = None) -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"

"""The first lines of a story in Markdown or plain text, among which its title must be."""

import re
from collections.abc import Sequence
from itertools import takewhile

from viral_or_nah.core.document.line_breaks import wrap_width, wraps
from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.core.document.roles import CREDIT
from viral_or_nah.inputs.drafts.headline.line import Line

_MOST_LINES = 12
_FURTHEST_ROW = 80
_LONGEST_PARSED = 1000  # characters; a longer line is only looked at to see that it is prose

_FENCES = ("```", "~~~")
_UNDERLINE = re.compile(r" *+(?:(={3,}+)|-{3,}+) *+")
_YEAR = re.compile(r"^(\d{4})\.")  # Markdown would take it for the number of an item
_HEADING = re.compile(r" {0,3}(?:(#{1,6}+)|<h([1-6]))")
_EMPHASISED = re.compile(r"(\*{1,3}+|_{1,3}+)(?:(?!\1).)++\1")
_UNFINISHED_TAG = re.compile(
    r"(?:import|export) .*\{$|<figure(?!.*</figure>)|(?:<[A-Z]|\{[{%])[^>}]*+$"
)
_HIDDEN = re.compile(r"\s*+(?:(<!--)|%%|\{% ?comment|\{/\*)")
_HIDDEN_END = re.compile(r"(?:-->|%%|endcomment ?%\}|\*/\})\s*+$")


def opening_lines(rows: Sequence[str]) -> list[Line]:
    """Pictures, their captions and comments are passed over. Code ends the search."""
    width = wrap_width(rows)
    last_headings = _last_headings(rows)
    lines: list[Line] = []
    end, follows_image = 0, False
    while end < min(len(rows), _FURTHEST_ROW) and len(lines) < _MOST_LINES:
        start, end = end, _end_of_line(rows, end, width)
        source = _YEAR.sub(r"\1\\.", " ".join(row.strip() for row in rows[start:end]))
        if source.startswith(_FENCES):
            break
        blocks = (
            parse_blocks(source[:_LONGEST_PARSED]) if source and not _HIDDEN.match(source) else ()
        )
        if not blocks or blocks[0].type in ("image", "embed"):
            follows_image = follows_image or bool(blocks)
            continue
        text = " ".join(blocks[0].text.split())
        marks = len(emphasis[1]) if (emphasis := _EMPHASISED.fullmatch(source)) else 0
        if follows_image and (marks == 1 or re.match(CREDIT, text)):
            continue
        heading = _HEADING.match(source) if blocks[0].type == "heading" else None
        level = (len(heading[1] or "") or int(heading[2])) if heading else 0
        if end < len(rows) and (underline := _UNDERLINE.fullmatch(rows[end])):
            level, end = level or (1 if underline[1] else 2), end + 1
        lines.append(
            Line(
                rows=range(start, end),
                text=text,
                level=level,
                has_siblings=last_headings.get(level, 0) >= end,
                is_plain=blocks[0].type == "paragraph" and not level,
                is_bold=marks > 1,
                is_italic=marks == 1,
                follows_image=follows_image,
            )
        )
        follows_image = False
    return lines


def _last_headings(rows: Sequence[str]) -> dict[int, int]:
    """The row of the last heading of each level."""
    last, is_code = {}, False
    for place, row in enumerate(rows):
        is_code ^= row.startswith(_FENCES)
        marks = row.partition(" ")[0]
        if set(marks) == {"#"} and not is_code:
            last[len(marks)] = place
    return last


def _end_of_line(rows: Sequence[str], start: int, width: int | None) -> int:
    if opening := _HIDDEN.match(rows[start]):
        for end in range(start, min(len(rows), _FURTHEST_ROW)):
            if _HIDDEN_END.search(rows[end], opening.end() if end == start else 0):
                return end + 1
    end = start + 1
    if _UNFINISHED_TAG.match(rows[start]):
        return end + sum(1 for _ in takewhile(str.strip, rows[end:_FURTHEST_ROW]))
    while (
        width
        and end < len(rows)
        and rows[end].strip()
        and not (rows[start].startswith(("#", "![")) or _UNDERLINE.fullmatch(rows[end]))
        and wraps(rows[end - 1], rows[end], width)
    ):
        end += 1
    return end

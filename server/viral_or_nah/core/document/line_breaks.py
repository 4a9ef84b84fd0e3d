"""Which line ends did the writer mean?

Markdown joins all lines. That suits text wrapped to a width, but not verse, nor paragraphs that
were typed or pasted with one Enter between them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from viral_or_nah.core.document.source import Edit

FENCED_CODE = (
    r"^[ \t]*+(?P<fence>`{3,}+(?=[^`\n]*+$)|~{3,}+)[^\n]*+"
    r"(?:\n(?![ \t]*+(?P=fence)[`~]*+[ \t]*+$)[^\n]*+)*+(?:\n[^\n]*+)?"
)

# The longest line of hard-wrapped text has between these many characters.
_NARROWEST_WRAP = 35
_WIDEST_WRAP = 130
_WIDEST_VERSE = 60
_PARAGRAPH_WORDS = 20

_PASSAGE = re.compile(
    rf"{FENCED_CODE}|^[^\S\n]*+\S.*+(?:\n(?![ \t]*+(?:```[^`\n]*+$|~~~))[^\S\n]*+\S.*+)*+",
    re.MULTILINE,
)
# A sentence that starts with an indent, which Markdown would take for code.
_INDENTED_PROSE = re.compile(
    rf"""{FENCED_CODE}|^[ \t]++(?=["“‘']?[A-Z][a-z’',.]*+ [^\n{{}}=<>_]*+(?<!;)$)""", re.MULTILINE
)
_SENTENCE_END = re.compile(r"""[.!?…:]["”’')*_]{0,4} ?$""")
_MARKED_LINE = re.compile(r"\s|[|<>=]|[-+*] |--|\d++[.)] |#|!\[|\[[^\[\]]*+\]:")


def unindented_prose(markdown: str) -> Iterator[Edit]:
    for found in _INDENTED_PROSE.finditer(markdown):
        if not found["fence"]:
            yield *found.span(), ""


def meant_breaks(markdown: str) -> Iterator[Edit]:
    passages = [
        (found.start(), found[0].split("\n"))
        for found in _PASSAGE.finditer(markdown)
        if not found["fence"] and "\n" in found[0]
    ]
    is_wrapped = any(wrap_width(lines) for _, lines in passages)
    for at, lines in passages:
        for line, line_end in zip(lines, _line_ends(lines, is_wrapped), strict=False):
            at += len(line) + 1
            yield at - 1, at, line_end


def wrap_width(lines: Sequence[str]) -> int | None:
    """The width that the lines were wrapped to, if a sentence runs on from a full one."""
    width = max((len(line) for line in lines if " " in line), default=0)
    is_wrapped = _NARROWEST_WRAP <= width <= _WIDEST_WRAP and any(
        below[:1].islower() and wraps(line, below, width) for line, below in pairwise(lines)
    )
    return width if is_wrapped else None


def wraps(line: str, next_line: str, width: int) -> bool:
    """Whether the line ends only because the next word would not have fitted."""
    return len(line) + 1 + len(next_line.lstrip().partition(" ")[0]) > width


def _line_ends(lines: Sequence[str], story_is_wrapped: bool) -> list[str]:
    """None, where Markdown reads them rightly as they are."""
    pairs = list(pairwise(lines))
    width = max(map(len, lines))
    are_full = width >= _NARROWEST_WRAP and all(wraps(*pair, width) for pair in pairs)
    ends = [bool(_SENTENCE_END.search(line[-8:])) for line, _ in pairs]
    is_typed = any(map(_is_paragraph, lines)) or (
        not story_is_wrapped and (all(ends) or (width >= _WIDEST_VERSE and any(ends)))
    )
    if not is_typed and (are_full or width >= _WIDEST_VERSE):
        return []
    return ["\n\n" if is_typed and _starts_paragraph(*pair) else "  \n" for pair in pairs]


def _starts_paragraph(above: str, line: str) -> bool:
    is_caption = above.startswith(("![", "[![")) and line.startswith(("*", "_"))
    is_line_break = above.endswith(("  ", "\\", "<br>"))
    runs_on = line[:1].islower() and not (_is_paragraph(above) or _SENTENCE_END.search(above[-8:]))
    is_table = " | " in above and " | " in line
    return not (is_caption or is_line_break or runs_on or is_table or _MARKED_LINE.match(line))


def _is_paragraph(line: str) -> bool:
    return len(line) > _WIDEST_WRAP and line.count(" ") >= _PARAGRAPH_WORDS and line[0] not in "|<"

"""Which line ends did the writer mean?

Markdown joins all lines. That suits text wrapped to a width, but not verse, nor paragraphs that
were typed or pasted with one Enter between them.
"""

import re
from collections.abc import Sequence
from itertools import chain, pairwise

FENCED_CODE = (
    r"^[ \t]*+(?P<fence>`{3,}+(?=[^`\n]*+$)|~{3,}+)[^\n]*+"
    r"(?:\n(?![ \t]*+(?P=fence)[`~]*+[ \t]*+$)[^\n]*+)*+(?:\n[^\n]*+)?"
)

# The longest line of hard-wrapped text has between these many characters.
_NARROWEST_WRAP = 35
_WIDEST_WRAP = 130
_WIDEST_VERSE = 60
_PARAGRAPH_WORDS = 20

_CODE = re.compile(f"({FENCED_CODE})", re.MULTILINE)
_BLANK_LINE = re.compile(r"\n[^\S\n]*+\n")
# A sentence that starts with an indent, which Markdown would take for code.
_INDENTED_PROSE = re.compile(
    r"""\n[ \t]++(?=["“‘']?[A-Z][a-z’',.]*+ [^\n{}=<>_]*+(?<!;)$)""", re.MULTILINE
)
_SENTENCE_END = re.compile(r"""[.!?…:]["”’')*_]{0,4} ?$""")
_MARKED_LINE = re.compile(r"\s|[|<>=]|[-+*] |--|\d++[.)] |#|!\[|\[[^\[\]]*+\]:")


def keep_meant_breaks(markdown: str) -> str:
    pieces = _CODE.split(markdown) if "```" in markdown or "~~~" in markdown else [markdown]
    prose = [
        _BLANK_LINE.split(_INDENTED_PROSE.sub("\n", "\n" + piece)[1:]) for piece in pieces[::3]
    ]
    is_wrapped = any("\n" in each and wrap_width(each.split("\n")) for each in chain(*prose))
    return "".join(
        "\n\n".join(_with_breaks(passage, is_wrapped) for passage in passages) + code
        for passages, code in zip(prose, [*pieces[1::3], ""], strict=True)
    )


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


def _with_breaks(passage: str, story_is_wrapped: bool) -> str:
    lines = passage.strip("\n").split("\n")
    if len(lines) == 1:
        return passage
    pairs = list(pairwise(lines))
    width = max(map(len, lines))
    are_full = width >= _NARROWEST_WRAP and all(wraps(*pair, width) for pair in pairs)
    ends = [bool(_SENTENCE_END.search(line[-8:])) for line, _ in pairs]
    is_typed = any(map(_is_paragraph, lines)) or (
        not story_is_wrapped and (all(ends) or (width >= _WIDEST_VERSE and any(ends)))
    )
    if not is_typed and (are_full or width >= _WIDEST_VERSE):
        return passage
    joined = lines[0] + "".join(
        ("\n\n" if is_typed and _starts_paragraph(*pair) else "  \n") + pair[1] for pair in pairs
    )
    return passage.replace(passage.strip("\n"), joined, 1)


def _starts_paragraph(above: str, line: str) -> bool:
    is_caption = above.startswith(("![", "[![")) and line.startswith(("*", "_"))
    is_line_break = above.endswith(("  ", "\\", "<br>"))
    runs_on = line[:1].islower() and not (_is_paragraph(above) or _SENTENCE_END.search(above[-8:]))
    is_table = " | " in above and " | " in line
    return not (is_caption or is_line_break or runs_on or is_table or _MARKED_LINE.match(line))


def _is_paragraph(line: str) -> bool:
    return len(line) > _WIDEST_WRAP and line.count(" ") >= _PARAGRAPH_WORDS and line[0] not in "|<"

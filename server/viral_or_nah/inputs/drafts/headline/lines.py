"""The first lines of a story in Markdown or plain text, among which its title must be."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from viral_or_nah.core.document.line_breaks import wrap_width, wraps
from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.core.document.roles import CREDIT
from viral_or_nah.inputs.drafts.headline import asides

# In words.
LONGEST_TITLE = 30
LONGEST_QUESTION = 16
LONGEST_KICKER = 4
_LONGEST_SECTION_NAME = 3

_MOST_LINES = 24
_MOST_PARAGRAPHS = 4  # of a cover note
_FURTHEST_ROW = 80
_LONGEST_PARSED = 1000  # characters; a longer line is only looked at to see that it is prose

_SENTENCE_END = re.compile(r"""(?:(?<!\.)(?<!\.[A-Z])\.|[,:;])["”’')]*+$|^["“].*[?!]["”]$""")
_MINOR_WORD = re.compile(r"an?|the|and|but|n?or|as|at|by|for|from|in|into|of|on|to|up|vs\.?|with")
_FIRST_SECTION = re.compile(r"(?:step|part|chapter) (?:1|one|i)\b|[1i] ?[.):]", re.IGNORECASE)
_FENCES = ("```", "~~~")
_UNDERLINE = re.compile(r" *+(?:(={3,}+)|-{3,}+) *+")
_UNMARKED = re.compile(r"[A-Z“\"][^*_`\[<&\\{%~]*+")
_YEAR = re.compile(r"^(\d{4})\.")  # Markdown would take it for the number of an item
_HEADING = re.compile(r" {0,3}(?:(#{1,6}+)|<h([1-6]))")
_EMPHASISED = re.compile(r"(\*{1,3}+|_{1,3}+)(?:(?!\1).)++\1")
_UNFINISHED_TAG = re.compile(
    r"(?:import|export) .*\{$|<figure(?!.*</figure>)|(?:<[A-Z]|\{[{%])[^>}]*+$|\|.*\|$"
)
_HIDDEN = re.compile(r"\s*+(?:(<!--)|%%|\{% ?comment|\{/\*)")
_HIDDEN_END = re.compile(r"(?:-->|%%|endcomment ?%\}|\*/\})\s*+$")
_CELL_END = re.compile(r"(?<!\\)\|")


@dataclass(frozen=True)
class Line:
    rows: range
    """More than one if it was wrapped or underlined, or is a field of a form in a table."""
    text: str
    label: str = ""
    """What a form calls it: "title", "subtitle" or some other "field". The text is its value."""
    level: int = 0
    """Of a heading."""
    has_siblings: bool = False
    """It is a heading, and another of its level follows."""
    is_plain: bool = False
    """It is neither a heading, a quotation nor an item."""
    is_bold: bool = False
    is_italic: bool = False
    follows_image: bool = False

    @cached_property
    def words(self) -> int:
        return max(len(self.text.split()), len(self.text) // 10)  # not every script has spaces

    @property
    def is_sentence(self) -> bool:
        return bool(_SENTENCE_END.search(self.text))

    @property
    def is_in_title_case(self) -> bool:
        words = [word for word in self.text.split() if word[0].isalpha()]
        major = [word for word in words if not _MINOR_WORD.fullmatch(word)]
        return len(major) > 2 and not any(word.islower() for word in major)

    @property
    def reads_as_title(self) -> bool:
        """As against a sentence of the story."""
        if self.words > LONGEST_TITLE:
            return False
        if self.label or self.is_bold or self.is_in_title_case:
            return not self.text.endswith((",", ":"))
        is_long = self.words > LONGEST_QUESTION and self.text.endswith(("?", "!", "…", "..."))
        return not (is_long or self.is_sentence)

    @property
    def names_section(self) -> bool:
        return self.words <= _LONGEST_SECTION_NAME or bool(_FIRST_SECTION.match(self.text))

    @property
    def is_first_section(self) -> bool:
        return self.has_siblings and self.names_section

    @property
    def could_be_kicker(self) -> bool:
        return self.words <= LONGEST_KICKER and not self.is_sentence

    @cached_property
    def is_detail(self) -> bool:
        """A byline, a date or a form's field."""
        is_byline = self.level != 1 and (asides.is_byline(self.text) or asides.is_date(self.text))
        return self.label == "field" or (is_byline and not self.label)

    @cached_property
    def is_name(self) -> bool:
        return not (self.level or self.label) and asides.is_name(self.text)


def first_lines(rows: Sequence[str]) -> list[Line]:
    lines: list[Line] = []
    for line in _read_lines(rows):
        lines.append(line)
        paragraphs = sum(each.words > LONGEST_TITLE for each in lines)
        if len(lines) == _MOST_LINES or paragraphs > _MOST_PARAGRAPHS:
            break
    return lines


def _read_lines(rows: Sequence[str]) -> Iterator[Line]:
    """Pictures, their captions and comments are passed over. Code ends the search."""
    width, last_headings = wrap_width(rows), _last_headings(rows)
    end, follows_image = 0, False
    while end < min(len(rows), _FURTHEST_ROW):
        start, end = end, _end_of_line(rows, end, width)
        source = _YEAR.sub(r"\1\\.", " ".join(row.strip() for row in rows[start:end]))
        if source.startswith(_FENCES):
            return
        if source.startswith("|"):
            yield from _form_in_table(rows, range(start, end)) or [Line(range(start, end), source)]
            continue
        kind, text = _parse(source)
        marks = len(emphasis[1]) if (emphasis := _EMPHASISED.fullmatch(source)) else 0
        if kind in ("", "image", "embed") or (
            follows_image and (marks == 1 or re.match(CREDIT, text))
        ):
            follows_image = follows_image or bool(kind)
            continue
        heading = _HEADING.match(source) if kind == "heading" else None
        level = (len(heading[1] or "") or int(heading[2])) if heading else 0
        if end < len(rows) and (underline := _UNDERLINE.fullmatch(rows[end])):
            level, end = level or (1 if underline[1] else 2), end + 1
        label, value = asides.split_field(text)
        if label == "field" and level:  # "# Length: Why It Matters"
            label, value = "", text
        yield Line(
            rows=range(start, end),
            text=value,
            label=label,
            level=level,
            has_siblings=last_headings.get(level, 0) >= end,
            is_plain=kind == "paragraph" and not level,
            is_bold=marks > 1,
            is_italic=marks == 1,
            follows_image=follows_image,
        )
        follows_image = False


def _parse(source: str) -> tuple[str, str]:
    """Its type of block, and its text."""
    if _UNMARKED.fullmatch(source):
        return "paragraph", " ".join(source.split())
    blocks = parse_blocks(source[:_LONGEST_PARSED]) if source and not _HIDDEN.match(source) else ()
    return (blocks[0].type, " ".join(blocks[0].text.split())) if blocks else ("", "")


def _form_in_table(rows: Sequence[str], table: range) -> list[Line]:
    """Its labels run down the left side, or along the top."""
    cells = [_CELL_END.split(rows[at].strip())[1:-1] for at in table if rows[at].strip("|-: ")]
    is_across = len(cells) == 2 and all(map(asides.kind_of_label, cells[0][:2]))
    pairs = zip(*cells, strict=False) if is_across else (each for each in cells if len(each) == 2)
    fields = [(asides.kind_of_label(label), _parse(value.strip())[1]) for label, value in pairs]
    is_form = any(kind == "title" for kind, _ in fields) or all(kind for kind, _ in fields)
    return [
        Line(table, value, kind if kind and value else "field") for kind, value in fields if is_form
    ]


def _last_headings(rows: Sequence[str]) -> dict[int, int]:
    """The row of the last heading of each level."""
    last, is_code = {}, False
    for place, row in enumerate(rows):
        is_code ^= row.startswith(_FENCES)
        if row.startswith("#") and not is_code and set(marks := row.partition(" ")[0]) == {"#"}:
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

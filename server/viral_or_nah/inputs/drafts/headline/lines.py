"""The first lines of a story in Markdown or plain text, among which its title must be."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, groupby, islice, pairwise

from viral_or_nah.core.document.line_breaks import FENCED_CODE, wrap_width, wraps
from viral_or_nah.core.document.markdown import Markdown, parse_blocks
from viral_or_nah.core.document.roles import CREDIT
from viral_or_nah.core.document.source import utf16_offset
from viral_or_nah.core.draft import Block
from viral_or_nah.inputs.drafts.headline import asides

LONGEST_TITLE, LONGEST_QUESTION, _LONGEST_KICKER, _LONGEST_SECTION_NAME = 30, 16, 4, 3  # words
_MOST_LINES, _FURTHEST_ROW = 24, 80
_MOST_PARAGRAPHS = 5  # a cover note, and the first of the story

_SENTENCE_END = re.compile(r"""(?:(?<!\.)(?<!\.[A-Z])\.|[,:;])["”’')\]]*+$|^["“].*[?!]["”]$""")
_MINOR_WORD = re.compile(r"an?|the|and|but|n?or|as|at|by|for|from|in|into|of|on|to|up|vs\.?|with")
_FIRST_SECTION = re.compile(r"(?:step|part|chapter) (?:1|one|i)\b|[1i] ?[.):]", re.IGNORECASE)
_UNDERLINE = re.compile(r"(={3,}+)|-{3,}+")
_YEAR = re.compile(r"^(\d{4})\.")  # Markdown would take it for the number of an item
_TABBED = re.compile(r"^([A-Za-z ]{2,20}+):?\t++")  # a form's table, saved as text
_HEADING = re.compile(r"(#{1,6}+)|<h([1-6])")
_HEADING_OR_CODE = re.compile(rf"^(?P<marks>#{{1,6}}) |{FENCED_CODE}", re.MULTILINE)
_EMPHASISED = re.compile(r"(\*{1,3}+|_{1,3}+)(?:(?!\1).)++\1")


@dataclass(frozen=True)
class TopLine:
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
    def stands_out(self) -> bool:
        is_marked = self.level or self.label == "title" or self.is_bold
        return bool(is_marked) or (self.is_in_title_case and self.reads_as_title)

    @property
    def names_section(self) -> bool:
        return self.words <= _LONGEST_SECTION_NAME or bool(_FIRST_SECTION.match(self.text))

    @property
    def is_first_section(self) -> bool:
        return self.has_siblings and self.names_section

    @property
    def could_be_kicker(self) -> bool:
        return self.words <= _LONGEST_KICKER and not self.is_sentence

    @property
    def could_be_field(self) -> bool:
        """Of a form, under a label that is not known."""
        return not self.level and (self.could_be_kicker or ": " in self.text[:40])

    @cached_property
    def is_detail(self) -> bool:
        """A byline, a date or a form's field."""
        is_byline = asides.is_byline(self.text) or asides.DATE.fullmatch(self.text)
        return self.label == "field" if self.label else bool(is_byline) and self.level != 1

    @property
    def is_preamble(self) -> bool:
        """A detail, or a line such as "Final draft", which is a title only if none follows."""
        is_about_sending = bool(asides.ABOUT_SUBMISSION.fullmatch(self.text))
        return self.is_detail or (is_about_sending and not (self.level and self.words == 1))

    @cached_property
    def is_name(self) -> bool:
        return not (self.level or self.label) and asides.is_name(self.text)


def first_lines(markdown: str) -> list[TopLine]:
    """A form may have each value under its label, and the two are then one line."""
    lines = list(islice(_read_lines(markdown), _MOST_LINES))
    if any(asides.kind_of_label(line.text) == "title" for line in lines):
        for at, (line, value) in reversed(list(enumerate(pairwise(lines)))):
            if (label := asides.kind_of_label(line.text)) and value.words <= LONGEST_TITLE:
                rows = range(line.rows.start, value.rows.stop)
                lines[at : at + 2] = [replace(value, rows=rows, label=label)]
    paragraphs = accumulate(line.words > LONGEST_TITLE for line in lines)
    return [line for line, seen in zip(lines, paragraphs, strict=True) if seen <= _MOST_PARAGRAPHS]


def _read_lines(markdown: str) -> Iterator[TopLine]:
    """Pictures, their captions and comments are passed over. Code ends the search."""
    rows = [_YEAR.sub(r"\1\\.", row.strip()) for row in markdown.split("\n")]
    width, follows_image = wrap_width(rows), False
    for kind, group in groupby(_placed_blocks(rows[:_FURTHEST_ROW]), lambda each: each[1].type):
        places, blocks = zip(*group, strict=True)
        if kind == "code":
            return
        if kind == "table_row":
            yield from _form_in_table(range(places[0].start, places[-1].stop), blocks)
        elif kind in ("image", "embed"):
            follows_image = True
        else:
            for line in (each for place in places for each in _lines_in(rows, place, width)):
                if not (follows_image and (line.is_italic or re.match(CREDIT, line.text))):
                    yield replace(line, follows_image=follows_image)
                    follows_image = False


def _placed_blocks(rows: Sequence[str]) -> Iterator[tuple[range, Block]]:
    ends = list(accumulate(utf16_offset(row, len(row)) + 1 for row in rows))
    top, done = Markdown("\n".join(rows)), 0
    for number, block in enumerate(top.blocks):
        start, end = top.span(number, (0, len(block.text))) or (0, 0)
        first, done = max(bisect(ends, start), done), max(bisect(ends, end - 1) + 1, done)
        yield range(first, done), block


def _lines_in(rows: Sequence[str], block: range, width: int | None) -> Iterator[TopLine]:
    """Markdown joins a name to the title on the next row. Here only wrapped rows are joined."""
    breaks = [at for at in block[1:] if not (width and wraps(rows[at - 1], rows[at], width))]
    for start, end in pairwise([block.start, *breaks, block.stop]):
        source = _TABBED.sub(r"\1: ", " ".join(rows[start:end]))
        if read := [each for each in parse_blocks(source) if each.text]:
            kind = "" if read[1:] else read[0].type  # HTML may have a story on its title's row
            heading = _HEADING.match(source) if kind == "heading" else None
            level = (len(heading[1] or "") or int(heading[2])) if heading else 0
            if underline := _UNDERLINE.fullmatch("".join(rows[end : end + 1])):
                level, end = level or (1 if underline[1] else 2), end + 1
            text = " ".join(read[0].text.split())
            label, value = asides.split_field(text)
            if label == "field" and level:  # "# Length: Why It Matters"
                label, value = "", text
            later = _HEADING_OR_CODE.finditer("\n".join(rows[end:]) if level else "")
            marks = len(emphasis[1]) if (emphasis := _EMPHASISED.fullmatch(source)) else 0
            yield TopLine(
                rows=range(start, end),
                text=value,
                label=label,
                level=level,
                has_siblings=any(found["marks"] == "#" * level for found in later),
                is_plain=kind == "paragraph" and not level,
                is_bold=marks > 1,
                is_italic=marks == 1,
            )


def _form_in_table(place: range, table: Sequence[Block]) -> list[TopLine]:
    """Its labels run down the left side, or along the top. Any other table is one line."""
    cells = [row.text.split("\t") for row in table]
    is_across = len(cells) == 2 and all(map(asides.kind_of_label, cells[0][:2]))
    pairs = zip(*cells, strict=False) if is_across else (each for each in cells if len(each) == 2)
    fields = [TopLine(place, value, asides.kind_of_label(name)) for name, value in pairs]
    labels = {field.label for field in fields}
    if "title" in labels or (labels and "" not in labels):
        return [replace(field, label=field.label or "field") for field in fields]
    return [TopLine(place, table[0].text)]

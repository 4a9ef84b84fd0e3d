"""Where a story's title is when its format does not say: in a first line, or the file's name."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import takewhile
from pathlib import PurePath

from viral_or_nah.inputs.drafts.headline import asides
from viral_or_nah.inputs.drafts.headline.lines import (
    LONGEST_KICKER,
    LONGEST_QUESTION,
    LONGEST_TITLE,
    Line,
)

_MOST_KICKERS = 2
_LONGEST_ADDRESS_LINE = 6  # words
# "Stop oiling your chain." may be a title, while "It rained." opens a story.
_STATEMENT = re.compile(
    r"(?!(?:It|He|She|They|We|There) (?:was|were|had|met|\w+ed)\b|This is an? "
    r"|(?:So|And|But|Then|Last|Yesterday|Today)\b|\w+: )[A-Z\d].*\."
)
_DATE = re.compile(r"\d{4}-?\d\d-?\d\d(?:\d{4})?[ _–-]++")
# Notion's id, or what a second download or a revision adds.
_TRAILER = re.compile(
    r"(?: [0-9a-f]{32}| ?\(\d++\)|(?: - | \(|_)(?:copy|draft|final|v\d++)\)?| v\d++)++$",
    re.IGNORECASE,
)
_WORKING_NAME = re.compile(
    r"^(?:untitled|new (?:text |microsoft word )?(?:document|note|file))\b"
    r"|\b(?:draft|final|copy|wip|notes?"
    r"|essay|article|post|story|chapter|part|version|doc(?:ument)?)(?: \d++)?$",
    re.IGNORECASE,
)
_FEWEST_WORDS = 2


def cover_note_length(lines: Sequence[Line]) -> int:
    """How many of the lines are a note to the editor, with whatever stands above it."""
    start = len(list(takewhile(lambda line: line.is_detail or line.is_name, lines)))
    is_letter = lines[start:] and asides.GREETING.match(lines[start].text)
    opening = lines[start : start + (3 if is_letter else 1)]
    if not any(_is_prose(line) and asides.SUBMITTING.search(line.text) for line in opening):
        return 0
    if not (is_letter or lines[start].is_sentence or lines[start].text.endswith("!")):
        return 0
    end = start + 1
    for at, line in enumerate(lines[end:], start=end):
        if signed := asides.SIGN_OFF.fullmatch(line.text):
            names = [each for each in lines[at + 1 : at + 2] if each.could_be_kicker]
            return at + 1 + any(each.level != 1 and not signed["name"] for each in names)
        if not (_is_prose(line) or line.is_detail or line.is_name):
            return at if at - end <= 2 and not line.is_first_section else end
        if at - end <= 1 and asides.COURTESY.search(line.text):
            end = at + 1
        elif line.reads_as_title and line.words > 1 and not line.text.endswith("!"):
            break
    return end


def find_title(lines: Sequence[Line], is_named: bool) -> Line | None:
    """`is_named` says that the file's name can serve, so that a doubtful line need not."""
    for line in lines:
        if line.label == "title":
            return line
        if not (line.is_detail or _could_head_form(line)):
            break
    short = takewhile(lambda line: line.words <= LONGEST_TITLE or line.is_detail, lines)
    candidates = [line for line in short if not line.is_detail]
    for line in reversed(candidates):  # a name alone is a header too, but an address may follow
        if is_header(lines[: lines.index(line)]) and _is_title(line, lines, is_named):
            return line
    for place, line in enumerate(candidates[1 : _MOST_KICKERS + 1], start=1):
        if _outranks(line, candidates[:place]):
            return line
    if not candidates:
        return None
    first = candidates[0]
    is_section = first.has_siblings and first.level > 1 and is_named
    return first if _is_title(first, lines, is_named) and not is_section else None


def is_header(lines: Sequence[Line]) -> bool:
    """A writer's name, alone or with an address that ends in an email, a date or the like."""
    address = [line for line in lines if not (line.is_detail or _is_about_sending(line))]
    is_signed = bool(address) and address[0].is_name
    if address == address[:is_signed]:
        return address != list(lines) or is_signed
    ends = (asides.is_contact, asides.is_date) if is_signed else (asides.is_contact,)
    return (
        any(is_end(line.text) for line in lines[-2:] for is_end in ends)
        and all(line.is_plain and line.words <= _LONGEST_ADDRESS_LINE for line in address)
        and (is_signed or (address[0].could_be_kicker and not address[0].is_bold))
    )


def title_in_name(source: str) -> str:
    """Empty for a name such as "essay final.docx" or "my-notes.md", which is only a label."""
    stem = unicodedata.normalize("NFC", PurePath(source).stem)[:300]
    dated = _DATE.match(stem)
    title = _TRAILER.sub("", stem[dated.end() :] if dated else stem)
    if " " not in title:
        if not (dated or title[:1].isupper()):
            return ""
        title = re.sub("[-_]+", " ", title)  # as Jekyll does for a post with no title
        title = re.sub(r"^\w|\bi\b", lambda letter: letter[0].upper(), title)
    words = title.split()
    is_label = len(words) < _FEWEST_WORDS or (len(words) < 5 and _WORKING_NAME.search(title))
    return "" if is_label else " ".join(words)


def _is_title(line: Line, lines: Sequence[Line], is_named: bool) -> bool:
    if line.level:
        return not line.is_first_section or (line.level == 1 and not is_named)
    # A writer who marks headings would have marked a title that reads as a sentence.
    is_unmarked = not (is_named or any(each.level for each in lines))
    is_statement = line.words <= LONGEST_QUESTION and bool(_STATEMENT.fullmatch(line.text))
    return line.is_plain and (line.reads_as_title or (is_unmarked and is_statement))


def _is_prose(line: Line) -> bool:
    stands_out = line.is_bold or (line.is_in_title_case and line.reads_as_title)
    return line.is_plain and not (stands_out or line.label)


def _is_about_sending(line: Line) -> bool:
    return bool(asides.ABOUT_SUBMISSION.fullmatch(line.text)) and not (
        line.level and line.words == 1
    )


def _could_head_form(line: Line) -> bool:
    is_short = line.is_plain and line.could_be_kicker
    return is_short or _is_about_sending(line) or (_is_prose(line) and ": " in line.text[:32])


def _outranks(line: Line, above: Sequence[Line]) -> bool:
    """Whether the lines above this one are only its kicker, or a note to the reader."""
    if any(each.label or 0 < each.level <= (line.level or 6) for each in above):
        return False
    are_kickers = all(each.could_be_kicker and not each.is_bold for each in above)
    if line.level == 1 and not line.has_siblings:
        return are_kickers if line.names_section else all(map(_is_aside, above))
    if line.level:
        stands_out = line.level == 1 or all(each.level or each.text.isupper() for each in above)
    else:
        is_under_capitals = line.is_in_title_case and all(each.text.isupper() for each in above)
        stands_out = line.is_plain and line.reads_as_title and (line.is_bold or is_under_capitals)
    return stands_out and are_kickers and line.words > LONGEST_KICKER


def _is_aside(line: Line) -> bool:
    """Such as "Originally published on my blog": neither a title nor a sentence of the story."""
    is_title = line.is_bold or line.is_in_title_case
    return line.could_be_kicker or line.is_italic or not (is_title or line.is_sentence)

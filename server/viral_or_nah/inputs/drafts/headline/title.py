"""Which of a story's first lines is its title, when its format does not say."""

import re
from collections.abc import Sequence
from itertools import takewhile

from viral_or_nah.core.document.roles import CREDIT
from viral_or_nah.inputs.drafts.headline import asides
from viral_or_nah.inputs.drafts.headline.lines import LONGEST_QUESTION, LONGEST_TITLE, TopLine

_MOST_KICKERS = 2
_LONGEST_UNSIGNED = 4  # lines of a cover note
_LONGEST_ADDRESS_LINE = 6  # words
_CLERICAL = re.compile(
    rf"\S++(?: \S++)?: |\[|v\d|\D.* \d++\b|{CREDIT}"
)  # "Entry no: 4", "Version 2"
# "Stop oiling your chain." may be a title, while "It rained." opens a story.
_STATEMENT = re.compile(
    r"(?!(?:It|He|She|They|We|There) (?:was|were|had|met|\w+ed)\b|This is an? "
    r"|(?:So|And|But|Then|Last|Yesterday|Today)\b|\w+: )[A-Z\d].*\."
)


def cover_note_length(lines: Sequence[TopLine]) -> int:
    """How many of the lines are a note to the editor, with whatever stands above it.

    A story may be a letter too. So a note speaks of submitting, or is signed and above a title.
    """
    start = len(list(takewhile(lambda line: line.is_preamble or line.is_name, lines)))
    prose = list(takewhile(lambda line: not line.stands_out, lines[start:]))
    is_letter = bool(prose and asides.GREETING.match(prose[0].text))
    opening = prose[: 3 if is_letter else 1]
    submitting = [line for line in opening if asides.SUBMITTING.search(line.text)]
    if not (is_letter or (submitting and (prose[0].is_sentence or prose[0].text.endswith("!")))):
        return 0
    end = start + len(prose)
    for at, line in enumerate(prose[1:], start=start + 1):
        if signed := asides.SIGN_OFF.fullmatch(line.text):
            end = at + 1 + (not signed["name"] and at + 1 < end and lines[at + 1].could_be_kicker)
            return end if submitting or _starts_with_title(lines[end:]) else 0
    is_signed = len(prose) > 2 and prose[-1].words <= 2 and not prose[-1].is_sentence
    is_note = is_signed or (submitting and len(prose) <= _LONGEST_UNSIGNED)
    if is_note and _starts_with_title(lines[end:]):
        return end
    return lines.index(submitting[-1]) + 1 if submitting else 0


def _starts_with_title(lines: Sequence[TopLine]) -> bool:
    return any(_is_title(line, lines, is_named=True) for line in lines[:1])


def find_title(lines: Sequence[TopLine], is_named: bool) -> TopLine | None:
    """`is_named` says that the file's name can serve, so that a doubtful line need not."""
    for line in lines:
        if line.label == "title":
            return line
        if not (line.is_preamble or line.could_be_field):
            break
    short = takewhile(lambda line: line.words <= LONGEST_TITLE or line.is_detail, lines)
    candidates = [line for line in short if not line.is_detail]
    for line in reversed(candidates):  # a name alone is a header too, but an address may follow
        if is_header(lines[: lines.index(line)]) and _is_title(line, lines, is_named):
            return line
    for place, line in enumerate(candidates[1 : _MOST_KICKERS + 1], start=1):
        if _outranks(line, candidates[:place]):
            return line
    for first in candidates[:1]:
        is_section = first.has_siblings and first.level > 1 and is_named
        return first if _is_title(first, lines, is_named) and not is_section else None
    return None


def is_header(lines: Sequence[TopLine]) -> bool:
    """A writer's name, alone or with an address that ends in an email, a date or the like."""
    address = [line for line in lines if not line.is_preamble]
    is_signed = bool(address) and address[0].is_name
    if address == address[:is_signed]:
        return address != list(lines) or is_signed
    ends = (asides.is_contact, asides.DATE.fullmatch) if is_signed else (asides.is_contact,)
    return (
        any(is_end(line.text) for line in lines[-2:] for is_end in ends)
        and all(line.is_plain and line.words <= _LONGEST_ADDRESS_LINE for line in address)
        and (is_signed or (address[0].could_be_kicker and not address[0].is_bold))
    )


def _is_title(line: TopLine, lines: Sequence[TopLine], is_named: bool) -> bool:
    if line.level:
        return not line.is_first_section or (line.level == 1 and not is_named)
    # A writer who marks headings would have marked a title that reads as a sentence.
    is_unmarked = not (is_named or any(each.level for each in lines))
    is_statement = line.words <= LONGEST_QUESTION and bool(_STATEMENT.fullmatch(line.text))
    return line.is_plain and (line.reads_as_title or (is_unmarked and is_statement))


def _outranks(line: TopLine, above: Sequence[TopLine]) -> bool:
    """Whether the lines above this one are only its kicker, or a note to the reader."""
    if any(each.label or 0 < each.level <= (line.level or 6) for each in above):
        return False
    are_clerical = all(_CLERICAL.match(each.text) and not each.stands_out for each in above)
    if are_clerical and line.is_in_title_case and line.reads_as_title and not line.has_siblings:
        return line.words >= above[0].words  # whoever capitalises a subtitle does so with a title
    are_kickers = all(each.could_be_kicker and not each.is_bold for each in above)
    if line.level == 1 and not line.has_siblings:
        return are_kickers if line.names_section else all(map(_is_aside, above))
    if line.level:
        stands_out = line.level == 1 or all(each.level or each.text.isupper() for each in above)
    else:
        is_under_capitals = line.is_in_title_case and all(each.text.isupper() for each in above)
        stands_out = line.is_plain and line.reads_as_title and (line.is_bold or is_under_capitals)
    return stands_out and are_kickers and not line.could_be_kicker


def _is_aside(line: TopLine) -> bool:
    """Such as "Originally published on my blog": neither a title nor a sentence of the story."""
    is_title = line.is_bold or line.is_in_title_case
    return line.could_be_kicker or line.is_italic or not (is_title or line.is_sentence)

"""Where a writer leaves a note for later: in brackets, in parentheses, or on a line of its own."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.passages import Excerpt, Passage
from viral_or_nah.core.document.phrases import listed_words

# Not an index or a call, as in "rows[name]" and "find(source)".
_BRACKETED = re.compile(
    r"(?<![\w\])/=])"
    r"(?:\[(?![\"“])[^\[\]]{1,160}\]|\{\{?[\w ]{1,80}\}\}?|<<?\w[\w ]{2,80}>>?)"
    r"(?![\w(\[])"
)
_PARENTHESISED = re.compile(r"(?<!\w)\([^()]{3,120}\)")
_TO_SELF = re.compile(r"note to self\b", re.IGNORECASE)
_ENDS_A_SENTENCE = re.compile(r"""(?:[.!:,;…)\]]|(?<!\?)\?)["”’']?\s*$""")
_OF_DRAFTING = re.compile(
    r"\bth(?:is|ese) (?:\w+ )?(?:line|paragraph|section|part|bit|intro|ending)|\w here\b"
    r"|\bbefore (?:post|publish)ing|\b(?:intro|conclusion|ending|transition)\b",
    re.IGNORECASE,
)
_OF_A_NOTE = listed_words(__package__, "note-words")
_LONGEST_STRAY_LINE = 110  # characters


def bracketed(passage: Passage) -> Iterator[Excerpt]:
    found = passage.matches(_BRACKETED) if any(mark in passage.text for mark in "[{<") else ()
    return (each for each in found if any(map(str.isalpha, each.text)))


def asides(passage: Passage) -> Iterator[Excerpt]:
    """A note that says it is one, what stands in parentheses, or a short line on its own."""
    return (each for each in _asides(passage) if "?" in each.text or _OF_A_NOTE & {*each.words})


def _asides(passage: Passage) -> Iterator[Excerpt]:
    text = passage.text
    if _TO_SELF.match(text):
        yield passage.sentences[0]
    elif "(" in text:
        yield from passage.matches(_PARENTHESISED)
    elif (
        passage.is_prose
        and passage.block.type == "paragraph"
        and len(text) <= _LONGEST_STRAY_LINE
        and len(passage.words) > 1
        and not text.istitle()  # pasting makes a paragraph of a heading
        and (_OF_DRAFTING.search(text) or not _ENDS_A_SENTENCE.search(text))
    ):
        yield passage.whole

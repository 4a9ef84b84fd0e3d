"""A subtitle that says the title again."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.notes.rule import Contrast, Finding, Rule, Urgency

_LONGEST_MINOR_WORD = 3


def _repeats_title(document: Document) -> bool:
    new = set(document.whole_subtitle.words).difference(document.whole_title.words)
    shared = len(set(document.whole_subtitle.words)) - len(new)
    return shared > 2 * len(new) and all(len(word) <= _LONGEST_MINOR_WORD for word in new)


def find(document: Document) -> Iterator[Finding]:
    if _repeats_title(document):
        yield Finding(
            "The subtitle repeats the title's words. Use it for something new: "
            "who the story is for, or what it found.",
            document.whole_subtitle,
        )


RULE = Rule(
    "subtitle",
    find,
    Contrast(
        "whose subtitle adds to the title",
        "whose subtitle repeats it",
        lambda document: not _repeats_title(document) if document.subtitle else None,
    ),
    convention="A preview has two lines with which to interest a reader.",
    urgency=Urgency.NOTICEABLE,
)

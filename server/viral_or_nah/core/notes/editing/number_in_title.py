"""A numbered list under a title that does not give the count."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.genre import count_items
from viral_or_nah.core.encoder.bait import is_bait
from viral_or_nah.core.notes.rule import Contrast, Finding, Rule

_LEADING_COUNT = re.compile(r"(?:the |top )*\d\d? ", re.IGNORECASE)
_ANY_COUNT = re.compile(
    r"\b(?:\d{1,3}|three|four|five|six|seven|eight|nine|ten|eleven|twelve|dozen|\w+teen|twenty)\b",
    re.IGNORECASE,
)
# Numbered sections of a tutorial or an essay are not a list of things, so the title must name some.
_THINGS = re.compile(
    r"\b(?:apps|benefits|books|examples|habits|ideas|lessons|libraries|mistakes|myths|places|"
    r"principles|questions|reasons|rules|signs|skills|strategies|things|tips|tools|tricks|ways)\b",
    re.IGNORECASE,
)


def find(document: Document) -> Iterator[Finding]:
    items = count_items(document.passages)
    if not items or document.is_literary or is_bait(document.measurements.title):
        return
    things = _THINGS.search(document.title)
    if not things or _ANY_COUNT.search(document.title):
        return
    measured = f"The story has {items} numbered sections, and the title gives no count."
    if things.start() == 0:
        yield Finding(
            f"{measured} Start with it.", document.whole_title, f"{items} {document.title}"
        )
    else:
        yield Finding(f"{measured} Say how many {things[0].lower()}.", document.whole_title)


RULE = Rule(
    "title",
    find,
    Contrast(
        "whose title starts with a count",
        "whose title does not",
        lambda document: bool(_LEADING_COUNT.match(document.title)),
    ),
    convention="A count tells readers that the story is a list, and how long a one.",
)

"""A title that promises more or fewer items than the story numbers."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.genre import COUNTED, count_items
from viral_or_nah.core.notes.rule import Finding, Rule

_COUNT = re.compile(r"\b\d\d?\b")
_LEAD = len("The Top ") + 1
_FURTHEST = 2  # further off, the title is counting something else


def find(document: Document) -> Iterator[Finding]:
    items = count_items(document.passages) if COUNTED.match(document.title) else 0
    count = next(document.whole_title.passage.matches(_COUNT), None)
    if items and count and count.start < _LEAD and 0 < abs(int(count.text) - items) <= _FURTHEST:
        message = f"The title says {count.text}, and the story numbers {items}. Make them agree."
        yield Finding(message, count, str(items))


RULE = Rule(find, convention="Readers of a list count along.")

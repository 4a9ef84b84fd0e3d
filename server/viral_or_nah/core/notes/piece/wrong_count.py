"""A title that promises more or fewer items than the story numbers."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.genre import count_items
from viral_or_nah.core.notes.rule import Finding, Rule

_NAMES = ("three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_COUNT = re.compile(
    rf"(?<![\w$£€.,-])(?:\d\d?|{'|'.join(_NAMES)})"
    r"(?= (?!(?:second|minute|hour|day|week|month|year)s\b)(?:[\w'-]+ ){0,2}\w+s\b)",
    re.IGNORECASE | re.ASCII,
)
_FURTHEST = 2  # further off, the title is counting something else


def find(document: Document) -> Iterator[Finding]:
    counts = list(document.whole_title.passage.matches(_COUNT))
    if len(counts) == 1 and (items := count_items(document.passages)):
        said = counts[0].text
        promised = int(said) if said.isdecimal() else _NAMES.index(said.lower()) + 3
        if 0 < abs(promised - items) <= _FURTHEST:
            message = f"The title says {said}, and the story numbers {items}. Make them agree."
            yield Finding(message, counts[0], str(items))


RULE = Rule(find, convention="Readers of a list count along.")

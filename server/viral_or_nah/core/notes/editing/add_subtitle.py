"""No subtitle, where the first words would make a poor one in previews."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.notes.rule import Contrast, Finding, Rule, Urgency

_HOUSEKEEPING = re.compile(
    r"\W{0,3}(?:(?:disclaimer|disclosure|(?:author|editor)['’]s note|note|update|edit) ?[:—–-]"
    r"|not a (?:medium |paying )?member|non-?members|(?:originally|first) (?:published|posted)"
    r"|this (?:story|article|post|piece) (?:was (?:originally|first)|(?:may )?contains? affiliate)"
    r"|(?:you can )?read (?:this|it|the full) (?:\w+ )?(?:for )?free|table of contents)",
    re.IGNORECASE,
)


def _has_subtitle(document: Document) -> bool | None:
    return None if document.measurements.subtitle is None else bool(document.subtitle)


def find(document: Document) -> Iterator[Finding]:
    for first in document.prose[:1]:
        if _has_subtitle(document) is False and _HOUSEKEEPING.match(first.text):
            yield Finding(
                "There is no subtitle, so previews will show this notice under the title. "
                "Add a subtitle that tells readers what the title leaves out.",
                first.first_words,
            )


RULE = Rule(
    "subtitle",
    find,
    Contrast("with a subtitle", "without one", _has_subtitle),
    convention="Previews show the subtitle under the title, or else the story's first words.",
    urgency=Urgency.COSTLY,
)

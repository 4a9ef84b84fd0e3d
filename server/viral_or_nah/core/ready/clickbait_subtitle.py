"""A subtitle that baits."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.encoder.bait import WHY_NOT_BAIT, is_bait
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency


def find(document: Document) -> Iterator[Finding]:
    if is_bait(document.subtitle, as_subtitle=True):
        yield Finding(
            "The subtitle reads as clickbait: it teases, or promises more than a story can give. "
            "Use it to say what the title leaves out.",
            document.whole_subtitle,
        )


RULE = Rule(
    "subtitle",
    find,
    convention=WHY_NOT_BAIT,
    urgency=Urgency.BEFORE_PUBLISHING,
    passed=lambda document: "No clickbait in the subtitle" if document.subtitle else None,
)

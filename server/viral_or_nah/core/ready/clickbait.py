"""A title that baits."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.encoder.bait import WHY_NOT_BAIT, is_bait
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency


def find(document: Document) -> Iterator[Finding]:
    if is_bait(document.measurements.title):
        yield Finding(
            "The title reads as clickbait: it teases, or promises more than a story can give. "
            "Name the subject, and say plainly what the reader will get.",
            document.whole_title,
        )


RULE = Rule(
    "title",
    find,
    convention=WHY_NOT_BAIT,
    urgency=Urgency.BEFORE_PUBLISHING,
    passed=lambda document: "No clickbait in the title" if document.title else None,
)

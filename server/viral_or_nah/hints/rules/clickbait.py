"""A title that baits."""

from collections.abc import Iterator

from viral_or_nah.hints.bait import WHY_NOT_BAIT
from viral_or_nah.hints.reading import Reading
from viral_or_nah.hints.rule import Finding, Rule, Urgency


def find(reading: Reading) -> Iterator[Finding]:
    if bait := reading.title_bait:
        yield Finding(
            f"“{bait}” reads as clickbait. Say plainly what the story delivers.", quote=bait
        )


RULE = Rule("title", find, convention=WHY_NOT_BAIT, urgency=Urgency.BEFORE_PUBLISHING)

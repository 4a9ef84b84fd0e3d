"""A subtitle that baits."""

from collections.abc import Iterator

from viral_or_nah.hints.bait import WHY_NOT_BAIT, find_bait
from viral_or_nah.hints.reading import Reading
from viral_or_nah.hints.rule import Finding, Rule, Urgency


def find(reading: Reading) -> Iterator[Finding]:
    if bait := find_bait(reading.measurements.subtitle or ""):
        yield Finding(
            f"“{bait}” in the subtitle reads as clickbait. Say plainly what the story delivers.",
            quote=bait,
        )


RULE = Rule("subtitle", find, convention=WHY_NOT_BAIT, urgency=Urgency.BEFORE_PUBLISHING)

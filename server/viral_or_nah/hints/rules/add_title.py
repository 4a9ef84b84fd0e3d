"""A story with no title."""

from collections.abc import Iterator

from viral_or_nah.hints.reading import Reading
from viral_or_nah.hints.rule import Finding, Rule, Urgency


def find(reading: Reading) -> Iterator[Finding]:
    if not reading.title:
        yield Finding("There is no title yet. Add one that says what the reader will get.")


RULE = Rule(
    "title",
    find,
    convention="Without a title, previews show the story's first words.",
    urgency=Urgency.BEFORE_PUBLISHING,
)

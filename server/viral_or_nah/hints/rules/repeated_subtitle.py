"""A subtitle that says the title again."""

from collections.abc import Iterator

from viral_or_nah.hints.reading import Reading
from viral_or_nah.hints.rule import Contrast, Finding, Rule, Urgency

_LONGEST_MINOR_WORD = 3


def repeats_title(reading: Reading) -> bool:
    new = set(reading.subtitle_words).difference(reading.title_words)
    shared = len(set(reading.subtitle_words)) - len(new)
    return shared > 2 * len(new) and all(len(word) <= _LONGEST_MINOR_WORD for word in new)


def find(reading: Reading) -> Iterator[Finding]:
    if repeats_title(reading):
        yield Finding(
            "The subtitle repeats the title's words. Use it for something new: "
            "who the story is for, or what it found.",
            quote=reading.measurements.subtitle,
        )


RULE = Rule(
    "subtitle",
    find,
    Contrast(
        "whose subtitle adds to the title",
        "whose subtitle repeats it",
        lambda reading: not repeats_title(reading) if reading.subtitle else None,
    ),
    convention="A preview has two lines with which to interest a reader.",
    urgency=Urgency.NOTICEABLE,
)

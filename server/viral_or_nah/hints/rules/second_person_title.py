"""Advice to the reader under a title that does not address them."""

import re
from collections.abc import Iterator

from viral_or_nah.hints.reading import Reading
from viral_or_nah.hints.rule import Contrast, Finding, Rule
from viral_or_nah.hints.rules.first_person_title import FIRST_PERSON

_SECOND_PERSON = re.compile(r"\byou(?:r|re|rself)?\b", re.IGNORECASE)
_NEEDS_NO_YOU = re.compile(
    r"\b(?:how to|ways to|tips|guide|tutorial)\b|^(?:stop|don't|announcing|introducing)\b|\?",
    re.IGNORECASE,
)
_ADVISING_SHARE = 0.05


def _has_second_person(reading: Reading) -> bool:
    return bool(_SECOND_PERSON.search(reading.title))


def find(reading: Reading) -> Iterator[Finding]:
    if not reading.title or reading.share_of("you", "your") < _ADVISING_SHARE:
        return
    # A personal piece that says "you" is a letter to someone, not advice.
    if reading.is_personal or reading.is_literary or reading.title_bait:
        return
    preview = f"{reading.title} {reading.subtitle}"
    if not any(voice.search(preview) for voice in (_SECOND_PERSON, _NEEDS_NO_YOU, FIRST_PERSON)):
        yield Finding(
            f"The story says “you” or “your” {reading.count('you', 'your')} times, and the title "
            "never does. If it is advice, let the title say what the reader will be able to do.",
            quote=reading.measurements.title,
        )


def praise(reading: Reading) -> str | None:
    return "The title speaks to the reader." if _has_second_person(reading) else None


RULE = Rule(
    "title",
    find,
    Contrast("with “you” or “your” in the title", "without", _has_second_person),
    praise=praise,
)

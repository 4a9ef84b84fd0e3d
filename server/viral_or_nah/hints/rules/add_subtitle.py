"""A story with no subtitle."""

from collections.abc import Iterator

from viral_or_nah.hints.bait import find_bait
from viral_or_nah.hints.reading import Reading
from viral_or_nah.hints.rule import Contrast, Finding, Rule, Urgency
from viral_or_nah.hints.rules.repeated_subtitle import repeats_title


def _has_subtitle(reading: Reading) -> bool | None:
    return None if reading.measurements.subtitle is None else bool(reading.subtitle)


def find(reading: Reading) -> Iterator[Finding]:
    if reading.title and _has_subtitle(reading) is False and not reading.is_verse:
        yield Finding(
            "There is no subtitle. Add a line that tells readers what the title leaves out."
        )


def praise(reading: Reading) -> str | None:
    adds = reading.subtitle and not repeats_title(reading) and not find_bait(reading.subtitle)
    return "The subtitle adds to the title." if adds else None


RULE = Rule(
    "subtitle",
    find,
    Contrast("with a subtitle", "without one", _has_subtitle),
    convention="Previews show the subtitle under the title, or else the story's first words.",
    praise=praise,
    urgency=Urgency.NOTICEABLE,
)

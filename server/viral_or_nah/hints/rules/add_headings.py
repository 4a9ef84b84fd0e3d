"""A long article known to have no headings."""

from collections.abc import Iterator

from viral_or_nah.hints.reading import Reading
from viral_or_nah.hints.rule import Contrast, Finding, Rule

_LONG_ARTICLE_WORDS = 1200
_NARRATIVE_SHARE = 0.04


def _has_headings(reading: Reading) -> bool | None:
    headings = reading.measurements.headings
    return None if headings is None or reading.prose_words < _LONG_ARTICLE_WORDS else headings > 0


def _tells_a_story(reading: Reading) -> bool:
    narrating = reading.share_of("he", "she", "his", "her", "was", "were", "had")
    return reading.is_personal or reading.is_literary or narrating >= _NARRATIVE_SHARE


def find(reading: Reading) -> Iterator[Finding]:
    if _has_headings(reading) is False and not _tells_a_story(reading):
        yield Finding(
            f"The story runs for {reading.prose_words:,} words with no heading. "
            "Add one where the subject turns."
        )


def praise(reading: Reading) -> str | None:
    return "Headings guide the reader through a long story." if _has_headings(reading) else None


RULE = Rule(
    "body",
    find,
    Contrast("that are long and have headings", "that are long and have none", _has_headings),
    convention="Headings let readers skim an article and find their place again.",
    praise=praise,
)

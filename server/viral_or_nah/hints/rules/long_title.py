"""A title that fits in a preview, but is too long to take in at a glance."""

from collections.abc import Iterator

from viral_or_nah.hints.reading import Reading
from viral_or_nah.hints.rule import Contrast, Finding, Rule
from viral_or_nah.hints.rules.cut_off_title import is_cut_off

_MOST_WORDS = 15


def _words(reading: Reading) -> int:
    return len(reading.title.split())


def _is_brief(reading: Reading) -> bool | None:
    return None if is_cut_off(reading) else _words(reading) <= _MOST_WORDS


def find(reading: Reading) -> Iterator[Finding]:
    if _is_brief(reading) is False and not reading.is_verse:
        yield Finding(
            f"The title has {_words(reading)} words. Keep its main idea in {_MOST_WORDS} or fewer, "
            "and move the rest to the subtitle.",
            quote=reading.measurements.title,
        )


RULE = Rule(
    "title",
    find,
    Contrast(f"with a title of up to {_MOST_WORDS} words", "with a longer one", _is_brief),
    convention="Readers skim a feed, and take in a short title at a glance.",
)

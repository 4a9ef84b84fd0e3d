"""A title of so few words that it gives a topic and no angle."""

from collections.abc import Iterator

from viral_or_nah.hints.reading import Reading
from viral_or_nah.hints.rule import Contrast, Finding, Rule
from viral_or_nah.hints.rules.vague_title import is_vague

_FEWEST_WORDS = 4
_EXPLAINING_SUBTITLE_WORDS = 5


def find(reading: Reading) -> Iterator[Finding]:
    words = len(reading.title_words)
    if not 0 < words < _FEWEST_WORDS or reading.is_literary or is_vague(reading):
        return
    if len(reading.subtitle_words) < _EXPLAINING_SUBTITLE_WORDS:
        yield Finding(
            f"The title is {('one word', 'two words', 'three words')[words - 1]} long. "
            "Add what sets this story apart from others on its subject, here or in a subtitle.",
            quote=reading.measurements.title,
        )


RULE = Rule(
    "title",
    find,
    Contrast(
        f"with a title of {_FEWEST_WORDS} words or more",
        "with a shorter one",
        lambda reading: len(reading.title_words) >= _FEWEST_WORDS,
    ),
    convention="In a feed, the title is most of what a reader has to go on.",
)

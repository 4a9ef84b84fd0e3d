"""A title that could stand above any story."""

import re
from collections.abc import Iterator

from viral_or_nah.hints.reading import Reading
from viral_or_nah.hints.rule import Contrast, Finding, Rule, Urgency

_EMPTY_WORDS = re.compile(
    r"a|about|an|and|another|article|blog|day|draft|entry|few|first|for|hello|here|i|ideas?|"
    r"important|in|interesting|intro|introduction|journey|just|lessons?|life|me|medium|misc|"
    r"more|musings?|my|new|notes?|of|on|personal|post|quick|ramblings?|random|reflections?|"
    r"some|something|story|stuff|the|things?|this|thoughts?|tips|title|today|untitled|"
    r"updates?|week|weekly|welcome"
)
# Past this, plain words have been put together to say something: "The First Day of My New Life".
_MOST_WORDS = 5


def is_vague(reading: Reading) -> bool:
    words = reading.title_words
    return 0 < len(words) <= _MOST_WORDS and all(map(_EMPTY_WORDS.fullmatch, words))


def find(reading: Reading) -> Iterator[Finding]:
    if is_vague(reading) and not reading.is_literary:
        yield Finding(
            "No word in the title says what this story is about. "
            "Name its subject: the person, place, tool or claim.",
            quote=reading.measurements.title,
        )


RULE = Rule(
    "title",
    find,
    Contrast(
        "whose title names a subject",
        "whose title names none",
        lambda reading: not is_vague(reading),
    ),
    convention="Medium's curators look for a title that conveys the story.",
    urgency=Urgency.NOTICEABLE,
)

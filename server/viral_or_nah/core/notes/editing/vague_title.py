"""A title that could stand above any story."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

_EMPTY_WORDS = re.compile(
    r"a|about|an|and|another|article|blog|day|draft|entry|few|first|for|hello|here|i|ideas?|"
    r"important|in|interesting|intro|introduction|journey|just|lessons?|life|me|medium|misc|"
    r"more|musings?|my|new|notes?|of|on|personal|post|quick|ramblings?|random|reflections?|"
    r"some|something|story|stuff|the|things?|this|thoughts?|tips|title|today|untitled|"
    r"updates?|week|weekly|welcome"
)
# Past this, plain words have been put together to say something: "The First Day of My New Life".
_MOST_WORDS = 5


def _is_vague(document: Document) -> bool:
    words = document.whole_title.words
    return 0 < len(words) <= _MOST_WORDS and all(map(_EMPTY_WORDS.fullmatch, words))


def find(document: Document) -> Iterator[Finding]:
    if _is_vague(document) and not document.is_literary:
        yield Finding(
            "No word in the title says what this story is about. "
            "Name its subject: the person, place, tool or claim.",
            document.whole_title,
        )


RULE = Rule(
    "title",
    find,
    convention="Medium's curators look for a title that conveys the story.",
    urgency=Urgency.COSTLY,
)

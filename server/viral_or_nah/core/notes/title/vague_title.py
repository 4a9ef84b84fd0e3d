"""A title that could stand above any story."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.lexicon import CLOSED_CLASSES
from viral_or_nah.core.document.phrases import listed_words
from viral_or_nah.core.notes.rule import Finding, Rule

_VAGUE = listed_words(__package__, "vague").union(CLOSED_CLASSES)
# Past this, plain words have been put together to say something: "The First Day of My New Life".
_MOST_WORDS = 5


def find(document: Document) -> Iterator[Finding]:
    words = [word for word in document.whole_title.words if not word.isdigit()]
    if 0 < len(words) <= _MOST_WORDS and _VAGUE.issuperset(words) and not document.is_literary:
        yield Finding(
            "No word in the title says what this story is about. "
            "Name its subject: the person, place, tool or claim.",
            document.whole_title,
        )


RULE = Rule(find, convention="Medium's curators look for a title that conveys the story.")

"""A roll of names, tagged to draw their owners to the story."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Passage
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

_HANDLE = re.compile(r"(?<![\w/])@\w[\w.]*+(?![/(@-])")
_PROFILE = re.compile(r"(?:medium\.com/(?:@|u/)[\w.-]+|//[\w-]+\.medium\.com)/?(?:\?|$)")
_OF_CODE = frozenset(("annotation", "annotations", "decorator", "decorators", "css", "javadoc"))
_MANY = 15
_MOST_WORDS_A_MENTION = 6  # a name with a sentence about its owner is a credit


def find(document: Document) -> Iterator[Finding]:
    counts = {
        passage: _mentions(passage, document) for passage in document.body if passage.role != "code"
    }
    rolls = {each: n for each, n in counts.items() if n * _MOST_WORDS_A_MENTION >= each.length}
    if (total := sum(rolls.values())) >= _MANY and _OF_CODE.isdisjoint(document.vocabulary):
        yield Finding(
            f"The story tags {total} people in a row. Keep those whom it quotes or discusses.",
            max(rolls, key=rolls.__getitem__).first_words,
        )


def _mentions(passage: Passage, document: Document) -> int:
    handles = set(_HANDLE.findall(passage.text)) if "@" in passage.text else ()
    profiles = [link for link in passage.addresses if _PROFILE.search(link)]
    return max(len(handles), len(profiles))


RULE = Rule(
    "body",
    find,
    convention="Medium's guidelines are reported to count mass mentions, from about twenty, as "
    "spam, and to keep such a story from readers who don't follow you.",
    urgency=Urgency.BEFORE_PUBLISHING,
    passed=lambda document: "No mass mentions" if document.prose else None,
)

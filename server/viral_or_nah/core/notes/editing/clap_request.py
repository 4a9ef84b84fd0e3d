"""A bare plea for claps or follows."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.notes.rule import Finding, Rule

_PLEAS = Phrases.listed(__package__, "pleas")
_NARRATING = frozenset({"said", "told", "asked", "begged", "says", "hands", "never", "stop"})
_LAST_PARAGRAPHS = 6


def find(document: Document) -> Iterator[Finding]:
    """Away from the ending, the same words are mostly talk of claps, unless plainly promotion."""
    ending = document.prose[-_LAST_PARAGRAPHS:]
    for plea in document.find(_PLEAS):
        is_asking = plea.passage in ending or plea.sentence.role == "promotion"
        if is_asking and _NARRATING.isdisjoint(plea.sentence.words):
            yield Finding("This is a bare plea. Cut it, and let the story earn it.", plea.sentence)


RULE = Rule(
    find,
    convention="Medium's curators count bare requests for claps or follows against a Boost.",
    most=1,
)

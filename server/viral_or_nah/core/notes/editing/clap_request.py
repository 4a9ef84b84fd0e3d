"""A bare plea for claps or follows."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Sentence
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.notes.rule import Finding, Rule

_PLEAS = Phrases.listed(__package__, "pleas")
_NARRATING = frozenset({"said", "told", "asked", "begged", "says", "hands", "never", "stop"})
_WANTED = re.compile(
    r"👏|\b(?:claps?|applau\w+|a follow(?![- ]up)|follow(?:ing)? (?:me here|my page))\b",
    re.IGNORECASE,
)
_ASKING = frozenset({"you", "your", "you're", "you'd", "please"})
_LAST_PARAGRAPHS, _LAST_WORDS = 6, 80


def _pleas(document: Document) -> Iterator[Sentence]:
    """Away from the ending, the same words are mostly talk of claps, unless plainly promotion."""
    ending = document.prose[-_LAST_PARAGRAPHS:]
    for plea in document.find(_PLEAS):
        if plea.passage in ending or plea.sentence.role == "promotion":
            yield plea.sentence
    # A short last word to the reader asks for them in any wording.
    for last in ending[-2:]:
        if last.length <= _LAST_WORDS and not _ASKING.isdisjoint(last.vocabulary):
            yield from (each.sentence for each in last.matches(_WANTED) if each.is_own)


def find(document: Document) -> Iterator[Finding]:
    for plea in _pleas(document):
        if _NARRATING.isdisjoint(plea.words):
            yield Finding("This is a bare plea. Cut it, and let the story earn it.", plea)


RULE = Rule(
    find,
    convention="Medium's curators count bare requests for claps or follows against a Boost.",
    most=1,
)

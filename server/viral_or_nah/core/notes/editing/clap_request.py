"""A bare plea for claps or follows."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Passage, Sentence, per_passage
from viral_or_nah.core.notes.rule import Finding, Rule

_CLAPS = frozenset({"clap", "claps", "clapping", "applause", "applaud"})
_PRESSING = frozenset({"please", "forget", "button"})
_NARRATING = frozenset({"said", "told", "asked", "begged", "says", "hands"})


def _is_bare(promotion: Sentence) -> bool:
    """Thanks for reading, and where else to find the writer, are promotion but no plea."""
    words = set(promotion.words)
    asks = words & _CLAPS or "👏" in promotion.text or ("follow" in words and words & _PRESSING)
    return bool(asks) and not words & _NARRATING and promotion.is_own


@per_passage
def _pleas(passage: Passage) -> list[Sentence]:
    return [each for each in passage.sentences if each.role == "promotion" and _is_bare(each)]


def find(document: Document) -> Iterator[Finding]:
    for passage in document.prose:
        for plea in _pleas(passage):
            yield Finding("This is a bare plea. Cut it, and let the story earn it.", plea)


RULE = Rule(
    find,
    convention="Medium's curators count bare requests for claps or follows against a Boost.",
    most=1,
)
